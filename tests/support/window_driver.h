#pragma once

#include "tests/support/sandbox.h"
#include "views/desk/document.h"
#include "views/results/results_model.h"
#include "views/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

namespace pairbench::test {

/// Drives the real window with the mouse and the keyboard.
template <typename Base>
class WindowDriver : public Base {
protected:
    WindowDriver() {
        QSettings().clear();
        QDir(qEnvironmentVariable("XDG_DATA_HOME") + "/pairbench-drafts").removeRecursively();
    }

    void show() {
        Environment inherited;
        for (const QString& name : this->environment.keys())
            inherited.set(name, this->environment.value(name));
        window = std::make_unique<MainWindow>(
            Workbench{Store(this->path("store")), builtProgram("pairbench-launch"), inherited, this->path()});
        window->show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(window.get()));
    }

    template <typename Widget>
    Widget& find(const QString& name) const {
        if (Widget* found = lookFor<Widget>(name))
            return *found;
        throw std::runtime_error("the window has no " + name.toStdString());
    }
    /// In the document that is shown, else around it. An arm and a workload have fields of the same name.
    template <typename Widget>
    Widget* lookFor(const QString& name) const {
        const Document& document = window->currentDocument();
        QList<Widget*> found = document.findChildren<Widget*>(name);
        for (Widget* other : window->findChildren<Widget*>(name)) {
            const QObject* holder = other;
            while (holder && !holder->inherits("pairbench::Document"))
                holder = holder->parent();
            if (!holder)
                found << other;
        }
        const auto shown = std::ranges::find_if(
            found, [](const QObject* each) { return each->property("visible").toBool(); });
        return shown != found.end() ? *shown : found.value(0);
    }

    bool isEnabled(const QString& action) const {
        return lookFor<QAction>(action) && find<QAction>(action).isEnabled();
    }
    bool isIdle() const { return window->desk().queue().isIdle(); }
    /// A button, or an action of the tool bar or of a menu.
    void press(const QString& name) const {
        QWidget* button = lookFor<QAbstractButton>(name);
        if (button && (button->inherits("QCheckBox") || button->inherits("QRadioButton")))
            return find<QAbstractButton>(name).click();
        for (QObject* user : button ? QObjectList() : find<QAction>(name).associatedObjects())
            button = user->inherits("QToolButton") && user->property("visible").toBool()
                         ? static_cast<QWidget*>(user)
                         : button;
        if (button)
            QTest::mouseClick(button, Qt::LeftButton);
        else
            find<QAction>(name).trigger();
    }
    /// Such as "Plan" or "Campaign".
    QString page() const { return QString(window->currentDocument().menuTitle()).remove('&'); }
    /// The sidebar's items that start so, as soon as there are that many.
    QList<QTreeWidgetItem*> listed(const QString& start, int count = 1) const {
        const auto items = [&] {
            return find<QTreeWidget>("library").findItems(start, Qt::MatchStartsWith | Qt::MatchRecursive);
        };
        EXPECT_TRUE(eventually([&] { return items().size() == count; }))
            << start.toStdString() << ": " << items().size();
        return items();
    }
    void click(const QTreeWidgetItem* item, Qt::KeyboardModifiers keys = {}) const {
        auto& tree = find<QTreeWidget>("library");
        QTest::mouseClick(tree.viewport(), Qt::LeftButton, keys, tree.visualItemRect(item).center());
    }
    /// Waits until the window says this, and shows what it does say if it never does.
    testing::AssertionResult comesToSay(const QString& words) const {
        return eventually([&] { return labels().contains(words); })
                   ? testing::AssertionSuccess()
                   : testing::AssertionFailure() << labels().toStdString();
    }

    void type(const QString& field, const QString& text) const {
        find<QLineEdit>(field).selectAll();
        QTest::keyClicks(&find<QLineEdit>(field), text);
    }

    /// Presses a button that opens a dialog, and lets `answer` deal with it.
    template <typename Dialog>
    void pressAndAnswer(const QString& action, const std::function<void(Dialog&)>& answer) const {
        bool answered = false;
        QTimer watch;
        QObject::connect(&watch, &QTimer::timeout, [&] {
            if (auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
                dialog && !std::exchange(answered, true))
                answer(*dialog);
        });
        watch.start(20);
        press(action);
        EXPECT_TRUE(answered);
    }

    void pressAndChoose(const QString& action, const QString& file) const {
        pressAndAnswer<QFileDialog>(action, [&](QFileDialog& dialog) {
            // Once the folder is listed, the suggested file is selected, and would win over the typed name.
            dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(file);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    void runToEnd(const QString& action = "run") const {
        press(action);
        ASSERT_TRUE(eventually([&] { return isIdle(); }));
    }

    QString column(int number, const QString& table = "results") const {
        if (!lookFor<QTableView>(table))
            return "no such table";
        const QAbstractItemModel& model = *find<QTableView>(table).model();
        QStringList cells;
        for (int row = 0; row < model.rowCount(); ++row)
            cells << model.index(row, number).data().toString().remove("⚠ ");
        return cells.join('|');
    }

    QString column(ResultColumn which, const QString& table = "results") const {
        return column(ResultsModel::indexOf(which), table);
    }

    void clickHeader(ResultColumn which) const {
        const int number = ResultsModel::indexOf(which);
        const QHeaderView* header = find<QTableView>("results").horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionViewportPosition(number) + header->sectionSize(number) / 2, 5});
    }

    void exportAs(const QString& format, const QString& file) const {
        press("export");
        find<QComboBox>("exportFormat").setCurrentIndex(find<QComboBox>("exportFormat").findData(format));
        pressAndChoose("saveExport", this->path(file));
        ASSERT_TRUE(eventually([&] { return !lookFor<QComboBox>("exportFormat"); }));
    }

    QString labels() const {
        QStringList texts;
        for (const QLabel* label : window->findChildren<QLabel*>())
            texts << (label->isVisible() ? QStringList{label->text()} : QStringList());
        return texts.join('\n');
    }

    std::unique_ptr<MainWindow> window;
};

using Window = WindowDriver<Sandbox>;

} // namespace pairbench::test

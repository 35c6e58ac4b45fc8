#pragma once

#include "tests/support/sandbox.h"
#include "views/results/results_model.h"
#include "views/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QCheckBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSettings>
#include <QTableView>
#include <QTest>
#include <QTimer>
#include <QToolBar>

namespace pairbench::test {

/// Drives the real window with the mouse and the keyboard.
template <typename Base>
class WindowDriver : public Base {
protected:
    WindowDriver() { QSettings().clear(); }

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
        const QList<Widget*> found = window->findChildren<Widget*>(name);
        if (found.isEmpty())
            throw std::runtime_error("the window has no " + name.toStdString());
        // An arm and a workload have fields of the same name.
        const auto shown = std::ranges::find_if(
            found, [](const QObject* each) { return each->property("visible").toBool(); });
        return shown != found.end() ? **shown : *window->findChild<Widget*>(name);
    }

    bool isEnabled(const QString& action) const { return find<QAction>(action).isEnabled(); }
    /// A button, or an action of the tool bar or of a menu.
    void press(const QString& name) const {
        QWidget* button = window->findChild<QAbstractButton*>(name);
        if (auto* box = qobject_cast<QCheckBox*>(button))
            return box->click();
        if (!button)
            button = window->findChild<QToolBar*>()->widgetForAction(&find<QAction>(name));
        if (button)
            QTest::mouseClick(button, Qt::LeftButton);
        else
            find<QAction>(name).trigger();
    }
    void goTo(const QString& page) const {
        auto& pages = find<QListWidget>("pages");
        pages.setCurrentItem(pages.findItems(page, Qt::MatchExactly).at(0));
    }
    QString page() const { return find<QListWidget>("pages").currentItem()->text(); }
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
        ASSERT_TRUE(eventually([&] { return isEnabled("run"); }));
    }

    QString column(int number, const QString& table = "results") const {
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

    QString labels() const {
        QStringList texts;
        for (const QLabel* label : window->findChildren<QLabel*>())
            texts << (label->isVisible() ? label->text() : QString());
        return texts.join('\n');
    }

    std::unique_ptr<MainWindow> window;
};

using Window = WindowDriver<Sandbox>;

} // namespace pairbench::test

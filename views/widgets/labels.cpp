#include "views/widgets/labels.h"

#include "views/widgets/colors.h"

#include <QApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace pairbench {
namespace {

void makePlain(QLabel& label) {
    label.setTextFormat(Qt::PlainText);
    label.setWordWrap(true);
    label.setTextInteractionFlags(Qt::TextSelectableByMouse);
    // A long path has no place to wrap, and must not push the window wider.
    label.setMinimumWidth(1);
}

} // namespace

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel;
    makePlain(*label);
    label->setText(text);
    return label;
}

QLabel* headingLabel(const QString& text) {
    QLabel* label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * 1.25);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLineEdit* searchField(const QString& name, const QString& hint) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setPlaceholderText(hint);
    field->setAccessibleName(hint);
    field->setClearButtonEnabled(true);
    return field;
}

void leadDown(QLineEdit& field, QWidget& list) {
    (new QShortcut(Qt::Key_Down, &field, &list, [&list] {
        list.setFocus();
    }))->setContext(Qt::WidgetShortcut);
}

bool focusSearchField(const QWidget& page) {
    for (QLineEdit* field : page.findChildren<QLineEdit*>()) {
        if (field->isClearButtonEnabled() && field->isVisible()) {
            field->setFocus(Qt::ShortcutFocusReason);
            return true;
        }
    }
    return false;
}

bool isUndoOverride(const QEvent& event) {
    const auto* key =
        event.type() == QEvent::ShortcutOverride ? static_cast<const QKeyEvent*>(&event) : nullptr;
    return key && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? QString() : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString problemLines(const Problems& problems, int most) {
    QStringList lines;
    for (const Problem& problem : problems)
        lines << problem.describe().translated();
    if (lines.size() > most)
        lines = lines.mid(0, most) << ErrorLabel::tr("… and %1 more").arg(lines.size() - most);
    return lines.join('\n');
}

ErrorLabel::ErrorLabel() {
    makePlain(*this);
    hide();
}

// Its colour is chosen when it is drawn, since the palette can change at any time.
void ErrorLabel::paintEvent(QPaintEvent* event) {
    if (const QColor color = verdictColor(Verdict::Rejected, QApplication::palette());
        palette().color(QPalette::WindowText) != color) {
        QPalette colors = palette();
        colors.setColor(QPalette::WindowText, color);
        setPalette(colors);
    }
    QLabel::paintEvent(event);
}

void ErrorLabel::setError(const QString& text) {
    setText(text.isEmpty() ? text : "✘ " + QString(text).replace('\n', "\n✘ "));
    setVisible(!text.isEmpty());
}

} // namespace pairbench

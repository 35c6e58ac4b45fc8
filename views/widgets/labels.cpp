#include "views/widgets/labels.h"

#include "views/widgets/colors.h"

#include <QApplication>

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

void ErrorLabel::setError(const QString& text) {
    QPalette colors = QApplication::palette();
    colors.setColor(QPalette::WindowText, verdictColor(Verdict::Rejected, colors));
    setPalette(colors);
    setText(text.isEmpty() ? text : "✘ " + QString(text).replace('\n', "\n✘ "));
    setVisible(!text.isEmpty());
}

} // namespace pairbench

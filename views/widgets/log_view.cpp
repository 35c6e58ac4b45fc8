#include "views/widgets/log_view.h"

#include <QFontDatabase>
#include <QScrollBar>

namespace pairbench {

LogView::LogView(const QString& accessibleName) {
    setAccessibleName(accessibleName);
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Nothing was printed."));
}

void LogView::showText(const QString& text) {
    if (std::exchange(m_text, text) == text)
        return;
    QScrollBar* bar = verticalScrollBar();
    const int position = bar->value() == bar->maximum() ? INT_MAX : bar->value();
    setPlainText(text);
    bar->setValue(position);
}

} // namespace pairbench

#include "views/widgets/fold.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QTimer>

namespace pairbench {

Fold::Fold(const QString& title, QWidget* content) : m_title(title) {
    m_button->setText(title);
    m_button->setCheckable(true);
    m_button->setAutoRaise(true);
    m_button->setArrowType(Qt::RightArrow);
    m_button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QWidget* body = stackOf({content});
    body->setContentsMargins(fontMetrics().height(), 2, 0, 8);
    body->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(m_button);
    layout->addWidget(body);
    connect(m_button, &QToolButton::toggled, this, [this, body](bool open) {
        m_button->setArrowType(open ? Qt::DownArrow : Qt::RightArrow);
        body->setVisible(open);
    });
    connect(m_button, &QToolButton::clicked, this, [this](bool open) {
        constexpr int layoutMs = 50;
        for (QWidget* outer = parentWidget(); open && outer; outer = outer->parentWidget()) {
            if (auto* scroll = qobject_cast<QScrollArea*>(outer))
                QTimer::singleShot(layoutMs, this, [this, scroll] {
                    const int bottom = std::min(height(), scroll->viewport()->height() * 3 / 4);
                    scroll->ensureVisible(0, mapTo(scroll->widget(), QPoint(0, bottom)).y(), 0, 0);
                });
        }
    });
}

void Fold::setNote(const QString& note) {
    m_button->setText(note.isEmpty() ? m_title : m_title + ": " + note);
}

QWidget* stackOf(const std::vector<QWidget*>& parts) {
    auto* whole = new QWidget;
    auto* layout = new QVBoxLayout(whole);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    for (QWidget* part : parts)
        layout->addWidget(part);
    return whole;
}

} // namespace pairbench

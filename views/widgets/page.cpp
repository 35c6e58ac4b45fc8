#include "views/widgets/page.h"

#include "views/widgets/labels.h"

namespace pairbench {

Page::Page(const QString& emptyHint) : m_hint(plainLabel(emptyHint)) {
    m_hint->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_hint);
    layout->addWidget(m_content);
    setEmpty(true);
}

void Page::setEmpty(bool empty) {
    m_hint->setVisible(empty);
    m_content->setVisible(!empty);
}

} // namespace pairbench

#include "views/documents/campaign/wait_bar.h"

#include "views/widgets/labels.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace pairbench {

WaitBar::WaitBar()
    : m_text(plainLabel()),
      m_prolong(new QPushButton(tr("Wait 10 minutes longer"))),
      m_skip(new QPushButton(tr("Skip the wait"))) {
    setFrameShape(QFrame::StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    m_text->setObjectName("waitText");
    m_prolong->setObjectName("prolongWait");
    m_skip->setObjectName("skipWait");
    m_skip->setToolTip(tr("Runs start now. Those that are disturbed count, with a caveat."));
    auto* layout = new QHBoxLayout(this);
    layout->addWidget(m_text, 1);
    layout->addWidget(m_prolong);
    layout->addWidget(m_skip);
    connect(m_prolong, &QPushButton::clicked, this, &WaitBar::prolongWanted);
    connect(m_skip, &QPushButton::clicked, this, &WaitBar::skipWanted);
    hide();
}

void WaitBar::showWaits(const Waits& waits, bool takesAnswers) {
    constexpr size_t mostShown = 3;
    QStringList lines;
    for (size_t index = 0; index < std::min(waits.size(), mostShown); ++index)
        lines << waits[index].describe().translated();
    m_text->setText(lines.join('\n'));
    m_prolong->setVisible(takesAnswers && std::ranges::any_of(waits, [](const Wait& wait) {
                              return wait.secondsLeft.has_value();
                          }));
    m_skip->setVisible(takesAnswers && std::ranges::any_of(waits, &Wait::maySkip));
    setVisible(!waits.empty());
}

} // namespace pairbench

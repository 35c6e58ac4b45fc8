#include "views/results/verdict_banner.h"

#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>

namespace pairbench {

VerdictBanner::VerdictBanner() : m_heading(headingLabel()), m_detail(plainLabel()) {
    m_heading->setObjectName("headline");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 8, 10, 8);
    layout->setSpacing(3);
    layout->addWidget(m_heading);
    layout->addWidget(m_detail);
}

void VerdictBanner::showResults(const PreparedResults& results) {
    showMessage(results.headline, results.overview,
                results.summary.isFinished() ? results.summary.verdict() : Verdict::Measured);
}

void VerdictBanner::showMessage(const QString& heading, const QString& detail, Verdict tone) {
    m_heading->setText(heading);
    m_detail->setText(detail);
    m_verdict = tone;
    update();
}

void VerdictBanner::paintEvent(QPaintEvent*) {
    const QColor color = verdictColor(m_verdict, palette());
    QPainter painter(this);
    painter.fillRect(rect(), withAlpha(color, 26));
    painter.fillRect(0, 0, 5, height(), color);
}

} // namespace pairbench

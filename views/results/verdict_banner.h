#pragma once

#include "model/verdict/summary.h"

#include <QLabel>

namespace pairbench {

/// The finding of a campaign as a sentence, with the overview under it.
class VerdictBanner : public QWidget {
    Q_OBJECT

public:
    VerdictBanner();

    void showSummary(const Summary& summary);
    /// For the time before there is a summary.
    void showMessage(const QString& heading, const QString& detail = {}, Verdict tone = Verdict::Measured);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_heading;
    QLabel* m_detail;
    Verdict m_verdict = Verdict::Measured;
};

} // namespace pairbench

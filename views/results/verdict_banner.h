#pragma once

#include "model/verdict/summary.h"
#include "views/results/prepared_results.h"

#include <QLabel>
#include <QWidget>

namespace pairbench {

/// The finding of a campaign as a sentence, with the overview under it.
class VerdictBanner : public QWidget {
    Q_OBJECT

public:
    VerdictBanner();

    void showResults(const PreparedResults& results);

    void showMessage(const QString& heading, const QString& detail = {}, Verdict tone = Verdict::Measured);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_heading;
    QLabel* m_detail;
    Verdict m_verdict = Verdict::Measured;
};

} // namespace pairbench

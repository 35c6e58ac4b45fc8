#pragma once

#include "model/ledger/wait.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace pairbench {

/// Says what a campaign waits for, and offers what can be done about it. Hidden while it waits for nothing.
class WaitBar : public QFrame {
    Q_OBJECT
public:
    WaitBar();

    /// `takesAnswers` is false for a campaign that another process runs.
    void showWaits(const Waits& waits, bool takesAnswers);

signals:
    void prolongWanted();
    void skipWanted();

private:
    QLabel* m_text;
    QPushButton* m_prolong;
    QPushButton* m_skip;
};

} // namespace pairbench

#pragma once

#include "model/inquiry/selftest.h"
#include "model/session/campaign_session.h"

#include <QDialog>

class QLabel;

namespace pairbench {

class ErrorLabel;
class ReportTableView;

/// Runs the self-test, and fills its lines in as they come. Closing it stops the test.
class SelftestDialog : public QDialog {
    Q_OBJECT
public:
    SelftestDialog(const Workbench& workbench, const QString& device, QWidget* parent);

private:
    void present(const Selftest& selftest);
    void save();

    QLabel* m_headline;
    QLabel* m_status;
    ErrorLabel* m_problems;
    ReportTableView* m_table;
    QPushButton* m_save;
    Selftest m_result;
    CampaignSession m_session; // last, so that its thread ends first
};

} // namespace pairbench

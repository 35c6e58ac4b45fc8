#pragma once

#include "model/campaign/workbench.h"
#include "model/evidence/survey.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"

#include <QComboBox>
#include <QPushButton>
#include <QTextBrowser>

namespace pairbench {

/// What `doctor` and `devices` say. It looks when it is shown or asked to, never on its own during a run.
class DevicesPanel : public Page {
    Q_OBJECT

public:
    DevicesPanel(Workbench workbench, QWidget* parent);

    /// The self-test would disturb a campaign that is running.
    void setBusy(bool busy) { m_selftest->setEnabled(!busy); }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void survey();
    void present(const Survey& survey);

    Workbench m_workbench;
    QTextBrowser* m_report = new QTextBrowser;
    QPushButton* m_again = new QPushButton(tr("Check again"));
    QComboBox* m_gpus = new QComboBox;
    QPushButton* m_selftest = new QPushButton(tr("Self-test…"));
    LatestRequest m_surveying;
};

} // namespace pairbench

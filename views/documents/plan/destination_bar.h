#pragma once

#include "model/campaign/open_campaign.h"
#include "views/forms/plan_document.h"
#include "views/widgets/background.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace pairbench {

/// Where the next campaign runs, and under which label. It offers the hosts that were used before.
class DestinationBar : public QWidget {
    Q_OBJECT
public:
    DestinationBar(PlanDocument& document, const Machine& machine);

    CampaignRequest request(const RunOptions& options = {}) const;
    void remember(const QString& host);

signals:
    void accepted();

private:
    void listDevices(const std::vector<DeviceInfo>& devices);
    void showDevice();

    PlanDocument& m_document;
    QComboBox* m_device;
    QComboBox* m_host;
    QCheckBox* m_slurm;
    QLineEdit* m_label;
    LatestRequest m_discovering;
};

} // namespace pairbench

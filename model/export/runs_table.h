#pragma once

#include "model/report/report.h"
#include "model/store/store.h"

namespace pairbench {

/// A row for each run and metric, of any number of campaigns.
class RunsTable {
public:
    void add(const Summary& summary, const CampaignFolder& folder);
    QByteArray csv() const;

private:
    struct Row {
        size_t setting = 0;
        MetricKey key;
        int pair = 0;
        int order = 0;
        bool counts = false;
        double value = 0;
        QString unit;
    };
    /// What the rows of one arm of one workload share.
    struct Setting {
        std::vector<ReportCell> cells;
        Arm arm;
        std::map<QString, QString> matrix{};
    };

    size_t addSetting(const Summary& summary, const QString& label, const Workload& workload, const Arm& arm);

    QStringList m_matrixKeys;
    std::vector<Setting> m_settings;
    std::vector<Row> m_rows;
};

} // namespace pairbench

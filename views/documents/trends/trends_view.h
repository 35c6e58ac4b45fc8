#pragma once

#include "model/history/trend_standing.h"
#include "views/desk/document.h"
#include "views/widgets/background.h"

class QLabel;

namespace pairbench {

class ReportTableView;
class TrendDetail;

/// Every series at once, the worst first, and the way from a step to its commit.
class TrendsView : public Document {
    Q_OBJECT
public:
    /// Of the campaigns of a plan's file, or with none of all.
    TrendsView(Desk& desk, QString planFile);

    static QString keyOf(const QString& planFile) { return "trends:" + planFile; }
    bool isKept() const override { return true; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present(std::vector<TrendStanding> standings);
    void findCommit();
    void askBuildOrMachine();
    CampaignFolder folderOf(const QString& id) const {
        return CampaignFolder(desk().store().measurements() + '/' + id);
    }

    QString m_planFile;
    std::vector<TrendStanding> m_standings;
    QLabel* m_hint;
    ReportTableView* m_series;
    TrendDetail* m_detail = nullptr;
    LatestRequest m_loading;
};

} // namespace pairbench

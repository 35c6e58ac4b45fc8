#pragma once

#include "model/campaign/history.h"
#include "views/widgets/background.h"
#include "views/widgets/page.h"

#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace pairbench {

/// The store's campaigns, read again whenever the page is shown.
class HistoryPage : public Page {
    Q_OBJECT

public:
    explicit HistoryPage(Store store);

    void reload();

signals:
    void openRequested(const pairbench::CampaignFolder& folder);
    void resumeRequested(const pairbench::CampaignFolder& folder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void present(const std::vector<CampaignEntry>& entries);
    const CampaignEntry* selected() const;
    void updateButtons();

    Store m_store;
    std::vector<CampaignEntry> m_entries;
    QStandardItemModel m_model;
    QTableView* m_table = new QTableView;
    QPushButton* m_open = new QPushButton(tr("Show results"));
    QPushButton* m_resume = new QPushButton(tr("Resume"));
    LatestRequest m_loading;
};

} // namespace pairbench

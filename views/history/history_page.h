#pragma once

#include "model/archive/campaign_entry.h"
#include "views/widgets/background.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QWidget>

class QBoxLayout;
class QLabel;

namespace pairbench {

class AnnotationEditor;
class ReportTableView;
class TrendView;

/// The store's campaigns, read again whenever the page is shown.
class HistoryPage : public QWidget {
    Q_OBJECT
public:
    explicit HistoryPage(Store store);
    void reload();
    TrendView& trends() const { return *m_trends; }
    void importPaths(const QStringList& paths);

signals:
    void openRequested(const pairbench::CampaignFolder& folder);
    void resumeRequested(const pairbench::CampaignFolder& folder);
    void runAgainRequested(const pairbench::CampaignFolder& folder);
    void compareRequested(const QString& before, const QString& after);
    void said(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    using Selection = std::vector<CampaignEntry>;
    void addButton(QBoxLayout& row, const char* name, const QString& text,
                   const std::function<bool(const Selection&)>& applies,
                   const std::function<void(const Selection&)>& act);
    QLayout* buttonRow();
    void present();
    Selection selected() const;
    void togglePin(const CampaignEntry& entry);
    void trash(const Selection& chosen);
    void updateButtons();

    Store m_store;
    std::vector<CampaignEntry> m_entries;
    std::vector<CampaignEntry> m_listed; // those that pass the filter by verdict
    QLineEdit* m_search;
    AnnotationEditor* m_annotations;
    bool m_presenting = false;
    QComboBox* m_verdicts = new QComboBox;
    QLabel* m_hint;
    ReportTableView* m_table;
    TrendView* m_trends;
    std::vector<std::function<void()>> m_buttonUpdates;
    LatestRequest m_loading;
    LatestRequest m_changing;
};

} // namespace pairbench

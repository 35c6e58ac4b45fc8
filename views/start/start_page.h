#pragma once

#include "model/campaign/open_campaign.h"
#include "views/widgets/background.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace pairbench {

class ErrorLabel;

/// Where a first comparison takes two commands and a click.
class StartPage : public QWidget {
    Q_OBJECT
public:
    explicit StartPage(Store store);
    void setBusy(bool busy);
    void showProblems(Problems problems);

signals:
    void compareRequested(const pairbench::CampaignRequest& request);
    void templateChosen(const QString& name);
    void exampleChosen();
    void pathChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* comparisonBox();
    QListWidget* addList(QLayout& row, const char* name, const QString& title,
                         void (StartPage::*signal)(const QString&));

    Store m_store;
    QPushButton* m_compare;
    ErrorLabel* m_problems;
    QListWidget* m_plans = nullptr;
    QListWidget* m_campaigns = nullptr;
    LatestRequest m_listing;
};

} // namespace pairbench

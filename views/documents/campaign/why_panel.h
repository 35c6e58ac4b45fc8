#pragma once

#include "model/ledger/campaign_events.h"
#include "model/profile/explanation.h"
#include "views/widgets/background.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace pairbench {

class ErrorLabel;
class FlameGraph;
class ReportTableView;

/// A campaign's explanations: a sentence, the functions, and their flame graph.
class WhyPanel : public QWidget {
    Q_OBJECT
public:
    WhyPanel();

    void load(const CampaignFolder& folder);
    /// Shows how the profiling goes, and then its answer.
    void follow(CampaignEvents& events);
    /// Empty to have one chosen.
    QString tool() const;

signals:
    void wanted();

private:
    QLayout* controls();
    void present();

    CampaignFolder m_folder;
    std::vector<Explanation> m_explanations;
    QLabel* m_headline;
    QLabel* m_notes;
    ErrorLabel* m_problems;
    QComboBox* m_choice;
    QComboBox* m_tool;
    QPushButton* m_start;
    QWidget* m_answer;
    QWidget* m_answerTools;
    ReportTableView* m_rows;
    FlameGraph* m_flame;
    LatestRequest m_loading;
};

} // namespace pairbench

#include "views/documents/campaign/why_panel.h"

#include "model/profile/explanation_report.h"
#include "model/profile/profiler.h"
#include "model/profile/stored_explanations.h"
#include "model/report/result_rows.h"
#include "model/sweep/snapshot.h"
#include "views/results/flame_graph.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>
#include <QUrl>

namespace pairbench {

WhyPanel::WhyPanel()
    : m_headline(plainLabel()),
      m_notes(plainLabel()),
      m_problems(new ErrorLabel),
      m_choice(new QComboBox),
      m_tool(new QComboBox),
      m_start(new QPushButton(tr("Profile the selected row"))),
      m_answer(new QSplitter(Qt::Vertical)),
      m_answerTools(new QWidget),
      m_rows(new ReportTableView(tr("Functions, by their difference"))),
      m_flame(new FlameGraph) {
    QFont bold = font();
    bold.setBold(true);
    m_headline->setFont(bold);
    m_headline->setObjectName("whyHeadline");
    m_rows->setObjectName("whyRows");
    auto* scroll = new QScrollArea;
    scroll->setWidget(m_flame);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    auto* split = qobject_cast<QSplitter*>(m_answer);
    split->addWidget(m_rows);
    split->addWidget(scroll);
    split->setSizes({5000, 5000});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 6, 0, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{m_headline, m_notes, m_problems})
        layout->addWidget(part);
    layout->addLayout(controls());
    layout->addWidget(m_answer, 1);
    layout->addStretch();
    connect(m_rows->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid())
                    m_flame->find(m_explanations.at(m_choice->currentIndex())
                                      .rows.at(m_rows->rows().sourceRow(index.row()))
                                      .name);
            });
    present();
}

QLayout* WhyPanel::controls() {
    m_choice->setAccessibleName(tr("Explanation"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setMinimumContentsLength(14);
    m_tool->setObjectName("profiler");
    m_tool->setAccessibleName(tr("Profiler"));
    m_tool->addItem(tr("any profiler"));
    for (const QString& name : profilerNames())
        m_tool->addItem(name, name);
    QLineEdit* search = searchField("findFunction", tr("Find a function"));
    auto* raw = new QPushButton(tr("Raw profiles"));
    raw->setToolTip(tr("Their folder, for hotspot, KCachegrind or Nsight Systems"));
    auto* tools = new QHBoxLayout(m_answerTools);
    tools->setContentsMargins(0, 0, 0, 0);
    tools->addWidget(m_choice);
    tools->addWidget(search, 1);
    tools->addWidget(raw);
    auto* row = new QHBoxLayout;
    row->addWidget(m_start);
    row->addWidget(m_tool);
    row->addWidget(m_answerTools, 1);
    row->addStretch();
    connect(m_start, &QPushButton::clicked, this, &WhyPanel::wanted);
    connect(m_choice, &QComboBox::activated, this, &WhyPanel::present);
    connect(search, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_rows->rows().setFilter(text);
        m_flame->find(text);
    });
    connect(raw, &QPushButton::clicked, this, [this] {
        QDesktopServices::openUrl(QUrl::fromLocalFile(m_explanations.at(m_choice->currentIndex()).folder));
    });
    return row;
}

QString WhyPanel::tool() const {
    return m_tool->currentData().toString();
}

void WhyPanel::load(const CampaignFolder& folder) {
    m_folder = folder;
    m_loading.run([folder] { return loadExplanations(folder); },
                  [this](const std::vector<Explanation>& explanations) {
                      m_rows->showTable({});
                      m_explanations = explanations;
                      m_choice->clear();
                      for (const Explanation& one : explanations)
                          m_choice->addItem(
                              withArm(caseLabel(one.workload, one.metric.caseName), one.arms.subject) + ", " +
                              one.tool);
                      present();
                  });
}

void WhyPanel::follow(CampaignEvents& events) {
    m_loading.discard();
    m_start->setEnabled(false);
    m_problems->setError({});
    m_headline->setText(tr("Checking programs and devices…"));
    connect(&events, &CampaignEvents::building, this,
            [this](const Text& what) { m_headline->setText(what.translated()); });
    connect(&events, &CampaignEvents::waiting, this, [this](const Waits& waits) {
        m_notes->setText(waits.empty() ? QString() : waits.front().describe().translated());
    });
    connect(&events, &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        m_start->setEnabled(true);
        m_problems->setError(problemLines(outcome.problems));
        load(m_folder);
    });
}

void WhyPanel::present() {
    m_choice->setVisible(m_explanations.size() > 1);
    for (QWidget* part : {m_answer, m_answerTools})
        part->setVisible(!m_explanations.empty());
    if (m_explanations.empty()) {
        m_headline->setText(tr("Which function or kernel differs?"));
        return m_notes->setText(tr("Both builds run again under a profiler, in pairs that do not count."));
    }
    const Explanation& explanation = m_explanations.at(m_choice->currentIndex());
    const Report report = reportOf(explanation);
    m_headline->setText(report.headline.translated());
    m_notes->setText(reportNotes(report));
    m_rows->showTable(report.tables.front());
    m_flame->showExplanation(explanation);
}

} // namespace pairbench

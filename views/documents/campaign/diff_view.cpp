#include "views/documents/campaign/diff_view.h"

#include "model/archive/baselines.h"
#include "model/archive/campaign_entry.h"
#include "model/history/history_index.h"
#include "model/report/diff_report.h"
#include "model/report/formats.h"
#include "model/report/markdown.h"
#include "model/session/trials.h"
#include "views/desk/foreign_commands.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/button_bar.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_tabs.h"

#include <QApplication>
#include <QCheckBox>
#include <QClipboard>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace pairbench {

DiffView::DiffView(Desk& desk)
    : Document(desk, tr("&Comparison")),
      m_store(desk.store()),
      m_everything(new QCheckBox(tr("Every metric"))),
      m_banner(new VerdictBanner),
      m_problems(new ErrorLabel),
      m_tables(new ReportTabs) {
    m_threshold->setObjectName("threshold");
    m_threshold->setRange(0, 1000);
    m_threshold->setDecimals(1);
    m_threshold->setSuffix(" %");
    m_threshold->setValue(defaultThresholdPercent);
    m_threshold->setAccessibleName(tr("Threshold"));
    QLineEdit* filter = searchField("diffFilter", tr("Filter by name"));
    rename(tr("Unpaired comparison"));
    addCommand("measureInPairs", tr("&Measure These in Pairs"), [this] { measureInPairs(); }, {}, "run");
    addCommand(
        "copyDiff", tr("&Copy as Markdown"),
        [this] { QApplication::clipboard()->setText(toMarkdown(m_report)); }, {}, "copy");
    auto* options = new QHBoxLayout;
    options->addWidget(m_threshold);
    options->addWidget(m_everything);
    options->addWidget(filter, 1);

    auto* form = new QFormLayout;
    form->addRow(tr("Old"), sideRow(m_sides[0], "old", tr("Old")));
    form->addRow(tr("New"), sideRow(m_sides[1], "new", tr("New")));
    form->addRow(tr("Threshold"), options);
    m_tables->setTabBarAutoHide(false);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(m_problems);
    layout->addWidget(buttonBar(actions()));
    layout->addLayout(form);
    layout->addWidget(m_tables, 1);

    connect(m_threshold, &QDoubleSpinBox::valueChanged, this, &DiffView::refresh);
    connect(m_everything, &QCheckBox::toggled, this, &DiffView::refresh);
    connect(filter, &QLineEdit::textChanged, m_tables, &ReportTabs::setFilter);

    refresh();
}

QLayout* DiffView::sideRow(const Side& side, const QString& name, const QString& label) {
    side.source->setObjectName(name + "Side");
    side.source->setAccessibleName(label);
    side.source->setPlaceholderText(tr("Choose a campaign or a file"));
    side.source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    side.unit->addItems({"ms", "us", "ns", "s", "GB/s", "TFLOPS", "tokens/s"});
    side.unit->setPlaceholderText(tr("Unit"));
    side.unit->setCurrentIndex(-1);
    side.unit->setAccessibleName(tr("Unit of a file that states none"));
    side.unit->setToolTip(side.unit->accessibleName());
    auto* browse = new QPushButton(tr("File…"));
    browse->setObjectName(name + "File");
    connect(browse, &QPushButton::clicked, this, [this, &side] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Choose a result file"));
            !path.isEmpty()) {
            choose(side, path);
            refresh();
        }
    });
    for (QComboBox* box : {side.source, side.unit})
        connect(box, &QComboBox::activated, this, &DiffView::refresh);
    auto* row = new QHBoxLayout;
    row->addWidget(side.source, 1);
    row->addWidget(side.unit);
    row->addWidget(browse);
    return row;
}

void DiffView::choose(const Side& side, const QString& path) {
    if (side.source->findData(path) < 0 && !path.isEmpty())
        side.source->insertItem(0, path, path);
    side.source->setCurrentIndex(side.source->findData(path));
}

void DiffView::compare(const QString& before, const QString& after) {
    choose(m_sides[0], before);
    choose(m_sides[1], after);
    refresh();
}

void DiffView::measureInPairs() {
    const CampaignFolder after(m_sides[1].source->currentData().toString());
    const Checked<CampaignRequest> request = pairedRequestOf(
        CampaignFolder(m_sides[0].source->currentData().toString()), after, desk().workbench().environment);
    if (!request)
        m_problems->setError(problemLines(request.error()));
    else if (mayRunCommandsOf(after, this))
        CampaignView::launch(desk(), title(),
                             [wanted = *request](CampaignSession& session) { session.start(wanted); });
}

void DiffView::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_listing.run([store = m_store] { return listCampaigns(store); },
                  [this](const std::vector<CampaignEntry>& entries) {
                      for (const Side& side : m_sides) {
                          const QString chosen = side.source->currentData().toString();
                          side.source->clear();
                          for (const CampaignEntry& entry : entries)
                              side.source->addItem(
                                  Text::join({formatMoment(entry.started), entry.name, entry.label,
                                              entry.pinned ? Text::tr("pinned") : Text()},
                                             " · ")
                                      .translated(),
                                  entry.folder.path());
                          choose(side, chosen);
                      }
                  });
}

void DiffView::refresh() {
    std::array<std::pair<QString, FileReading>, 2> sides;
    for (size_t index = 0; index < sides.size(); ++index) {
        sides[index] = {m_sides[index].source->currentData().toString(),
                        {.unit = m_sides[index].unit->currentText()}};
        m_sides[index].unit->setVisible(QFileInfo(sides[index].first).isFile());
    }
    m_problems->setError({});
    if (sides[0].first.isEmpty() || sides[1].first.isEmpty())
        return present({Text::tr("Choose two campaigns or result files."),
                        {Text::tr("You can also select two campaigns in the sidebar.")}},
                       Verdict::Measured);
    const DiffTerms terms{m_threshold->value(), m_everything->isChecked()};
    const auto work = [sides, terms, store = m_store]() -> Checked<std::pair<Report, bool>> {
        const Checked<Snapshot> before = loadSnapshot(sides[0].first, store, sides[0].second);
        PAIRBENCH_TRY(before);
        const Checked<Snapshot> after = loadSnapshot(sides[1].first, store, sides[1].second);
        PAIRBENCH_TRY(after);
        const Diff diff = diffOf(*before, *after, terms);
        return std::pair(reportOf(diff), diff.count(DiffStatus::Regression) > 0);
    };
    m_comparing.run(work, [this](const Checked<std::pair<Report, bool>>& compared) {
        m_problems->setError(compared ? QString() : problemLines(compared.error()));
        present(compared ? compared->first : Report{Text::tr("Nothing was compared.")},
                compared && compared->second ? Verdict::Rejected : Verdict::Measured);
    });
}

void DiffView::present(const Report& report, Verdict tone) {
    m_report = report;
    m_banner->showMessage(report.headline.translated(), reportNotes(report), tone);
    m_tables->showTables(report.tables);
    for (QAction* action : actions())
        action->setEnabled(!report.tables.empty());
}

} // namespace pairbench

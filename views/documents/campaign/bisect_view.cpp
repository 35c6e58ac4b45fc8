#include "views/documents/campaign/bisect_view.h"

#include "model/archive/campaign_entry.h"
#include "model/inquiry/bisect_report.h"
#include "model/inquiry/bisect_start.h"
#include "model/report/form_terms.h"
#include "views/documents/campaign/campaign_view.h"
#include "views/results/verdict_banner.h"
#include "views/widgets/button_bar.h"
#include "views/widgets/colors.h"
#include "views/widgets/first_focus.h"
#include "views/widgets/labels.h"
#include "views/widgets/report_table_view.h"
#include "views/widgets/report_tabs.h"
#include "views/widgets/revision_box.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLineEdit>
#include <QPainter>
#include <QSettings>

namespace pairbench {

/// A stripe for each range that the search has had, the latest at the bottom.
class RangeBar : public QWidget {
public:
    RangeBar() { setFixedHeight(fontMetrics().height() * 4); }

    void add(const Bisection& state) {
        if (state.commitsLeft > 0 && (m_ranges.empty() || m_ranges.back().low != state.left.low ||
                                      m_ranges.back().high != state.left.high))
            m_ranges.push_back(state.left);
        m_ends = {state.good.hash.left(7), state.bad.hash.left(7)};
        setAccessibleName(BisectView::tr("Commits left: %1").arg(state.commitsLeft));
        setVisible(!m_ranges.empty());
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        const double stripe = (height() - fontMetrics().height() - 2.0) /
                              std::max<double>(static_cast<double>(m_ranges.size()), 4);
        for (int index = 0; const Interval& range : m_ranges) {
            painter.fillRect(
                QRectF(range.low * width(), index * stripe, std::max((range.high - range.low) * width(), 2.0),
                       stripe - 1),
                withAlpha(palette().color(QPalette::Text), &range == &m_ranges.back() ? 200 : 50));
            ++index;
        }
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignLeft, m_ends[0]);
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignHCenter, accessibleName());
        painter.drawText(rect(), Qt::AlignBottom | Qt::AlignRight, m_ends[1]);
    }

private:
    std::vector<Interval> m_ranges;
    std::array<QString, 2> m_ends;
};

void BisectView::start(Desk& desk, const Request& request) {
    emit desk.showing(new BisectView(desk, request));
}

void BisectView::follow(Desk& desk, const CampaignFolder& folder, const std::optional<ResultRow>& row) {
    BisectRequest wish;
    if (row && row->contrast && row->contrast->change != Change::NotShown) {
        wish.only = QStringList{row->workload->id};
        wish.seeksGain = row->contrast->change == Change::Faster;
        wish.metric = row->metric->key;
    }
    start(desk, [folder, wish](const Job& job) {
        return bisectRequestFrom(folder, wish, job.workbench.environment);
    });
}

void BisectView::ask(Desk& desk, const PlanSource& source, const QString& repository, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Which commit changed it?"));
    auto* form = new QFormLayout(&dialog);
    const auto add = [form](auto* field, const char* name, const QString& label) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, field);
        return field;
    };
    const std::array ends{add(new RevisionBox(desk.workbench().environment), "good", tr("Before")),
                          add(new RevisionBox(desk.workbench().environment), "bad", tr("After"))};
    for (RevisionBox* box : ends) {
        box->setRepository(repository);
        box->setEditText(
            QSettings().value("bisect/" + box->objectName(), box == ends[1] ? "HEAD" : "").toString());
    }
    QComboBox* sought = add(new QComboBox, "bisectFind", tr("Find"));
    sought->addItems({tr("a slowdown"), tr("a gain")});
    QLineEdit* workload = add(new QLineEdit, "bisectWorkload", tr("Workload"));
    workload->setPlaceholderText(tr("the one that changed most"));
    QLineEdit* cases = add(new QLineEdit, "bisectCase", tr("Cases"));
    cases->setPlaceholderText(tr("all; or such as BM_Sort/*"));
    QLineEdit* metric = add(new QLineEdit, "bisectMetric", tr("Metric"));
    metric->setPlaceholderText(tr("those that the plan gates"));
    const QCheckBox* restart = add(new QCheckBox, "bisectRestart", tr("Start over"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setMinimumWidth(30 * dialog.fontMetrics().height());
    if (dialog.exec() != QDialog::Accepted)
        return;
    for (const RevisionBox* box : ends)
        QSettings().setValue("bisect/" + box->objectName(), box->currentText().trimmed());
    const auto request = std::make_shared<BisectRequest>(BisectRequest{
        source,
        ends[0]->currentText().trimmed(),
        ends[1]->currentText().trimmed(),
        workload->text().split(' ', Qt::SkipEmptyParts),
        restart->isChecked(),
        sought->currentIndex() == 1,
        {cases->text().trimmed().isEmpty() ? "*" : cases->text().trimmed(), metric->text().trimmed()}});
    start(desk, [request](const Job&) {
        Checked<BisectRequest> now = *request;
        request->restart = false; // Resume goes on
        return now;
    });
}

BisectView::BisectView(Desk& desk, Request request)
    : Document(desk, tr("&Bisect")),
      m_request(std::move(request)),
      m_banner(new VerdictBanner),
      m_problems(new ErrorLabel),
      m_range(new RangeBar),
      m_culprit(plainLabel()),
      m_steps(new ReportTableView(tr("Steps of the bisection"))) {
    rename(tr("Find the commit"));
    m_steps->setObjectName("bisectSteps");
    m_culprit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_culprit->setFrameShape(QFrame::StyledPanel);
    m_culprit->setMargin(8);
    addCommand("stop", tr("&Stop"), [this] { RunQueue::stop(*m_run); }, Qt::CTRL | Qt::Key_Period, "stop");
    addCommand("resume", tr("Res&ume"), [this] { run(); }, {}, "resume");
    addCommand("explain", tr("&Why? Find the Function"), [this] { explain(); }, {}, "search");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_banner, m_problems, buttonBar(actions()), m_range,
                                                         m_culprit, m_steps})
        layout->addWidget(part, part == m_steps ? 1 : 0);
    setFirstFocus(*this, m_steps);
    connect(m_steps, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (const QString& campaign = m_state.steps.at(m_steps->rows().sourceRow(index.row())).campaign;
            !campaign.isEmpty())
            emit this->desk().opening(campaign);
    });
    run();
}

void BisectView::run() {
    const Work work = [requestOf = m_request, view = QPointer(this)](const Job& job) {
        const Checked<BisectRequest> request = requestOf(job);
        if (!request)
            return notStarted(request.error(), job);
        return bisect(*request, job, [&](const Bisection& state) {
            QMetaObject::invokeMethod(&job.events, [view, state] {
                if (view) {
                    view->m_state = state;
                    view->present();
                }
            });
        });
    };
    m_problems->setError({});
    m_run = &desk().queue().add(title(), this, [work](CampaignSession& session) { session.perform(work); });
    connect(m_run, &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        m_run = nullptr;
        m_problems->setError(problemLines(outcome.problems));
        present();
        if (m_state.result != Bisection::Result::Unfinished)
            emit desk().answered(title(), reportOf(m_state).headline.translated());
    });
    present();
}

// The step that held the commit against its parent has just the two builds for it.
void BisectView::explain() {
    const Checked<CampaignFolder> folder =
        checked(desk().store().find(m_state.steps.at(m_state.confirmation.value_or(0)).campaign));
    const Checked<Summary> summary = folder ? loadSummary(*folder) : std::unexpected(folder.error());
    if (summary)
        CampaignView::open(desk(), *folder, *summary).explain();
    else
        m_problems->setError(problemLines(summary.error()));
}

void BisectView::present() {
    using enum Bisection::Result;
    const Report report = reportOf(m_state);
    findChild<QAction*>("stop")->setVisible(m_run);
    findChild<QAction*>("resume")->setVisible(!m_run && m_state.result == Unfinished);
    findChild<QAction*>("explain")->setVisible(m_state.result == Found && m_state.confirmation);
    m_steps->showTable(report.tables.front());
    m_range->add(m_state);
    m_culprit->setText(m_state.culprit);
    m_culprit->setVisible(!m_state.culprit.isEmpty());
    m_banner->showMessage(
        m_state.steps.empty() ? tr("Which commit changed it?") : report.headline.translated(),
        inFormTerms(reportNotes(report)),
        m_state.result == Found        ? (m_state.seeksGain ? Verdict::Accepted : Verdict::Rejected)
        : m_state.result == Unfinished ? Verdict::Measured
                                       : Verdict::Inconclusive);
}

} // namespace pairbench

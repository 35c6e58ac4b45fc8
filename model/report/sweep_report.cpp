#include "model/report/sweep_report.h"

#include "model/report/diff_report.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/grid_table.h"
#include "model/verdict/baseline_findings.h"

#include <QSet>

namespace pairbench {
namespace {

// What failed, or ran on the wrong build, has no values worth holding anything against.
std::optional<Finding> findFailure(const WorkloadResult& workload, const Arm& arm) {
    for (const Finding& reason : workload.failedArms.contains(arm) && workload.reasons.empty()
                                     ? workload.caveats
                                     : workload.reasons) {
        if (reason.concerns(arm) && reason.code != FindingCode::CaseFailed &&
            reason.code != FindingCode::TooFewPairs && reason.code != FindingCode::EntryMatchesNothing &&
            reason.code != FindingCode::NotComparable && reason.code != FindingCode::PinGone)
            return reason;
    }
    return std::nullopt;
}

void addWorkload(const WorkloadResult& workload, const Arm& arm, Snapshot& snapshot) {
    const QString id = workload.id == importedWorkload ? QString() : workload.id;
    if (const std::optional<Finding> failed = findFailure(workload, arm)) {
        snapshot.gaps.push_back({id, {Omission::Kind::Failed, {}, wordingOf(*failed).explanation.english()}});
        return;
    }
    QSet<QString> repeated; // an import numbers these rows, in order to keep them all
    for (const Omission& omission : workload.omissions) {
        snapshot.gaps.push_back({id, omission});
        if (omission.kind == Omission::Kind::Repeated)
            repeated.insert(omission.caseName);
    }
    for (const Finding& caveat : workload.caveats) {
        if (caveat.code == FindingCode::RepeatsFailed || caveat.code == FindingCode::DisturbedRuns)
            snapshot.gaps.push_back({id,
                                     {Omission::Kind::Doubtful,
                                      {},
                                      id + ": " + wordingOf(caveat).explanation.english().chopped(1)}});
    }
    for (const MetricResult& metric : workload.metrics) {
        if (!metric.median[arm])
            continue;
        Measurement measured = measurementOf(workload, metric, arm);
        MetricKey& key = measured.key;
        if (const QString base = key.caseName.section(" #", 0, -2);
            key.caseName.contains(" #") && repeated.contains(base))
            key.caseName = base;
        snapshot.rows.push_back({id, std::move(measured), workload.pairs > 1});
    }
}

} // namespace

Snapshot snapshotOf(const Summary& summary) {
    const Text title =
        Text::join({summary.name, summary.label, summary.isSweep() ? Text() : armName(summary.arms.subject()),
                    formatUniversalMoment(summary.started)},
                   ", ");
    Snapshot snapshot{.title = title.english(),
                      .campaign = summary.campaign,
                      .system = summary.system.facts(),
                      .ours = summary.sweep.ours};
    QStringList devices;
    for (const auto& workload : summary.workloads) {
        addWorkload(*workload, summary.arms.subject(), snapshot);
        devices << workload->devices;
    }
    devices.sort();
    devices.removeDuplicates();
    if (snapshot.system.contains("gpus 0 id"))
        snapshot.system["devices used"] = devices.join(", ");
    return snapshot;
}

std::optional<Diff> diffAgainstBaseline(const Summary& summary) {
    if (!summary.sweep.baseline || summary.sweep.baseline->absence || !summary.isFinished())
        return std::nullopt;
    return diffOf(*summary.sweep.baseline, snapshotOf(summary), {summary.sweep.thresholdPercent});
}

Report sweepReport(const Summary& summary) {
    if (!summary.isSweep() || !summary.isFinished())
        return {};
    const std::optional<Diff> diff = diffAgainstBaseline(summary);
    Report report = diff ? reportOf(*diff) : Report();
    if (!diff) {
        if (const auto ratios = referenceRatios({}, snapshotOf(summary), summary.sweep.ours); !ratios.empty())
            report.tables.push_back(referenceTable(ratios, 0));
    }
    if (ReportTable grid = gridTable(summary); !grid.rows.empty())
        report.tables.insert(report.tables.begin(), std::move(grid));
    return report;
}

} // namespace pairbench

#include "model/report/diff_report.h"

#include "model/core/numbers.h"
#include "model/report/change_wording.h"
#include "model/report/formats.h"
#include "model/statistics/unpaired.h"

namespace pairbench {
namespace {

constexpr std::array statuses{DiffStatus::Regression, DiffStatus::Failed,      DiffStatus::Missing,
                              DiffStatus::Unclear,    DiffStatus::Improvement, DiffStatus::New,
                              DiffStatus::Unchanged};

Text titleOf(DiffStatus status) {
    return std::array{Text::tr("Regressions"),  Text::tr("Failed"), Text::tr("Missing"),  Text::tr("Unclear"),
                      Text::tr("Improvements"), Text::tr("New"),    Text::tr("Unchanged")}
        .at(static_cast<size_t>(status));
}

std::optional<Verdict> toneOf(DiffStatus status) {
    return status == DiffStatus::Regression    ? Verdict::Rejected
           : status == DiffStatus::Improvement ? Verdict::Accepted
           : status == DiffStatus::Unclear     ? std::optional(Verdict::Inconclusive)
                                               : std::nullopt;
}

ReportCell changeCell(std::optional<double> ratio, std::optional<Verdict> tone) {
    return ratio ? ReportCell{formatChange(*ratio), ratio, tone} : ReportCell();
}

ReportCell ratioCell(std::optional<double> ratio) {
    return ratio ? ReportCell{formatRatio(*ratio), ratio} : ReportCell();
}

ReportTable tableOf(const Diff& diff, DiffStatus status) {
    ReportTable table{Text::tr("%1 (%2)").with(titleOf(status), diff.count(status)),
                      {{Text::tr("Case")},
                       {Text::tr("Metric")},
                       {Text::tr("Old"), true},
                       {Text::tr("New"), true},
                       {Text::tr("Change"), true},
                       {Text::tr("%1 interval").with(formatConfidence(unpairedConfidence)), true},
                       {Text::tr("Samples"), true},
                       {Text::tr("Cause")}}};
    if (status == DiffStatus::Unclear)
        table.caption =
            Text::tr("Past the threshold, but the samples scatter too much to tell these from no change.");
    for (const DiffRow& row : diff.rows) {
        if (row.status != status)
            continue;
        table.rows.push_back(
            {{caseLabel(row.workload, row.key.caseName)},
             {row.key.name},
             valueCell(row.before, row.unit),
             valueCell(row.after, row.unit, row.before),
             changeCell(row.ratio, toneOf(status)),
             row.bounds ? ReportCell{ChangeWording().signedRange({row.bounds->first, row.bounds->second}),
                                     row.bounds->second}
                        : ReportCell(),
             row.bounds ? ReportCell{QString("%1, %2").arg(row.samplesBefore).arg(row.samplesAfter),
                                     row.samplesAfter}
                        : ReportCell(),
             {row.note}});
    }
    table.dropEmptyColumns();
    return table;
}

ReportTable systemTable(const std::vector<SystemChange>& changes) {
    ReportTable table{Text::tr("System changes (%1)").with(changes.size()),
                      {{Text::tr("What")}, {Text::tr("Old")}, {Text::tr("New")}}};
    for (const SystemChange& change : changes)
        table.rows.push_back({{change.name}, {change.before}, {change.after}});
    return table;
}

Json percentJson(std::optional<double> ratio) {
    return ratio ? Json(percentOfRatio(*ratio)) : Json();
}

Json rowJson(const DiffRow& row) {
    return {
        {"workload", orNull(row.workload)},
        {"case", row.key.caseName},
        {"metric", row.key.name},
        {"status", nameOf(row.status)},
        {"unit", row.unit},
        {"better", nameOf(row.better)},
        {"old", orNull(row.before)},
        {"new", orNull(row.after)},
        {"change_percent", percentJson(row.ratio)},
        {"cost_ratio", row.ratio ? Json(row.better == Better::Lower ? *row.ratio : 1 / *row.ratio) : Json()},
        {"interval_percent",
         row.bounds ? Json{percentJson(row.bounds->first), percentJson(row.bounds->second)} : Json()},
        {"samples", {row.samplesBefore, row.samplesAfter}},
        {"cause", orNull(row.note.english())}};
}

Json ratioJson(const ReferenceRatio& ratio) {
    return {{"workload", orNull(ratio.workload)},
            {"case", ratio.caseName},
            {"ours", ratio.ours},
            {"reference", ratio.reference},
            {"old", orNull(ratio.before)},
            {"new", orNull(ratio.after)},
            {"drift_percent", percentJson(ratio.drift())}};
}

} // namespace

ReportTable referenceTable(std::vector<ReferenceRatio> ratios, double thresholdPercent) {
    ReportTable table{Text::tr("Reference ÷ ours"),
                      {{Text::tr("Case")},
                       {Text::tr("Ours")},
                       {Text::tr("Reference")},
                       {Text::tr("Old"), true},
                       {Text::tr("New"), true},
                       {Text::tr("Drift"), true}},
                      {},
                      Text::tr("Above 1, ours is faster than the reference; a fall is a loss.")};
    std::ranges::stable_sort(ratios, {},
                             [](const ReferenceRatio& ratio) { return ratio.drift().value_or(INFINITY); });
    for (const ReferenceRatio& ratio : ratios) {
        const double drift = percentOfRatio(ratio.drift().value_or(1));
        const auto tone = drift == 0 || std::abs(drift) < thresholdPercent
                              ? std::nullopt
                              : std::optional(drift < 0 ? Verdict::Rejected : Verdict::Accepted);
        table.rows.push_back({{ratio.caseName.isEmpty() ? ratio.workload : ratio.caseName},
                              {ratio.ours},
                              {ratio.reference},
                              ratioCell(ratio.before),
                              ratioCell(ratio.after),
                              changeCell(ratio.drift(), tone)});
    }
    table.dropEmptyColumns();
    return table;
}

Report reportOf(const Diff& diff) {
    Report report{.warnings = diff.warnings};
    std::vector<Text> counts;
    for (const DiffStatus status : statuses) {
        if (diff.count(status) > 0)
            report.tables.push_back(tableOf(diff, status));
        if (diff.count(status) > 0 || status == DiffStatus::Regression)
            counts.push_back(Text::tr("%1: %2").with(titleOf(status), diff.count(status)));
    }
    report.headline = Text::join(counts, " · ");
    report.lines = {
        Text::tr("Old: %1. New: %2. The threshold is ±%3%.")
            .with(diff.titleBefore, diff.titleAfter, numberText(diff.thresholdPercent)),
        Text::join({Text::tr("This comparison is unpaired: whatever changed on the machine in between is "
                             "part of each difference."),
                    !diff.systemChanges ? Text::tr("The two do not record the same facts about the system.")
                    : diff.systemChanges->empty() ? Text::tr("The recorded system state is the same.")
                                                  : Text::tr("The recorded system state has changed.")},
                   " ")};
    if (!diff.ratios.empty())
        report.tables.push_back(referenceTable(diff.ratios, diff.thresholdPercent));
    if (diff.systemChanges && !diff.systemChanges->empty())
        report.tables.push_back(systemTable(*diff.systemChanges));
    return report;
}

Json toJson(const Diff& diff) {
    Json json{{"paired", false},
              {"kind", "unpaired"},
              {"old", diff.titleBefore},
              {"new", diff.titleAfter},
              {"threshold_percent", diff.thresholdPercent},
              {"interval_confidence", unpairedConfidence}};
    for (const DiffStatus status : statuses)
        json["counts"][nameOf(status).toStdString()] = diff.count(status);
    json["rows"] = arrayOf(diff.rows, rowJson);
    json["reference_ratios"] = arrayOf(diff.ratios, ratioJson);
    json["system_changes"] =
        !diff.systemChanges ? Json() : arrayOf(*diff.systemChanges, [](const SystemChange& change) {
            return Json{{"name", change.name}, {"old", orNull(change.before)}, {"new", orNull(change.after)}};
        });
    json["warnings"] = arrayOf(diff.warnings, [](const Text& warning) { return warning.english(); });
    return json;
}

} // namespace pairbench

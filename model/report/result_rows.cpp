#include "model/report/result_rows.h"

#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/verdict/run_findings.h"

namespace pairbench {
namespace {

const QString dash = QStringLiteral("–");

Findings findingsOf(const ResultRow& row, Findings found, Findings MetricResult::* ofMetric,
                    Findings ContrastResult::* ofContrast) {
    if (row.metric && !row.metric->isHeadline())
        return {};
    // A ranking that has too few arms left fails the sound ones too.
    const bool sharesAll =
        !row.arm || (row.workload->arms.ranks() && row.workload->stopReason == StopReason::Failure);
    std::erase_if(found, [&](const Finding& finding) {
        return (!sharesAll && !finding.concerns(row.arm)) ||
               (finding.code == FindingCode::Unfinished && !row.isPending());
    });
    if (row.metric && !(row.place() && row.place()->beatenBy))
        std::ranges::copy(row.metric->*ofMetric, std::back_inserter(found));
    if (row.contrast)
        std::ranges::copy(row.contrast->*ofContrast, std::back_inserter(found));
    return found;
}

std::vector<Arm> armsWithRows(const WorkloadResult& workload, const MetricResult& metric) {
    if (workload.arms.isSweep())
        return workload.arms.all();
    std::vector<Arm> arms;
    if (metric.ranking) {
        for (const Ranking::Place& place : metric.ranking->places)
            arms.push_back(place.arm);
        return arms;
    }
    if (workload.arms.ranks())
        arms.push_back(workload.reference);
    for (const ContrastResult& contrast : metric.contrasts)
        arms.push_back(contrast.arms.subject);
    return arms;
}

} // namespace

QString withArm(const QString& name, const Arm& arm) {
    return arm ? name + " (" + arm.name() + ')' : name;
}

QString ResultRow::label() const {
    return withArm(name(), workload->arms.isOpenField() ? arm : Arm());
}

const Ranking::Place* ResultRow::place() const {
    return metric && metric->ranking ? &metric->ranking->places[metric->ranking->rankOf(arm) - 1] : nullptr;
}

Verdict ResultRow::verdict() const {
    if (hasDroppedOut())
        return Verdict::Invalid;
    if (isPending() || !metric)
        return workload->verdict;
    if (place() && place()->beatenBy)
        return verdictOf(workload->reasons, arm);
    return std::min(contrast && !workload->arms.ranks() ? contrast->verdict : metric->verdict,
                    metric->isHeadline() ? verdictOf(workload->reasons, arm) : Verdict::Measured);
}

Findings ResultRow::reasons() const {
    if (hasDroppedOut()) {
        Findings own = workload->reasons;
        own.insert(own.end(), workload->caveats.begin(), workload->caveats.end());
        std::erase_if(own, [this](const Finding& finding) { return finding.subject != arm; });
        return own;
    }
    return findingsOf(*this, workload->reasons, &MetricResult::reasons, &ContrastResult::reasons);
}

Findings ResultRow::caveats() const {
    return hasDroppedOut()
               ? Findings()
               : findingsOf(*this, workload->caveats, &MetricResult::caveats, &ContrastResult::caveats);
}

std::optional<double> ResultRow::limit() const {
    return metric && metric->gate.decides() && !workload->arms.ranks() ? std::optional(metric->gate.limit)
                                                                       : std::nullopt;
}

int ResultRow::pairs() const {
    return !arm                                  ? workload->pairs
           : contrast && !workload->arms.ranks() ? contrast->pairs()
           : place()                             ? place()->runs
                                                 : workload->countedRuns[arm];
}

Change ResultRow::direction() const {
    if (!costRatio() || verdict() == Verdict::Invalid)
        return Change::NotShown;
    if (contrast->change != Change::NotShown || !interval() || !limit())
        return contrast->change;
    return contrast->verdict == Verdict::Rejected && interval()->low > std::max(*limit(), 1.0)
               ? Change::Slower
           : contrast->verdict == Verdict::Accepted && *limit() < 1 && interval()->high <= *limit()
               ? Change::Faster
               : Change::NotShown;
}

QString ResultRow::valueText(const Arm& one, int digits) const {
    const std::optional<double> value = valueOf(one);
    return value ? formatValue(*value, metric->unit, valueOf(workload->reference).value_or(*value), digits)
                 : dash;
}

Text ResultRow::changeText() const {
    return !costRatio()                      ? dash
           : direction() == Change::NotShown ? wording().signedChange(*costRatio())
                                             : wording().words(*costRatio());
}

Text ResultRow::boundsText() const {
    return interval() && direction() != Change::NotShown ? wording().bounds(*costRatio(), *interval())
                                                         : intervalText();
}

Text ResultRow::intervalText() const {
    return interval() ? wording().signedRange(*interval()) : dash;
}

std::pair<QString, Text> ResultRow::standing() const {
    using Marked = std::pair<QString, Text>;
    if (hasDroppedOut())
        return Marked("✘", Text::tr("failed"));
    if (place() && place()->beatenBy)
        return Marked("•", Text::tr("beaten"));
    if (metric && metric->isNew && metric->verdict == Verdict::Measured)
        return Marked("+", Text::tr("new"));
    if (isPending() && verdict() == Verdict::Inconclusive)
        return Marked("…", Text::tr("pending"));
    if (place())
        return !metric->ranking->isSettled ? Marked("?", Text::tr("may be best"))
               : arm == metric->ranking->winner() && metric->ranking->places.back().beatenBy
                   ? Marked("★", Text::tr("best"))
                   : Marked("≈", Text::tr("tied"));
    return Marked(verdictSymbol(verdict()), verdictName(verdict()));
}

std::vector<ResultRow::Point> ResultRow::points() const {
    std::vector<Point> all;
    for (int pair = 0; contrast && pair < contrast->pairs(); ++pair) {
        const std::optional<double>& cost = contrast->pairedRatios[pair];
        all.push_back({contrast->rounds[pair],
                       cost ? std::optional(ChangeWording{metric->better}.valueRatio(*cost)) : cost,
                       contrast->subjectWentFirst[pair]});
    }
    if (contrast || !metric)
        return all;
    const double median = valueOf(arm).value_or(0);
    for (int round = 0; const std::optional<double>& value : metric->values[arm]) {
        if (value || workload->arms.isSweep())
            all.push_back({round, value && median > 0 ? std::optional(*value / median) : std::nullopt});
        ++round;
    }
    return all;
}

std::vector<ResultRow> resultRows(const Summary& summary, RowChoice choice) {
    std::vector<ResultRow> rows;
    for (const auto& workload : summary.workloads) {
        const bool hasValues = !workload->metrics.empty() && workload->metrics.front().isHeadline();
        if (!hasValues)
            rows.push_back({workload.get()});
        for (const MetricResult& metric : workload->metrics) {
            if (!metric.isHeadline() && choice != RowChoice::All)
                continue;
            for (const Arm& arm : armsWithRows(*workload, metric))
                rows.push_back({workload.get(), &metric, arm, metric.contrastOf(arm)});
        }
        for (const Arm& arm : workload->failedArms) {
            if (hasValues && workload->arms.ranks())
                rows.push_back({workload.get(), nullptr, arm});
        }
    }
    return rows;
}

Text verdictName(Verdict verdict) {
    const std::array names{Text::tr("rejected"), Text::tr("invalid"), Text::tr("inconclusive"),
                           Text::tr("accepted"), Text::tr("measured")};
    return names.at(static_cast<size_t>(verdict));
}

QString verdictSymbol(Verdict verdict) {
    return QString("✘!?✔•").at(static_cast<int>(verdict));
}

} // namespace pairbench

#include "model/runner/case_choice.h"

#include "model/formats/format.h"
#include "model/plan/spellings.h"

namespace pairbench {
namespace {

// Linux takes 128 KiB in one argument, std::regex 100,000 states, and pytest recurses for each "or".
constexpr qsizetype mostNameBytes = 20'000;
constexpr qsizetype mostNames = 300;

bool mentions(const Invocation& invocation, const QString& name) {
    return invocation.environment.contains(name) ||
           (fillAll(invocation.wrapper) + fillAll(invocation.command))
               .join(' ')
               .contains(name, Qt::CaseInsensitive);
}

// A check or a requirement may count on every case, so only the plan's own {cases} may narrow those.
QString unaskedVariable(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    const Format* format = formatNamed(tally.format);
    if (!format || !format->filterVariable || !workload.requirements.empty() || workload.claim)
        return {};
    const bool isFree = std::ranges::none_of(plan.arms, [&](const Arm& arm) {
        const Invocation& invocation = workload.arms[arm];
        return invocation.usesCases || !invocation.check.empty() ||
               mentions(invocation, format->filterVariable);
    });
    return isFree ? format->filterVariable : QString();
}

// Empty when it takes a whole run: a metric is of no case, an arm lacks one, or its name is not on record.
std::vector<const Series*> undecidedCases(const Tally& tally) {
    std::vector<const Series*> cases;
    QSet<QString> names;
    for (const size_t index : *tally.standing.wanted) {
        const Series& series = tally.series[index];
        const auto canAsk = [&](const Arm& arm) {
            return series.ownCase[arm] && !series.ownCase[arm]->contains(secretFence);
        };
        if (series.key.caseName.isEmpty() || !std::ranges::all_of(tally.standing.running, canAsk))
            return {};
        if (!names.contains(series.key.caseName))
            cases.push_back(&series);
        names.insert(series.key.caseName);
    }
    const auto isDecided = [&](const Series& series) {
        return !series.key.caseName.isEmpty() && !names.contains(series.key.caseName);
    };
    return std::ranges::any_of(tally.series, isDecided) ? cases : std::vector<const Series*>();
}

// A part stays for as many rounds as there are arms, or each part would always meet the same order.
void keepOnePart(std::vector<const Series*>& cases, int arms) {
    std::ranges::stable_sort(cases, {}, [&](const Series* series) { return series->pairs / arms; });
    qsizetype count = 0;
    for (qsizetype bytes = 0;
         count < std::min<qsizetype>(std::ssize(cases), mostNames) && bytes < mostNameBytes; ++count)
        bytes += cases[count]->key.caseName.toUtf8().size();
    cases.resize(count);
}

bool takesFilter(const Evidence& evidence) {
    const auto usesCases = [&](const Arm& arm) { return evidence.workload.arms[arm].usesCases; };
    return evidence.workload.caseFilter(evidence.tally.format) && !evidence.tally.filterHasMissed &&
           (!unaskedVariable(evidence).isEmpty() || std::ranges::all_of(evidence.plan.arms, usesCases));
}

CaseChoice choiceOf(const Evidence& evidence, const std::vector<const Series*>& cases) {
    const Plan& plan = evidence.plan;
    const CaseFilter filter = evidence.workload.caseFilter(evidence.tally.format);
    CaseChoice choice{.variable = cases.empty() ? QString() : unaskedVariable(evidence)};
    for (const Series* series : cases)
        choice.names << series->key.caseName;
    for (const Arm& arm : plan.arms) {
        QStringList own;
        for (const Series* series : cases)
            own << series->ownCase[arm].value_or(series->key.caseName);
        choice.filters[arm] = (filter ? filter : patternForNames)(own);
    }
    return choice;
}

} // namespace

CaseChoice chooseCases(const Evidence& evidence) {
    const auto& [plan, workload, tally] = evidence;
    // Outputs must be the same in every run, which those of other cases are not.
    const auto wroteOutputs = [](const auto& first) { return first.second && !first.second->empty(); };
    std::vector<const Series*> cases;
    if (tally.standing.wanted && takesFilter(evidence) && plan.method.judgesCasesApart() &&
        std::ranges::none_of(tally.outputs.first, wroteOutputs))
        cases = undecidedCases(tally);
    keepOnePart(cases, static_cast<int>(tally.standing.running.size()));
    return choiceOf(evidence, cases);
}

CaseChoice chooseCase(const Evidence& evidence, const MetricKey& key) {
    const auto series = std::ranges::find(evidence.tally.series, key, &Series::key);
    const bool canAsk = series != evidence.tally.series.end() && !key.caseName.isEmpty() &&
                        !key.caseName.contains(secretFence) && takesFilter(evidence);
    return choiceOf(evidence, canAsk ? std::vector{&*series} : std::vector<const Series*>());
}

} // namespace pairbench

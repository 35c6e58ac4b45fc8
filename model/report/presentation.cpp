#include "model/report/presentation.h"

#include "model/plan/shell_words.h"
#include "model/report/difference_wording.h"
#include "model/report/finding_wording.h"
#include "model/report/formats.h"
#include "model/report/manifest_report.h"
#include "model/report/ranking_sentences.h"
#include "model/report/row_order.h"
#include "model/report/sentences.h"
#include "model/verdict/advice.h"

namespace pairbench {
namespace {

// "main 97cf5d9"
Text armWithCommit(const Summary& summary, const Arm& arm) {
    Text name = armInSentence(summary.arms, arm);
    const auto build = summary.builds.find(arm);
    if (build == summary.builds.end())
        return name;
    const SourceBuild& source = build->second;
    const bool isNamed = source.revision != arm.name() && !source.commit.hash.startsWith(source.revision);

    const Text commit =
        Text::join({isNamed ? excerpt(source.revision, 30) : QString(), source.commit.hash.left(7)}, " ");
    return Text::tr("%1 (%2)").with(
        name, source.hasOverlay              ? Text::tr("%1, with files of the candidate").with(commit)
              : source.patchSha256.isEmpty() ? commit
                                             : Text::tr("%1, edited").with(commit));
}

Text armsText(const Summary& summary) {
    constexpr int mostNamed = 5;
    const Lineup& arms = summary.arms;
    if (summary.plan->timesCommands() && summary.builds.empty())
        return {}; // the rows name them
    if (arms.isSweep())
        return Text::join(
            {excerpt(summary.name), summary.builds.empty() ? Text() : summary.builds.begin()->second.label()},
            " · ");
    std::vector<Text> others;
    for (const Arm& arm : arms) {
        if (arms.ranks() || arm != arms.against())
            others.push_back(armWithCommit(summary, arm));
    }
    const Text list =
        arms.size() > mostNamed ? Text::tr("%1 arms").with(others.size()) : Text::join(others, ", ");
    return arms.ranks() ? list : Text::join({armWithCommit(summary, arms.against()), list}, " → ");
}

Text deviceText(const Summary& summary) {
    std::map<QString, QString> nameOfDevice;
    for (const auto& workload : summary.workloads) {
        const SystemRecord& system = workload->system.isEmpty() ? summary.system : workload->system;
        for (const QString& id : workload->devices)
            nameOfDevice[workload->nodes.join(',') + id] = system.device(id).name;
    }
    std::map<QString, int> counts;
    for (const auto& [id, name] : nameOfDevice)
        ++counts[name];
    std::vector<Text> parts;
    parts.reserve(counts.size() + 1);
    for (const auto& [name, count] : counts)
        parts.emplace_back(count > 1 ? QString::number(count) + " × " + name : name);
    if (std::ranges::all_of(summary.workloads, &WorkloadResult::wasUndisturbed))
        parts.push_back(Text::tr("undisturbed"));
    return Text::join(parts, ", ");
}

bool hasTwoCommits(const Summary& summary) {
    const auto isPlain = [](const auto& build) {
        return build.second.patchSha256.isEmpty() || build.second.hasOverlay;
    };
    return summary.arms.size() == 2 && summary.builds.size() == 2 &&
           std::ranges::all_of(summary.builds, isPlain) &&
           summary.builds.begin()->second.commit.hash != summary.builds.rbegin()->second.commit.hash;
}

std::vector<NextStep> nextSteps(const Summary& summary, const QStringList& campaignWords) {
    const auto command = [&](const char* name, const QStringList& flags = {}) {
        return joinShellWords(QStringList{"pairbench", name} + campaignWords + flags);
    };
    if (!summary.importedFrom.isEmpty() || summary.whatIfLimit)
        return {};
    if (!summary.isFinished())
        return {{command("resume")}};
    std::vector<NextStep> steps;
    if (const PairAdvice advice = adviceOn(summary); advice.pairs > 0)
        steps.push_back({command("extend", {"--pairs", QString::number(pairsToAllow(advice.pairs))}),
                         Text::tr("about %1").with(formatDuration(advice.seconds))});
    const auto hasRegressed = [](const ResultRow& row) {
        return row.verdict() == Verdict::Rejected && row.direction() == Change::Slower;
    };
    const bool isSlower = std::ranges::any_of(resultRows(summary), hasRegressed);
    if (isSlower)
        steps.push_back({command("explain"), Text::tr("finds the function")});
    if (hasTwoCommits(summary) && isSlower)
        steps.push_back({command("bisect"), Text::tr("finds the commit")});
    else if (summary.verdict() <= Verdict::Invalid && !isSlower)
        steps.push_back({command("show", {"--commands"}), Text::tr("to run it by hand")});
    return steps;
}

} // namespace

Text comparedLine(const Summary& summary) {
    double seconds = 0;
    for (const auto& workload : summary.workloads)
        seconds += workload->elapsedSeconds;
    return Text::join(
        {armsText(summary), deviceText(summary), seconds > 0 ? formatDuration(seconds) : Text()}, " · ");
}

std::vector<Text> contextLines(const Summary& summary) {
    std::vector<Text> lines{
        summary.importedFrom.isEmpty()
            ? Text()
            : Text::tr("Imported from %1; Pairbench did not watch these runs.").with(summary.importedFrom),
        summary.plan->comparesCommands() ? Text() : differencesSentence(summary), manifestSentence(summary),
        historySentence(summary)};
    std::ranges::move(rankingLines(summary), std::back_inserter(lines));
    if (const ResultRow row = summary.sameBuild ? leadingRow(summary) : ResultRow();
        row.metric && row.metric->noise)
        std::ranges::move(noiseLines(*row.metric->noise) | std::views::drop(1), std::back_inserter(lines));
    std::erase_if(lines, std::mem_fn(&Text::isEmpty));
    return lines;
}

Presentation present(const Summary& summary, const RowFilter& filter, const QStringList& campaignWords) {
    Presentation shown{
        summary.isFinished() ? summary.verdict() : Verdict::Measured,
        comparedLine(summary),
        overview(summary),
        contextLines(summary),
        presentRows(summary, filter),
        presentNotes(summary, filter),
        headline(summary),
        nextSteps(summary, campaignWords.isEmpty() ? QStringList{summary.campaign} : campaignWords)};
    if (shown.table.mediansDisagree)
        shown.notes.push_back(
            {"•",
             Text::tr("The values are medians; the change is taken pair by pair, which cancels drift.")});
    return shown;
}

} // namespace pairbench

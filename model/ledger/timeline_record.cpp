#include "model/ledger/timeline_record.h"

#include "model/core/files.h"
#include "model/core/stored_wording.h"
#include "model/ledger/ledger.h"
#include "model/report/result_rows.h"
#include "model/store/journal.h"
#include "model/store/telemetry_reader.h"

namespace pairbench {

void recordWait(const CampaignFolder& folder, const PastWait& wait) {
    std::ignore = appendLines(
        folder.ownPath() + '/' + waitsFileName,
        toJsonLine({{"from", wait.span.from}, {"to", wait.span.to}, {"what", wait.what.english()}}));
}

std::optional<Look> lookAt(const WorkloadResult& workload, double time,
                           const std::optional<CaseOfArm>& chosen) {
    std::optional<ResultRow> worst;
    for (const MetricResult& metric : workload.metrics) {
        for (const ContrastResult& contrast : metric.contrasts) {
            const bool isWanted = chosen ? metric.key == chosen->key && contrast.arms.subject == chosen->arm
                                         : metric.isHeadline();
            if (isWanted && contrast.costRatio && (!worst || contrast.costRatio > worst->costRatio()))
                worst = ResultRow{&workload, &metric, contrast.arms.subject, &contrast};
        }
    }
    if (!worst)
        return std::nullopt;
    return Look{workload.id,
                time,
                worst->pairs(),
                worst->costRatio().value_or(1),
                worst->interval(),
                worst->limit(),
                worst->isPending() ? std::nullopt : std::optional(worst->verdict())};
}

std::vector<Look> replayLooks(const CampaignFolder& folder, const std::optional<CaseOfArm>& chosen) {
    Checked<Ledger> ledger = Ledger::unstarted(folder);
    std::vector<Look> looks;
    if (!ledger)
        return looks;
    std::map<QString, std::pair<int, double>> states; // the pair that is due, and the latest time
    std::map<QString, int> seen;
    const auto look = [&](const QString& id) {
        const std::optional<Look> found =
            lookAt(*ledger->summary().workloads.at(ledger->indexOf(id)), states[id].second, chosen);
        if (found && std::exchange(seen[id], found->pairs) != found->pairs)
            looks.push_back(*found);
    };
    std::ignore = readJournal(folder, [&](const JournalEntry& entry) {
        if (const auto* run = std::get_if<RunRecord>(&entry); run && !run->slot.warmup) {
            if (chosen && run->workload != chosen->workload)
                return Result<void>();
            if (auto& [due, time] = states[run->workload]; run->slot.pair > due) {
                look(run->workload);
                due = run->slot.pair + run->slot.pair / 15;
            }
            states[run->workload].second = run->started + run->wallSeconds;
        }
        return ledger->add(entry);
    });
    for (const QString& id : std::views::keys(states))
        look(id);
    std::ranges::stable_sort(looks, {}, &Look::time);
    return looks;
}

TimelineRecord readTimeline(const CampaignFolder& folder) {
    constexpr int samplesOfADevice = 16'000;
    TimelineRecord record{.looks = replayLooks(folder)};
    std::ignore = readJournal(folder, [&](const JournalEntry& entry) {
        if (const auto* run = std::get_if<RunRecord>(&entry))
            record.runs.push_back(spanOf(*run));
        return Result<void>();
    });
    std::ranges::stable_sort(record.runs, {}, &RunSpan::started);
    for (const QByteArray& line :
         readFile(folder.path() + '/' + waitsFileName).value_or(QByteArray()).split('\n')) {
        const Json wait = parseJson(line).value_or(Json());
        if (memberOf(wait, "from").is_number() && memberOf(wait, "to").is_number())
            record.waits.push_back({{wait["from"].get<double>(), wait["to"].get<double>()},
                                    reworded(plainText(memberOf(wait, "what")))});
    }
    if (record.runs.empty())
        return record;
    Span whole{record.runs.front().started - 1, record.runs.back().started + record.runs.back().seconds + 1};
    for (const PastWait& wait : record.waits)
        whole = {std::min(whole.from, wait.span.from), std::max(whole.to, wait.span.to)};
    record.samples = readTelemetry(folder, whole.from, whole.to, samplesOfADevice);
    return record;
}

} // namespace pairbench

#include "model/ledger/live_state.h"

namespace pairbench {

LiveState readLiveState(const CampaignFolder& folder) {
    const Json json = readJsonFile(folder.ownPath() + '/' + liveStateName).value_or(Json());
    LiveState state;
    try {
        if (const Json& run = memberOf(json, "run"); !run.is_null())
            state.run = {textAt(run, "workload"),
                         {run.at("pair").get<int>(), Arm(textAt(run, "arm")), run.at("attempt").get<int>(),
                          run.at("warmup").get<bool>()},
                         textAt(run, "device"),
                         stringListAt(run, "command"),
                         run.at("started").get<double>()};
        for (const Json& task : memberOf(json, "tasks"))
            state.tasks.push_back({textAt(task, "workload"), enumAt<TaskState::Phase>(task, "phase"),
                                   textAt(task, "job"), textAt(task, "node"), textAt(task, "detail")});
        for (const Json& wait : memberOf(json, "waits"))
            state.waits.push_back(waitFromJson(wait));
    } catch (const std::exception&) {
        return {};
    }
    return state;
}

void writeLiveState(const CampaignFolder& folder, const LiveState& state) {
    Json json{{"tasks", arrayOf(state.tasks, [](const TaskState& task) {
                   return Json{{"workload", task.workload},
                               {"phase", nameOf(task.phase)},
                               {"job", task.job},
                               {"node", task.node},
                               {"detail", task.detail}};
               })}};
    json["waits"] = arrayOf(state.waits, [](const Wait& wait) { return toJson(wait); });
    if (const std::optional<RunSpan>& run = state.run)
        json["run"] = {{"workload", run->workload},
                       {"pair", run->slot.pair},
                       {"arm", run->slot.arm.name()},
                       {"attempt", run->slot.attempt},
                       {"warmup", run->slot.warmup},
                       {"device", run->device},
                       {"command", toJsonArray(run->command)},
                       {"started", run->started}};
    std::ignore = replaceFile(folder.ownPath() + '/' + liveStateName, toJsonLine(json));
}

Text phaseName(TaskState::Phase phase) {
    return std::array{Text::tr("not submitted"), Text::tr("queued"), Text::tr("running"),
                      Text::tr("finished"), Text::tr("failed")}
        .at(static_cast<size_t>(phase));
}

Text describeTasks(const std::vector<TaskState>& tasks) {
    std::map<TaskState::Phase, int> counts;
    QStringList reasons;
    for (const TaskState& task : tasks) {
        ++counts[task.phase];
        if (task.phase == TaskState::Phase::Queued && !task.detail.isEmpty() &&
            !reasons.contains(task.detail))
            reasons << task.detail;
    }
    std::vector<Text> parts;
    parts.reserve(counts.size());
    for (const auto& [phase, count] : counts)
        parts.push_back(Text::join({count, phaseName(phase),
                                    phase == TaskState::Phase::Queued && !reasons.isEmpty()
                                        ? QString('(' + reasons.join(", ") + ')')
                                        : QString()},
                                   " "));
    return Text::tr("Tasks: %1").with(Text::join(parts, ", "));
}

} // namespace pairbench

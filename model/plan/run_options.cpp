#include "model/plan/run_options.h"

namespace pairbench {

Arm armOfFlag(const Arm& flag, const Lineup& arms) {
    if (arms.indexOf(flag) >= 0)
        return flag;
    const Arm meant = flag == Arm::Baseline ? arms.against() : arms.size() <= 2 ? arms.subject() : Arm();
    return std::ranges::count(pairedArms, meant) > 0 ? Arm() : meant;
}

Json toJson(const RunOptions& options) {
    Json json{{"pairs", orNull(options.pairs)},
              {"only", toJsonArray(options.only)},
              {"same_build", options.sameBuild}};
    if (options.slurm)
        json["slurm"] = true;
    for (const auto& [arm, revision] : options.revisions)
        json["revisions"][arm.name().toStdString()] = revision;
    if (const std::optional<Question>& question = options.question) {
        json["question"] = {{"limit", question->limit},
                            {"min_pairs", question->leastPairs},
                            {"precision_percent", orNull(question->precisionPercent)}};
        if (question->focus != Question().focus)
            json["question"]["focus"] = {{"case", question->focus.caseName},
                                         {"metric", question->focus.name}};
        if (!question->overlayRevision.isEmpty())
            json["question"]["overlay_revision"] = question->overlayRevision;
        if (question->metric)
            json["question"].update(
                {{"case", question->metric->caseName}, {"metric", question->metric->name}});
    }
    if (!options.builds.empty())
        json["builds"] = toJson(options.builds);
    const Json given{{"limit", orNull(options.limit)},
                     {"max_pairs", orNull(options.maxPairs)},
                     {"max_seconds", orNull(options.maxSeconds)},
                     {"set", toJsonArray(options.setVariables)},
                     {"rerun_of", orNull(options.rerunOf)}};
    for (const auto& [key, value] : given.items()) {
        if (!value.empty())
            json[key] = value;
    }
    return json;
}

RunOptions optionsFromJson(const Json& json) {
    RunOptions options{textAt(json, "pairs"), stringListAt(json, "only"), json.value("same_build", false),
                       json.value("slurm", false)};
    for (const auto& [arm, revision] : stringMapAt(json, "revisions"))
        options.revisions[Arm(arm)] = revision;
    if (const Json& question = memberOf(json, "question"); !question.is_null()) {
        options.question = Question{{},
                                    question.at("limit").get<double>(),
                                    question.at("min_pairs").get<int>(),
                                    optionalAt<double>(question, "precision_percent")};
        if (const Json& focus = memberOf(question, "focus"); !focus.is_null())
            options.question->focus = {textAt(focus, "case"), textAt(focus, "metric")};
        options.question->overlayRevision = textAt(question, "overlay_revision");
        if (question.contains("metric"))
            options.question->metric = MetricKey{textAt(question, "case"), textAt(question, "metric")};
    }
    options.builds = buildsFromJson(memberOf(json, "builds"));
    options.limit = textAt(json, "limit");
    options.maxPairs = optionalAt<int>(json, "max_pairs");
    options.maxSeconds = optionalAt<double>(json, "max_seconds");
    options.setVariables = stringListAt(json, "set");
    options.rerunOf = textAt(json, "rerun_of");
    return options;
}

} // namespace pairbench

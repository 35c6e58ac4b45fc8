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
        if (question->metric)
            json["question"].update(
                {{"case", question->metric->caseName}, {"metric", question->metric->name}});
    }
    if (!options.builds.empty())
        json["builds"] = toJson(options.builds);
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
        if (question.contains("metric"))
            options.question->metric = MetricKey{textAt(question, "case"), textAt(question, "metric")};
    }
    options.builds = buildsFromJson(memberOf(json, "builds"));
    return options;
}

} // namespace pairbench

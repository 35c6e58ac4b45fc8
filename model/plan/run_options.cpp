#include "model/plan/run_options.h"

namespace pairbench {

Json toJson(const RunOptions& options) {
    Json json{{"pairs", orNull(options.pairs)},
              {"only", toJsonArray(options.only)},
              {"same_build", options.sameBuild}};
    if (options.slurm)
        json["slurm"] = true;
    for (const auto& [arm, revision] : options.revisions)
        json["revisions"][nameOf(arm).toStdString()] = revision;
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
    for (const Arm arm : allArms) {
        if (const Json& revision = memberOf(memberOf(json, "revisions"), nameOf(arm)); !revision.is_null())
            options.revisions[arm] = revision.get<QString>();
    }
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

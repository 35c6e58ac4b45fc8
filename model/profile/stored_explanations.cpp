#include "model/profile/stored_explanations.h"

#include "model/core/files.h"
#include "model/core/hashing.h"
#include "model/profile/explanation_report.h"

#include <QDir>

namespace pairbench {
namespace {

const QString explanationFileName = QStringLiteral("explanation.json");

Json changeJson(const CostChange& change, const Contrast& arms) {
    return {{"name", change.name},
            {"values",
             {{arms.reference.name().toStdString(), change.before},
              {arms.subject.name().toStdString(), change.after}}},
            {"difference", change.difference()},
            {"interval", {change.interval.low, change.interval.high}},
            {"stands_out", change.standsOut}};
}

CostChange changeFromJson(const Json& json, const Contrast& arms) {
    const auto valueOf = [&](const Arm& arm) {
        return json.at("values").at(arm.name().toStdString()).get<double>();
    };
    return {textAt(json, "name"),
            valueOf(arms.reference),
            valueOf(arms.subject),
            {json.at("interval").at(0).get<double>(), json.at("interval").at(1).get<double>()},
            json.at("stands_out").get<bool>()};
}

Explanation explanationFromJson(const Json& json) {
    const Contrast arms{Arm(textAt(json, "against")), Arm(textAt(json, "arm"))};
    Explanation explanation{textAt(json, "tool"),
                            textAt(json, "unit"),
                            textAt(json, "workload"),
                            {textAt(json, "case"), textAt(json, "metric")},
                            arms,
                            json.at("pairs").get<int>(),
                            enumAt<Explanation::Answer>(json, "answer"),
                            changeFromJson(json.at("whole"), arms)};
    for (const Json& row : json.at("rows"))
        explanation.rows.push_back(changeFromJson(row, arms));
    for (const Json& frame : json.at("flame"))
        explanation.flame.push_back({changeFromJson(frame, arms),
                                     std::clamp(frame.at("depth").get<int>(), 0, 100),
                                     frame.at("left").get<double>(), frame.at("width").get<double>()});
    explanation.notes = stringListAt(json, "notes");
    return explanation;
}

} // namespace

Json toJson(const Explanation& explanation) {
    const Contrast& arms = explanation.arms;
    return {{"tool", explanation.tool},
            {"unit", explanation.unit},
            {"sentence", reportOf(explanation, 0).headline.english()},
            {"answer", nameOf(explanation.answer)},
            {"workload", explanation.workload},
            {"case", explanation.metric.caseName},
            {"metric", explanation.metric.name},
            {"against", arms.reference.name()},
            {"arm", arms.subject.name()},
            {"pairs", explanation.pairs},
            {"notes", toJsonArray(explanation.notes)},
            {"whole", changeJson(explanation.whole, arms)},
            {"rows", arrayOf(explanation.rows, [&](const CostChange& row) {
                 Json json = changeJson(row, arms);
                 json.update({{"share", orNull(explanation.shareOf(row))},
                              {"new", row.before == 0},
                              {"vanished", row.after == 0}});
                 return json;
             })}};
}

QString folderOf(const Explanation& explanation, const CampaignFolder& campaign) {
    const QStringList subject{explanation.workload, explanation.metric.caseName,
                              explanation.arms.subject.name()};
    return campaign.explanations() + '/' + explanation.tool + '-' +
           sha256(subject.join('\n').toUtf8()).left(8);
}

Result<void> saveExplanation(const Explanation& explanation, const QString& folder) {
    Json json = toJson(explanation);
    json["flame"] = arrayOf(explanation.flame, [&](const FlameFrame& frame) {
        Json placed = changeJson(frame, explanation.arms);
        placed.update({{"depth", frame.depth}, {"left", frame.left}, {"width", frame.width}});
        return placed;
    });
    return replaceFile(folder + '/' + explanationFileName, toJsonLine(json), Durability::Synced);
}

std::vector<Explanation> loadExplanations(const CampaignFolder& campaign) {
    std::vector<Explanation> explanations;
    for (const QFileInfo& folder :
         QDir(campaign.explanations()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        try {
            explanations.push_back(
                explanationFromJson(readJsonFile(folder.filePath() + '/' + explanationFileName).value()));
            explanations.back().folder = folder.filePath();
        } catch (const std::exception&) {
            continue; // no verdict rests on it, and `explain` makes it anew
        }
    }
    return explanations;
}

bool isExplanationFile(const QString& name) {
    return name.startsWith("_explain/") && !name.startsWith("_explain/.") &&
           name.section('/', 2) == explanationFileName;
}

} // namespace pairbench

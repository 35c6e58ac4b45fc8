#include "model/store/campaign_header.h"

#include "model/core/hashing.h"
#include "model/sweep/snapshot.h"

#include <QFileInfo>

namespace pairbench {
namespace {

Json identitiesJson(const BuildIdentities& identities) {
    Json json = Json::object();
    for (const auto& [workload, arms] : identities) {
        for (const auto& [arm, identity] : arms) {
            if (identity)
                json[workload.toStdString()][arm.name().toStdString()] = toJson(*identity);
        }
    }
    return json;
}

// Over sorted keys, so that a tool which reformats the file does not seem to have changed the plan.
QString digestOf(const Json& plan) {
    return sha256(
        QByteArray::fromStdString(nlohmann::json(plan).dump(-1, ' ', false, Json::error_handler_t::replace)));
}

Result<CampaignHeader> parseHeader(const Json& json) {
    if (json.at("format").get<int>() > campaignFormat || json.at("method").get<int>() > Method::newest)
        return failure(Text::tr("this campaign was written by a newer Pairbench (%1); open it with that")
                           .with(textAt(json, "pairbench")));
    if (digestOf(json.at("plan")) != textAt(json, "plan_sha256"))
        return failure(Text::tr(
            "the frozen plan changed after the campaign started; restore it, or run a new campaign"));

    CampaignHeader header{json.at("campaign").get<QString>(),
                          textAt(json, "label"),
                          {nodeFromJson(json.at("plan")), textAt(json, "plan_dir"), textAt(json, "plan_file"),
                           textAt(json, "plan_file_sha256")},
                          optionsFromJson(json.at("options"))};
    header.options.method = {json.at("method").get<int>()};
    header.system = SystemRecord(memberOf(json, "system"));
    if (json.contains("baseline"))
        header.baseline = std::make_shared<const Snapshot>(snapshotFromJson(json["baseline"]));
    if (const Json& origin = memberOf(json, "imported"); origin.is_object())
        header.imported = {textAt(origin, "path"), textAt(origin, "sha256"),
                           origin.at("measured").get<double>()};
    if (json.contains("manifest")) {
        header.manifest = {json["manifest"], json.at("quality_reports")};
        if (digestOf(header.manifest->document) != textAt(json, "manifest_sha256"))
            return failure(Text::tr(
                "the frozen manifest changed after the campaign started; restore it, or run a new campaign"));
    }
    for (const Json& earlier : memberOf(json, "judged_before"))
        header.judgedBefore.push_back({textAt(earlier, "campaign"), enumAt<Verdict>(earlier, "verdict")});
    for (const auto& [workload, arms] : json.at("identity").items()) {
        for (const auto& [arm, identity] : arms.items())
            header.identities[QString::fromStdString(workload)][Arm(QString::fromStdString(arm))] =
                identityFromJson(identity);
    }
    return header;
}

} // namespace

Result<void> writeHeader(const CampaignFolder& folder, const CampaignHeader& header, const QString& name) {
    const Json plan = toJson(header.source.document);
    Json json{{"format", 1},
              {"method", header.options.method.version},
              {"pairbench", PAIRBENCH_VERSION},
              {"campaign", header.id},
              {"name", name},
              {"label", orNull(header.label)},
              {"started", header.started()},
              {"system", toJson(header.system)},
              {"options", toJson(header.options)},
              {"plan_dir", header.source.folder},
              {"plan_file", orNull(header.source.file)},
              {"plan_file_sha256", orNull(header.source.fileSha256)},
              {"plan_sha256", digestOf(plan)},
              {"plan", plan},
              {"identity", identitiesJson(header.identities)}};
    for (const auto& [campaign, verdict] : header.judgedBefore)
        json["judged_before"].push_back({{"campaign", campaign}, {"verdict", nameOf(verdict)}});
    if (header.baseline)
        json["baseline"] = toJson(*header.baseline);
    if (const std::optional<ImportOrigin>& origin = header.imported)
        json["imported"] = {
            {"path", origin->path}, {"sha256", origin->sha256}, {"measured", origin->measured}};
    if (header.manifest) {
        json["manifest_sha256"] = digestOf(header.manifest->document);
        json["manifest"] = header.manifest->document;
        json["quality_reports"] = header.manifest->reports;
    }
    PAIRBENCH_TRY(replaceFile(folder.header(), toJsonDocument(json), Durability::Synced));
    PAIRBENCH_TRY(syncFolder(folder.path()));
    return syncFolder(QFileInfo(folder.path()).path());
}

Result<void> markExtended(const CampaignFolder& folder) {
    Result<Json> json = readJsonFile(folder.header());
    PAIRBENCH_TRY(json);
    (*json)["format"] = campaignFormat;
    PAIRBENCH_TRY(replaceFile(folder.header(), toJsonDocument(*json), Durability::Synced));
    return syncFolder(folder.path());
}

Result<CampaignHeader> readHeader(const CampaignFolder& folder) {
    if (!QFileInfo::exists(folder.header()))
        return failure(Text::tr("this is not a campaign's folder: it has no campaign.json"), folder.path());
    const Result<Json> json = readJsonFile(folder.header());
    PAIRBENCH_TRY(json);
    try {
        Result<CampaignHeader> header = parseHeader(*json);
        if (!header)
            header.error().file = folder.header();
        return header;
    } catch (const std::exception& error) {
        return failure(Text::tr("the file is damaged: %1").with(jsonErrorText(error)), folder.header());
    }
}

} // namespace pairbench

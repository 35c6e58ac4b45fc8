#include "model/remote/order.h"

namespace pairbench {

namespace {

Json versions() {
    return Json::array({orderFormat, campaignFormat, Method::newest});
}

Order orderFromJson(const Json& json) {
    Order order{enumAt<Order::Action>(json, "action"),
                textAt(json, "campaign"),
                textAt(json, "ticket"),
                textAt(json, "store"),
                {{nodeFromJson(json.at("plan")), textAt(json, "plan_dir"), textAt(json, "plan_file")},
                 optionsFromJson(json.at("options")),
                 textAt(json, "label")},
                stringMapAt(json, "secrets"),
                json.at("largest_output").get<qint64>(),
                json.at("stop").get<bool>(),
                json.at("pause").get<bool>()};
    order.request.id = order.campaign.toLongLong();
    const Json& baseline = json.at("baseline");
    order.request.baseline =
        baseline.is_null() ? nullptr : std::make_shared<const Snapshot>(snapshotFromJson(baseline));
    for (const Json& file : json.at("have"))
        order.have[file.at(0).get<QString>()] = file.at(1).get<QString>();
    order.eventBytes = json.at("event_bytes").get<qint64>();
    if (const Json& extension = json.at("extension"); !extension.is_null())
        order.extension = extendRequestFromJson(extension);
    if (order.request.id <= 0)
        throw std::invalid_argument("no campaign");
    return order;
}

} // namespace

QString programName() {
    return QString("pairbench-" PAIRBENCH_VERSION "-%1.%2.%3")
        .arg(orderFormat)
        .arg(campaignFormat)
        .arg(Method::newest);
}

Json toJson(const Order& order) {
    const CampaignRequest& request = order.request;
    return {{"pairbench", PAIRBENCH_VERSION},
            {"versions", versions()},
            {"action", nameOf(order.action)},
            {"campaign", order.campaign},
            {"ticket", order.ticket},
            {"store", order.store},
            {"plan", toJson(request.source.document)},
            {"plan_dir", request.source.folder},
            {"plan_file", request.source.file},
            {"options", toJson(request.options)},
            {"label", request.label},
            {"baseline", request.baseline.value_or(nullptr) ? toJson(**request.baseline) : Json()},
            {"secrets", toJsonObject(order.secrets)},
            {"largest_output", order.largestOutput},
            {"stop", order.stop},
            {"pause", order.pause},
            {"have",
             arrayOf(order.have, [](const auto& file) { return Json::array({file.first, file.second}); })},
            {"event_bytes", order.eventBytes},
            {"extension", order.extension ? toJson(*order.extension) : Json()}};
}

Result<Order> readOrder(const QByteArray& line) {
    const Json json = parseJson(line).value_or(Json());
    if (json.contains("versions") && json["versions"] != versions())
        return failure(
            Text::tr(
                "Pairbench %1 there cannot work with Pairbench %2 here; install the same version on both")
                .with(QString(PAIRBENCH_VERSION), plainText(memberOf(json, "pairbench"))));
    try {
        return orderFromJson(json);
    } catch (const std::exception&) {
        return failure(
            Text::tr("this command is for another Pairbench to start; use “pairbench run PLAN --host HOST”"));
    }
}

QString stampForMirror(const QFileInfo& file) {
    return QString::number(file.size()) + ' ' + QString::number(file.lastModified().toSecsSinceEpoch());
}

} // namespace pairbench

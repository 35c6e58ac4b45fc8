#include "model/sweep/snapshot.h"

namespace pairbench {

bool Snapshot::namesWorkloads() const {
    return rows.empty() || !rows.front().workload.isEmpty();
}

Json toJson(const Snapshot& snapshot) {
    return {{"title", snapshot.title},
            {"campaign", orNull(snapshot.campaign)},
            {"system", toJsonObject(snapshot.system)},
            {"ours", toJsonArray(snapshot.ours)},
            {"absence", snapshot.absence ? Json(nameOf(*snapshot.absence)) : Json()},
            {"rows", arrayOf(snapshot.rows, [](const Snapshot::Row& row) {
                 Json json = toJson(row.measured);
                 json.update({{"workload", row.workload}, {"samples_are_runs", row.samplesAreRuns}});
                 return json;
             })}};
}

Snapshot snapshotFromJson(const Json& json) {
    Snapshot snapshot{textAt(json, "title"),
                      textAt(json, "campaign"),
                      {},
                      {},
                      stringMapAt(json, "system"),
                      stringListAt(json, "ours"),
                      fromName<Snapshot::Absence>(textAt(json, "absence"))};
    for (const Json& row : json.at("rows")) {
        snapshot.rows.push_back(
            {textAt(row, "workload"), measurementFromJson(row), row.at("samples_are_runs").get<bool>()});
        snapshot.rows.back().measured.value = row.at("value").get<double>(); // a row always has one
    }
    return snapshot;
}

QString caseLabel(const QString& workload, const QString& caseName) {
    return workload.isEmpty() || caseName.isEmpty() ? workload + caseName : workload + ' ' + caseName;
}

} // namespace pairbench

#include "tests/support/evidence.h"

#include "model/core/hashing.h"

namespace pairbench::test {

QString Evidence::hashOf(const QString& name) const {
    return sha256OfFile(path(name)).value();
}

Json Evidence::entryFor(const QString& baseline, const QString& candidate) const {
    Json entry{{"comparison_kind", "application"}};
    for (const char* field : {"workload", "model_identity", "input_identity", "cache_state",
                              "allocation_policy", "timed_scope", "hardware_identity", "oracle_identity"})
        entry[field] = "stated";
    for (const auto& [arm, program] :
         {std::pair<std::string, QString>{"baseline", baseline}, {"candidate", candidate}}) {
        const QString report = "quality/" + QString(program).replace('/', '-') + ".json";
        entry[arm] = {{"source_revision", arm},
                      {"source_tree_sha256", arm},
                      {"binary_sha256", hashOf(program)},
                      {"native_hashes", Json::object()},
                      {"compiler_sha256", "cc"},
                      {"toolchain_identity", "g++ 12"},
                      {"build_environment", Json::object()},
                      {"quality_report", report}};
        rewriteReport(entry, arm, Json::object());
    }
    return entry;
}

void Evidence::rewriteReport(Json& entry, const std::string& arm, const Json& changes) const {
    Json report{
        {"passed", true}, {"binary_sha256", entry[arm]["binary_sha256"]}, {"oracle_identity", "stated"}};
    report.update(changes);
    const QString name = entry[arm]["quality_report"].get<QString>();
    writeJson(name, report);
    entry[arm]["quality_report_sha256"] = hashOf(name);
}

void Evidence::commitAll() const {
    shell(
        "git init -q . && git add -A && "
        "git -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -qm files");
}

} // namespace pairbench::test

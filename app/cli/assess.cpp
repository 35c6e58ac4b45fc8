#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/evidence/manifest_check.h"
#include "model/formats/json_file.h"
#include "model/scripts/assessment.h"

namespace pairbench {
namespace {

struct AssessFlags {
    QString runs;
    QString manifest;
    std::optional<int> pairs;
    AssessmentTerms terms;
};

Result<Json> answerTo(const AssessFlags& flags) {
    if (!flags.pairs && flags.manifest.isEmpty())
        return failure(
            Text::tr("give --pairs to judge the timings, --manifest to check the builds, or both"));
    const Result<Json> runs = loadRecords(flags.runs == "-" ? "/dev/stdin" : flags.runs);
    PAIRBENCH_TRY(runs);
    if (!flags.manifest.isEmpty()) {
        const Result<Json> entry = loadUserJson(flags.manifest);
        PAIRBENCH_TRY(entry);
        if (!entry->is_object())
            return failure(Text::tr("expected one workload's entry of a manifest, which is a JSON object"),
                           flags.manifest);
        std::vector<RanBuild> builds;
        for (const Json& run : *runs)
            builds.emplace_back(Arm(plainText(memberOf(run, "arm"))), run);
        if (const std::vector<ManifestFault> faults = findManifestFaults(ManifestEntry(*entry), builds);
            !faults.empty())
            return Json{{"accepted", false}, {"reasons", Json::array({faults.front().reason})}};
    }
    if (!flags.pairs)
        return Json{{"accepted", true}, {"reasons", Json::array()}};
    AssessmentTerms terms = flags.terms;
    terms.pairs = *flags.pairs;
    return assessPairs(*runs, terms);
}

int assess(const AssessFlags& flags, const Arguments&, const Workbench&) {
    const Result<Json> answer = answerTo(flags);
    if (!answer)
        return refuse({answer.error()}, true);
    printJson(*answer);
    return answer->at("accepted") == true ? exitCode::passed : exitCode::rejected;
}

} // namespace

void declareAssess(CommandLine& line) {
    const auto flags = std::make_shared<AssessFlags>();
    line.add("assess", withFlags(flags, assess), Text::tr("Judge run records that were collected elsewhere"))
        .value("runs", "FILE", flags->runs, Text::tr("A JSON array or JSON Lines; - is standard input"))
        .integer("--pairs", flags->pairs, Text::tr("The number of pairs that there must be"))
        .flag("--primary", flags->terms.primary, Text::tr("The workload must improve by 5%"))
        .flag("--runtime", flags->terms.runtime,
              Text::tr("Two runtimes are compared: five pairs, and a limit of 1.05"))
        .flag("--memory", flags->terms.memory, Text::tr("Peak memory must fall"))
        .value("--manifest", "FILE", flags->manifest,
               Text::tr("One workload's entry, which the builds must match"));
}

} // namespace pairbench

#include "model/formats/format.h"
#include "model/formats/json_records.h"
#include "model/formats/json_scan.h"

namespace pairbench {
namespace {

void readMedianMs(const ToolInput& input, ToolResults& results) {
    forEachRecord(input.text, "\"median_ms\"", results, [&](JsonView report) {
        if (const JsonView time = report["median_ms"]; time.exists()) {
            results.cases.clear(); // the last object counts
            results.omissions.clear();
            results.addCase({}, results.metric("median_ms", "ms"), time.number(), time.scalar());
        }
        return true;
    });
    std::vector<QByteArrayView> reports =
        results.recognised ? findJsonObjects(input.text) : std::vector<QByteArrayView>();
    std::erase_if(reports, [](QByteArrayView report) { return !report.contains("\"median_ms\""); });
    const auto other = std::ranges::find_if(reports, [&](QByteArrayView report) {
        return report.data() < reports.back().data() && areSeparateResults(report, reports.back());
    });
    if (other != reports.end())
        results.refusal = Problem{describeUnreadResult(*other)};
}

} // namespace

extern const Format medianMsFormat{.name = "json", .read = readMedianMs, .isLastResort = true};

} // namespace pairbench

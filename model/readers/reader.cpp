#include "model/readers/reader.h"

#include "model/readers/json_reader.h"
#include "model/readers/regex_reader.h"
#include "model/readers/tool_reader.h"

namespace pairbench {

namespace {

// Where no object has what the entries point to, the output may be a list of rows.
Result<Reading> readObjectOrRows(const ReaderInput& input, const Workload& workload) {
    Result<Reading> object = readJsonOutput(input, workload);
    if ((object && !object->measurements.empty()) || !input.text.contains("\"value\""))
        return object;
    Result<Reading> rows = readToolRun(input, workload);
    if (!rows || rows->measurements.empty() || rows->measurements.front().key.caseName.isEmpty())
        return object;
    for (const MetricEntry& entry : workload.metrics) {
        if (entry.isImplied)
            rows->inapplicable.insert(&entry);
    }
    return rows;
}

} // namespace

Reader readerFor(ReaderKind kind) {
    switch (kind) {
    case ReaderKind::Json:
        return readObjectOrRows;
    case ReaderKind::Regex:
        return readRegexOutput;
    case ReaderKind::Wall:
        return nullptr;
    default:
        return readToolRun;
    }
}

} // namespace pairbench

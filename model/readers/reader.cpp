#include "model/readers/reader.h"

#include "model/readers/json_reader.h"
#include "model/readers/regex_reader.h"
#include "model/readers/tool_reader.h"

namespace pairbench {

Reader readerFor(ReaderKind kind) {
    switch (kind) {
    case ReaderKind::Json:
        return readJsonOutput;
    case ReaderKind::Regex:
        return readRegexOutput;
    case ReaderKind::Wall:
        return nullptr;
    default:
        return readToolRun;
    }
}

} // namespace pairbench

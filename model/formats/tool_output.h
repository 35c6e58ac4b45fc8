#pragma once

#include "model/core/files.h"
#include "model/formats/format.h"

namespace pairbench {

constexpr qint64 maxResultBytes = 128 * mebibyte;

/// Reads the format of this name, or for `auto` with the first that knows the layout. Fails when none does,
/// or past a limit; everything else that is wrong is among the omissions.
Result<ToolResults> readToolOutput(const QString& reader, ToolInput input);

/// What follows a failed build is that of an older one, or only a part.
std::vector<Omission> failedBuildsIn(std::string_view text);

/// What a user may say about a result file.
struct FileReading {
    QString reader = anyFormat;
    QString unit{};
    TableTerms table{};
};
Result<ToolResults> readResultFile(const QString& path, const FileReading& how = {});

/// "BM_Sum failed: out of memory"
Text describeOmission(const Omission& omission);

} // namespace pairbench

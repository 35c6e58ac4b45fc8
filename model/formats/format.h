#pragma once

#include "model/formats/case_filter.h"
#include "model/formats/tool_results.h"

#include <functional>

namespace pairbench {

/// Is offered each of a case's settings, and says whether to leave it out.
using SettingFilter = std::function<bool(const QString& name, const QString& value)>;

/// What is known about one benchmark tool's output. docs/readers.md has the keys and metrics of each.
struct Format {
    const char* name;
    /// Leaves `results` unrecognised when the text is not this tool's.
    void (*read)(const ToolInput& input, ToolResults& results);
    /// Null where the names of cases hold no settings.
    QString (*withoutSettings)(const QString& caseName, const SettingFilter& omits) = nullptr;
    bool statesUnits = true;
    bool isLastResort = false; // its mark is too common to speak against another format
    QStringList ours{};        // globs for the tool's own implementations among those that it measures
    CaseFilter filter = nullptr;
    const char* filterVariable =
        nullptr;              // of the environment, which the tool heeds unless it is given a filter
    bool scalesUnits = false; // it picks each value's unit by its size
    /// Scripts often print its log beside results that they drew from it, so there it is no loss.
    bool yields = false;
    bool runsForATime = false; // it repeats a case until the time is up, so a slower build does less work
};

inline const QString anyFormat = QStringLiteral("auto");

/// In the order in which `auto` tries them.
const std::vector<const Format*>& allFormats();
QStringList formatNames();
/// Null for any other name.
const Format* formatNamed(const QString& name);

/// For words such as "size=4 type=f16". Any others stay.
QString withoutAssignments(const QString& words, const SettingFilter& omits);
/// "STEM [size=4 type=f16]", or the stem alone.
QString withSettings(const QString& stem, const QStringList& settings);
QString withoutBracketedSettings(const QString& caseName, const SettingFilter& omits);
/// For "STEM [size=4 type=f16]", where `stem` gives what stays of the first part.
QString withoutBracketed(const QString& caseName, const SettingFilter& omits,
                         const std::function<QString(const QString&)>& stem);

} // namespace pairbench

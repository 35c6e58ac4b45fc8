#pragma once

#include "model/core/measurement.h"
#include "model/core/problem.h"
#include "model/formats/table_terms.h"

#include <deque>
#include <map>
#include <set>
#include <span>

namespace pairbench {

struct Format;

struct ToolMetric {
    QString name;
    QString unit;
    Better better = Better::Lower;
    bool hasDirection = true;
};

struct ToolValue {
    int metric = 0;        // an index into ToolResults::metrics
    bool isSample = false; // the value is itself the only sample, which spares a list
    double value = 0;
    std::vector<double> samples{};

    std::span<const double> allSamples() const { return isSample ? std::span(&value, 1) : samples; }
    void addSample(double sample);
};

struct ToolCase {
    QString name;
    std::vector<ToolValue> values{}; // the main one first

    /// Adds a sample, and the metric if it is new. The reader sets `value` once all samples are in.
    void addSample(int metric, double sample);
};

/// What a benchmark tool's output holds.
struct ToolResults {
    const Format* format = nullptr;
    bool recognised = false; // the layout was seen, even if it had no rows
    std::vector<ToolMetric> metrics{};
    std::deque<ToolCase> cases{};
    std::vector<Omission> omissions{};
    std::map<QString, QString> context{}; // what the file says about the machine and the build
    QString measuredAt{};                 // as the file words it
    std::optional<Problem> refusal{};     // a limit was passed, or the user must say more
    std::set<QString> unreadCounters{};

    int metric(const QString& name, const QString& unit, Better better = Better::Lower);
    ToolCase& addCase(QString name);
    /// A case with one value, or a failed case when that is no finite number.
    ToolCase* addCase(const QString& name, int metric, std::optional<double> value, std::string_view raw);
    /// Adds nothing when there is no value.
    void addValue(ToolCase* known, const QString& name, const QString& unit, Better better,
                  std::optional<double> value);
    void omit(Omission::Kind kind, const QString& caseName, const QString& reason);
    void noteUnfinished(const QString& caseName);
    /// For a line that looks like a result, but is none that the reader knows. It does not make a layout
    /// known.
    void noteUnread(int line, std::string_view text);
    void describe(const QString& name, std::string_view value);
};

inline const QString errorsMetric = QStringLiteral("errors");

struct ToolInput {
    std::string_view text;
    QString path{};         // of the file, when there is one
    QString unit{};         // for a format that states none
    QStringList counters{}; // user counters to read; they state no direction, so they come only on request
    bool isNamed = false;   // the user said that it is this format, so fainter marks will do
    TableTerms table{};
    bool gatesErrors = false; // else failed requests are a problem
    bool takesCsv = true;     // a tool's CSV, which a script may print beside a result of its own
};

} // namespace pairbench

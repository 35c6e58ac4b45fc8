#include "model/formats/tool_results.h"

#include "model/formats/text_scan.h"

namespace pairbench {
namespace {

constexpr size_t maxMetrics = 1000;

} // namespace

void ToolValue::addSample(double sample) {
    if (std::exchange(isSample, false))
        samples.push_back(value);
    samples.push_back(sample);
}

void ToolCase::addSample(int metric, double sample) {
    if (const auto known = std::ranges::find(values, metric, &ToolValue::metric); known != values.end())
        known->addSample(sample);
    else
        values.push_back({metric, true, sample});
}

int ToolResults::metric(const QString& name, const QString& unit, Better better) {
    const auto known = std::ranges::find_if(
        metrics, [&](const ToolMetric& metric) { return metric.name == name && metric.unit == unit; });
    if (known != metrics.end())
        return static_cast<int>(known - metrics.begin());
    if (metrics.size() < maxMetrics)
        metrics.push_back({name, unit, better});
    else
        refusal = Problem{Text::tr("there are more than the limit of %1 different metrics").with(maxMetrics)};
    return static_cast<int>(metrics.size()) - 1;
}

ToolCase& ToolResults::addCase(QString name) {
    recognised = true;
    return cases.emplace_back(std::move(name));
}

ToolCase* ToolResults::addCase(const QString& name, int metric, std::optional<double> value,
                               std::string_view raw) {
    if (!value) {
        const bool hasComma =
            raw.contains(',') && raw.find_first_not_of("0123456789,.") == std::string_view::npos;
        omit(Omission::Kind::Failed, name,
             (raw.empty() ? Text::tr("it has no value")
              : hasComma  ? Text::tr("its value is “%1”, with a decimal comma or a separator of thousands; "
                                      "save plain numbers")
                               .with(excerpt(textOf(raw)))
                         : Text::tr("its value is “%1”").with(excerpt(textOf(raw))))
                 .english());
        return nullptr;
    }
    ToolCase& added = addCase(name);
    added.values.push_back({metric, false, *value});
    return &added;
}

void ToolResults::addValue(ToolCase* known, const QString& name, const QString& unit, Better better,
                           std::optional<double> value) {
    if (known && value)
        known->values.push_back({metric(name, unit, better), false, *value});
}

void ToolResults::noteUnfinished(const QString& caseName) {
    omit(Omission::Kind::Unread, caseName,
         Text::tr("%1 started, but no result of it can be read")
             .with(caseName.isEmpty() ? Text::tr("the benchmark") : caseName)
             .english());
}

void ToolResults::omit(Omission::Kind kind, const QString& caseName, const QString& reason) {
    recognised = true;
    const Omission omission{kind, caseName, excerpt(reason.simplified(), 300)};
    if (omissions.empty() || omissions.back() != omission) // each repetition says it again
        omissions.push_back(omission);
}

void ToolResults::noteUnread(int line, std::string_view text) {
    constexpr size_t mostOmissions = 1000;
    if (omissions.size() < mostOmissions)
        omissions.push_back({Omission::Kind::Unread,
                             {},
                             Text::tr("line %1 looks like a result, but cannot be read: “%2”")
                                 .with(line, excerpt(textOf(text.substr(0, 1000)).simplified(), 200))
                                 .english()});
}

void ToolResults::describe(const QString& name, std::string_view value) {
    constexpr size_t mostFacts = 200;
    if (!value.empty() && context.size() < mostFacts)
        context.try_emplace(name, excerpt(textOf(value), 200));
}

} // namespace pairbench

#include "model/readers/metric_offers.h"

#include "model/core/numbers.h"
#include "model/core/units.h"
#include "model/formats/plain_output.h"
#include "model/formats/tool_output.h"
#include "model/readers/json_reader.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr size_t mostOffers = 12;

void addOffer(MetricOffers& offers, QString name, double value, const QString& unit, Json entry) {
    static const QRegularExpression rate("flops|per_s|throughput|bandwidth|(?:^|_)(?:tps|qps|fps|gbps|ops)$",
                                         QRegularExpression::CaseInsensitiveOption);
    if (resourceMetrics::all.contains(name))
        name.prepend("own_");
    if (offers.metrics.size() == mostOffers ||
        std::ranges::count(offers.metrics, name, &MetricOffer::name) > 0)
        return;
    entry["name"] = name;
    if (!unit.isEmpty())
        entry["unit"] = unit;
    offers.metrics.push_back({name, value, unit,
                              isRateUnit(unit) || name.contains(rate) ? std::optional(Better::Higher)
                              : isCost(name, unit)                    ? std::optional(Better::Lower)
                                                                      : std::nullopt,
                              std::move(entry)});
}

MetricOffers offersInJson(const Json& report) {
    MetricOffers offers{"json"};
    for (const Json flat = report.flatten(); const auto& [pointer, value] : flat.items()) {
        const QString path = QString::fromStdString(pointer);
        const QString ending = path.section('_', -1);
        if (value.is_number())
            addOffer(offers, path.mid(1).replace('/', '_').remove('*'), value.get<double>(),
                     isTimeUnit(ending) && !path.contains("per_") ? ending : QString(), {{"path", path}});
    }
    return offers;
}

MetricOffers offersInLines(const QString& text) {
    static const QRegularExpression labelled(
        R"(([A-Za-z]\w*(?: [A-Za-z]\w*){0,3}) *[:=] *(-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)(?![\d.,:]) ?([A-Za-zµ/]+(?![\w:=]| *[:=]))?)");
    MetricOffers offers{"regex"};
    for (const QRegularExpressionMatch& match : labelled.globalMatch(text)) {
        const QString unit = canonicalUnit(match.captured(3));
        const bool isUnit = isRateUnit(unit) || isCost({}, unit);
        addOffer(offers, match.captured(1).toLower().replace(' ', '_'),
                 parseNumber(match.captured(2)).value_or(0), isUnit ? unit : QString(),
                 // A program may pick its unit by the size of the value.
                 {{"pattern", QString("\\b" + match.captured(1) + R"( *[:=] *([-+\d.eE]+))" +
                                      (isUnit ? " ?(?<unit>[A-Za-zµ/]+)" : ""))}});
    }
    return offers;
}

} // namespace

MetricOffers offersIn(const QByteArray& output) {
    const QByteArray text = plainOutput(output);
    if (const Result<ToolResults> tool = readToolOutput(anyFormat, {{text.cbegin(), text.cend()}});
        tool && tool->format && !tool->cases.empty())
        return {tool->format->name};
    const Json reports = reportsIn(text, Workload());
    MetricOffers offers =
        reports.empty() ? offersInLines(QString::fromUtf8(text)) : offersInJson(reports.back());
    return offers.metrics.empty() ? MetricOffers() : offers;
}

} // namespace pairbench

#include "model/export/svg_charts.h"

#include "model/ledger/progress.h"
#include "model/report/formats.h"

#include <cmath>

namespace pairbench {
namespace {

constexpr size_t mostPoints = 300;
constexpr size_t mostBands = 2000; // more would be thinner than a pixel

struct Scale {
    double low;
    double high;
    double from;
    double to;

    double operator()(double value) const {
        return from + (std::clamp(value, low, high) - low) / (high - low) * (to - from);
    }

    std::vector<double> ticks(int count, double leastStep = 0) const {
        const double step = roundStep(std::max((high - low) / count, leastStep));
        std::vector<double> values;
        for (auto index = static_cast<qint64>(std::ceil(low / step));
             static_cast<double>(index) * step <= high; ++index)
            values.push_back(static_cast<double>(index) * step);
        return values;
    }
};

double percentOf(double ratio) {
    return std::min((ratio - 1) * 100, 1e6);
}

Scale paddedScale(const std::vector<double>& percents, double from, double to) {
    const double low = std::min(std::ranges::min(percents), -0.5);
    const double high = std::max(std::ranges::max(percents), 0.5);
    return {low - (high - low) / 15, high + (high - low) / 15, from, to};
}

class Svg {
public:
    Svg(int width, double height, const QString& name)
        : m_text(QString(R"(<svg viewBox="0 0 %1 %2" width="%1" role="img" aria-label=")")
                     .arg(width)
                     .arg(height) +
                 name.toHtmlEscaped() + "\">") {}

    void line(double x1, double y1, double x2, double y2, const QString& style) {
        add("line", {{"x1", x1}, {"y1", y1}, {"x2", x2}, {"y2", y2}}, style, {});
    }
    void text(double x, double y, const QString& text, const QString& anchor) {
        add("text", {{"x", x}, {"y", y}}, anchor, text.toHtmlEscaped());
    }
    void marker(double x, double y, bool isRound, const QString& style, const QString& tip) {
        add("rect", {{"x", x - 4}, {"y", y - 4}, {"width", 8}, {"height", 8}, {"rx", isRound ? 4 : 0}}, style,
            "<title>" + tip.toHtmlEscaped() + "</title>");
    }
    void band(double left, double right, double top, double bottom, const QString& style,
              const QString& tip) {
        add("rect",
            {{"x", left}, {"y", top}, {"width", std::max(right - left, 0.3)}, {"height", bottom - top}},
            style, "<title>" + tip.toHtmlEscaped() + "</title>");
    }
    void path(const QString& steps) { m_text += R"(<path class="trace" d=")" + steps + "\"/>"; }
    void valueAxis(const Scale& y, double left, double right) {
        for (const double tick : y.ticks(4)) {
            line(left, y(tick), right, y(tick), "grid");
            text(left - 6, y(tick) + 4, QString::number(tick) + '%', "end");
        }
    }
    QString finish() const { return m_text + "</svg>"; }

private:
    void add(const QString& tag, std::initializer_list<std::pair<const char*, double>> numbers,
             const QString& style, const QString& content) {
        m_text += '<' + tag + " class=\"" + style + '"';
        for (const auto& [name, value] : numbers)
            m_text += QString(R"( %1="%2")").arg(name).arg(value, 0, 'f', 1);
        m_text += '>' + content + "</" + tag + '>';
    }

    QString m_text;
};

} // namespace

QString intervalSvg(const PresentedRow& row, const IntervalScale& scale) {
    if (!row.costRatio && !row.interval)
        return {};
    const auto x = [&](double ratio) { return 6 + 168 * scale.placeOf(ratio); };
    Svg svg(180, 20, row.change.english());
    svg.line(x(1), 0, x(1), 20, "zero");
    if (row.limit)
        svg.line(x(*row.limit), 0, x(*row.limit), 20, "limit");
    if (row.interval)
        svg.line(x(row.interval->low), 10, x(row.interval->high), 10, "interval " + nameOf(row.tone));
    if (row.costRatio)
        svg.marker(x(*row.costRatio), 10, true, nameOf(row.tone), row.change.english());
    return svg.finish();
}

QString pairsSvg(const ResultRow& row) {
    const std::vector<ResultRow::Point> ratios = row.points();
    std::vector<double> percents{percentOf(row.wording().valueRatio(row.limit().value_or(1)))};
    for (const ResultRow::Point& point : ratios)
        percents.push_back(percentOf(point.ratio.value_or(1)));
    if (ratios.size() < 2)
        return {};
    const Scale x{0.5, static_cast<double>(ratios.size()) + 0.5, 60, 460};
    const Scale y = paddedScale(percents, 150, 6);
    Svg svg(470, 172, row.label());
    svg.valueAxis(y, x.from, x.to);
    for (const double tick : x.ticks(8, 1))
        svg.text(x(tick), 166, QString::number(tick), "middle");
    svg.line(x.from, y(0), x.to, y(0), "zero");
    if (row.limit())
        svg.line(x.from, y(percents.front()), x.to, y(percents.front()), "limit");
    for (size_t pair = 0; pair < ratios.size(); pair += (ratios.size() / mostPoints + 1) | 1U) {
        const auto& [round, ratio, subjectWentFirst] = ratios[pair];
        if (ratio)
            svg.marker(x(static_cast<double>(pair + 1)), y(percents[pair + 1]), !subjectWentFirst,
                       subjectWentFirst ? "arm1" : "arm0",
                       QString::number(round + 1) + ": " + formatChange(*ratio));
    }
    return svg.finish();
}

QString loadSvg(const std::vector<DeviceSample>& samples, const QString& device,
                const std::vector<JournalRun>& runs, const Lineup& arms) {
    if (samples.size() < 2 || samples.back().time <= samples.front().time)
        return {};
    const double start = samples.front().time;
    const Scale x{0, samples.back().time - start, 60, 930};
    const Scale y{0, 100, 110, 8};
    QString steps;
    bool inGap = true;
    for (const DeviceSample& sample : samples) {
        const SensorReading& busy = sample[Sensor::Busy];
        if (sample.device != device)
            continue;
        if (busy)
            steps += QString("%1%2 %3")
                         .arg(inGap ? 'M' : 'L')
                         .arg(x(sample.time - start), 0, 'f', 1)
                         .arg(y(*busy), 0, 'f', 1);
        inGap = !busy;
    }
    Svg svg(960, 132, device);
    for (const JournalRun& run : runs) {
        if (run.device == device && runs.size() <= mostBands)
            svg.band(x(run.started - start), x(run.started + run.seconds - start), y.to, y.from,
                     "band " + (run.counts ? armStyle(arms, run.slot.arm) : "measured"),
                     describeRun(run.workload, run.slot).english());
    }
    svg.valueAxis(y, x.from, x.to);
    for (const double tick : x.ticks(8))
        svg.text(x(tick), 126, QString::number(tick) + " s", "middle");
    svg.path(steps);
    return steps.isEmpty() ? QString() : svg.finish();
}

QString armStyle(const Lineup& arms, const Arm& arm) {
    constexpr int colours = 6;
    return "arm" + QString::number(arms.indexOf(arm) % colours);
}

} // namespace pairbench

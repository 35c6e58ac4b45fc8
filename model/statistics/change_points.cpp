#include "model/statistics/change_points.h"

#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <algorithm>
#include <cmath>

namespace pairbench {

namespace {

constexpr size_t shortestSegment = 2;
constexpr double penaltyPerLogCount = 3;
constexpr double falseStepRisk = 0.03;
constexpr double spikeDeviations = 3.5;
constexpr double placeCritical = 7.35; // 95% for the likelihood ratio of a change's place (Siegmund, 1988)

class Segments {
public:
    explicit Segments(const std::vector<double>& values) : m_origin(values.front()) {
        for (const double value : values) {
            m_sums.push_back(m_sums.back() + value - m_origin);
            m_squares.push_back(m_squares.back() + (value - m_origin) * (value - m_origin));
        }
    }

    size_t size() const { return m_sums.size() - 1; }
    double level(size_t from, size_t to) const {
        return m_origin + (m_sums[to] - m_sums[from]) / static_cast<double>(to - from);
    }
    double cost(size_t from, size_t to) const {
        const double sum = m_sums[to] - m_sums[from];
        return std::max(m_squares[to] - m_squares[from] - sum * sum / static_cast<double>(to - from), 0.0);
    }

private:
    double m_origin;
    std::vector<double> m_sums{0};
    std::vector<double> m_squares{0};
};

// From neighbours, so that the steps themselves hardly count.
double noiseOf(const std::vector<double>& values) {
    constexpr double medianGapOfNormal = 0.954;
    std::vector<double> gaps;
    for (size_t index = 1; index < values.size(); ++index)
        gaps.push_back(std::abs(values[index] - values[index - 1]));
    return median(gaps) / medianGapOfNormal;
}

// In place, so that a sound value between two spikes is not taken for the spike.
void flattenSpikes(std::vector<double>& values, double noise) {
    for (size_t index = 0; index < values.size(); ++index) {
        const size_t first = std::clamp<size_t>(index, 1, values.size() - 2) - 1;
        const double usual = median({values[first], values[first + 1], values[first + 2]});
        if (std::abs(values[index] - usual) > spikeDeviations * noise)
            values[index] = usual;
    }
}

/// The borders of the segments, from 0 to the series' size.
std::vector<size_t> partition(const Segments& series, double penalty) {
    std::vector<double> best(series.size() + 1, 0);
    std::vector<size_t> previous(series.size() + 1, 0);
    std::vector<size_t> starts{0};
    for (size_t end = shortestSegment; end <= series.size(); ++end) {
        if (end >= 2 * shortestSegment)
            starts.push_back(end - shortestSegment);
        const auto total = [&](size_t start) { return best[start] + series.cost(start, end); };
        previous[end] = std::ranges::min(starts, {}, total);
        best[end] = total(previous[end]) + penalty;
        // Judged one value back, since a segment cannot start at `end` for the next.
        std::erase_if(starts, [&](size_t start) {
            return end > shortestSegment && start + 1 < end &&
                   best[start] + series.cost(start, end - 1) > best[end - 1];
        });
        if (starts.empty())
            starts.push_back(previous[end]);
    }
    std::vector<size_t> borders{series.size()};
    while (borders.front() > 0)
        borders.insert(borders.begin(), previous[borders.front()]);
    return borders;
}

double varianceWithin(const Segments& series, const std::vector<size_t>& borders, double floor) {
    double squares = 0;
    for (size_t index = 1; index < borders.size(); ++index)
        squares += series.cost(borders[index - 1], borders[index]);
    return std::max(squares / static_cast<double>(series.size() + 1 - borders.size()), floor * floor);
}

// The weakest goes first, which may strengthen its neighbours.
void dropDoubtful(const Segments& series, std::vector<size_t>& borders, double leastShift, double floor) {
    while (borders.size() > 2) {
        const double variance = varianceWithin(series, borders, floor);
        const double critical = studentCritical(static_cast<int>(series.size() + 1 - borders.size()),
                                                falseStepRisk / 2 / static_cast<double>(series.size() - 3));
        std::pair<double, size_t> weakest{1, 0};
        for (size_t index = 1; index + 1 < borders.size(); ++index) {
            const size_t from = borders[index - 1];
            const size_t at = borders[index];
            const size_t to = borders[index + 1];
            const double error =
                std::sqrt(variance * (1 / static_cast<double>(at - from) + 1 / static_cast<double>(to - at)));
            weakest = std::min(weakest, {std::abs(series.level(at, to) - series.level(from, at)) /
                                             std::max(critical * error, leastShift),
                                         index});
        }
        if (weakest.second == 0)
            return;
        borders.erase(borders.begin() + static_cast<ptrdiff_t>(weakest.second));
    }
}

} // namespace

std::vector<ChangePoint> findChangePoints(std::vector<double> values, double leastShift) {
    if (values.size() < 2 * shortestSegment)
        return {};
    const double floor = leastShift / 20; // values that repeat exactly have no noise to go by
    const double noise = std::max(noiseOf(values), floor);
    flattenSpikes(values, noise);
    const Segments series(values);
    std::vector<size_t> borders =
        partition(series, penaltyPerLogCount * std::log(values.size()) * noise * noise);
    dropDoubtful(series, borders, leastShift, floor);

    const double variance = varianceWithin(series, borders, floor);
    std::vector<ChangePoint> points;
    for (size_t index = 1; index + 1 < borders.size(); ++index) {
        const size_t from = borders[index - 1];
        const size_t at = borders[index];
        const size_t to = borders[index + 1];
        ChangePoint point{at, at, at, series.level(from, at), series.level(at, to)};
        const auto costAt = [&](size_t place) { return series.cost(from, place) + series.cost(place, to); };
        for (size_t place = from + 1; place < to; ++place) {
            if (costAt(place) <= costAt(at) + placeCritical * variance) {
                point.earliest = std::min(point.earliest, place);
                point.latest = std::max(point.latest, place);
            }
        }
        points.push_back(point);
    }
    return points;
}

} // namespace pairbench

#include "model/statistics/descriptive.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace pairbench {
namespace {

// The rank-th smallest (from 1) of the sums sorted[i] + sorted[j] with i <= j, without listing them.
double pairSumOfRank(std::span<const double> sorted, int64_t rank) {
    double low = sorted.front() * 2;
    double high = sorted.back() * 2;
    while (low < high) {
        const double middle = std::min(std::midpoint(low, high), std::nextafter(high, low));
        int64_t atMostMiddle = 0;
        double largestBelow = low;
        double smallestAbove = high;
        int64_t partner = std::ssize(sorted) - 1;
        for (int64_t index = 0; index < std::ssize(sorted); ++index) {
            while (partner >= 0 && sorted[index] + sorted[partner] > middle)
                smallestAbove = std::min(smallestAbove, sorted[index] + sorted[partner--]);
            if (partner < index) {
                smallestAbove = std::min(smallestAbove, sorted[index] * 2);
                break;
            }
            atMostMiddle += partner - index + 1;
            largestBelow = std::max(largestBelow, sorted[index] + sorted[partner]);
            if (partner + 1 < std::ssize(sorted))
                smallestAbove = std::min(smallestAbove, sorted[index] + sorted[partner + 1]);
        }
        if (atMostMiddle >= rank)
            high = largestBelow;
        else
            low = smallestAbove;
    }
    return low;
}

} // namespace

double mean(std::span<const double> values) {
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

double median(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return values.size() % 2 == 1 ? *middle
                                  : std::midpoint(*std::max_element(values.begin(), middle), *middle);
}

double quantile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    const double place = share * static_cast<double>(values.size() - 1);
    const auto below = static_cast<size_t>(place);
    return std::lerp(values[below], values[std::min(below + 1, values.size() - 1)],
                     place - std::floor(place));
}

double sumOfSquares(std::span<const double> values) {
    const double centre = mean(values);
    double sum = 0;
    for (const double value : values)
        sum += (value - centre) * (value - centre);
    return sum;
}

double robustSpread(std::span<const double> values) {
    std::vector<double> distances(values.begin(), values.end());
    const double centre = median(distances);
    for (double& distance : distances)
        distance = std::abs(distance - centre);
    constexpr double normalScale = 1.4826;
    return normalScale * median(std::move(distances));
}

double hodgesLehmann(std::span<const double> sorted) {
    const int64_t sums = std::ssize(sorted) * (std::ssize(sorted) + 1) / 2;
    const double upper = pairSumOfRank(sorted, sums / 2 + 1);
    return (upper + (sums % 2 == 1 ? upper : pairSumOfRank(sorted, sums / 2))) / 4;
}

std::vector<double> marked(std::span<const double> values, const std::vector<bool>& marks, bool wanted) {
    std::vector<double> chosen;
    for (size_t index = 0; index < values.size(); ++index) {
        if (marks[index] == wanted)
            chosen.push_back(values[index]);
    }
    return chosen;
}

} // namespace pairbench

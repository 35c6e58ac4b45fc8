#include "views/timeline/trace.h"

#include <algorithm>
#include <utility>

namespace pairbench {
namespace {

constexpr size_t mostKept = 16'384;
constexpr size_t mostDrawn = 600;

} // namespace

void Trace::Bucket::absorb(const Bucket& later) {
    if (later.hasValue)
        *this = {time, hasValue ? std::min(low, later.low) : later.low,
                 hasValue ? std::max(high, later.high) : later.high, true};
}

void Trace::add(double time, std::optional<double> value) {
    m_highest = std::max(m_highest, value);
    const Bucket single{time, value.value_or(0), value.value_or(0), value.has_value()};
    if (!m_buckets.empty() && m_inLast < m_perBucket) {
        m_buckets.back().absorb(single);
        ++m_inLast;
        return;
    }
    if (m_buckets.size() == mostKept) {
        for (size_t index = 0; index < mostKept / 2; ++index) {
            m_buckets[index] = m_buckets[2 * index];
            m_buckets[index].absorb(m_buckets[2 * index + 1]);
        }
        m_buckets.resize(mostKept / 2);
        m_perBucket *= 2;
    }
    m_buckets.push_back(single);
    m_inLast = 1;
}

size_t Trace::indexAt(double time) const {
    const auto after = std::ranges::upper_bound(m_buckets, time, {}, &Bucket::time);
    return std::max<ptrdiff_t>(after - m_buckets.begin() - 1, 0);
}

std::optional<double> Trace::valueAt(double time) const {
    return m_buckets.empty() || !m_buckets[indexAt(time)].hasValue
               ? std::nullopt
               : std::optional(m_buckets[indexAt(time)].high);
}

std::vector<Trace::Bar> Trace::bars(double from, double to) const {
    const size_t first = indexAt(from);
    const size_t end = std::min(indexAt(to) + 2, m_buckets.size());
    // A power of two, so that the line does not shimmer as it grows.
    size_t stride = 1;
    while ((end - first) / stride >= mostDrawn)
        stride *= 2;
    std::vector<Bar> bars;
    const double longest =
        2.0 * m_perBucket * static_cast<double>(stride); // beyond that, sampling had stopped
    for (size_t start = first - first % stride; start < end; start += stride) {
        Bucket bucket = m_buckets[start];
        for (size_t index = start + 1; index < std::min(start + stride, end); ++index)
            bucket.absorb(m_buckets[index]);
        const double until = m_buckets[std::min(start + stride, end) - 1].time;
        const double since = m_buckets[start > 0 ? start - 1 : 0].time;
        if (bucket.hasValue)
            bars.push_back({until - since > longest ? bucket.time : since, until, bucket.low, bucket.high});
    }
    return bars;
}

} // namespace pairbench

#include "views/run/trace.h"

namespace pairbench {
namespace {

constexpr size_t mostBuckets = 600;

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
    if (m_buckets.size() == mostBuckets) {
        for (size_t index = 0; index < mostBuckets / 2; ++index) {
            m_buckets[index] = m_buckets[2 * index];
            m_buckets[index].absorb(m_buckets[2 * index + 1]);
        }
        m_buckets.resize(mostBuckets / 2);
        m_perBucket *= 2;
    }
    m_buckets.push_back(single);
    m_inLast = 1;
}

QList<QList<QPointF>> Trace::segments() const {
    QList<QList<QPointF>> segments;
    bool inGap = true;
    for (const Bucket& bucket : m_buckets) {
        if (std::exchange(inGap, !bucket.hasValue) && bucket.hasValue)
            segments.emplace_back();
        if (bucket.hasValue)
            segments.back() << QPointF(bucket.time, bucket.low);
        if (bucket.hasValue && bucket.high > bucket.low)
            segments.back() << QPointF(bucket.time, bucket.high);
    }
    return segments;
}

} // namespace pairbench

#pragma once

#include <cstddef>
#include <optional>
#include <vector>

namespace pairbench {

/// One sensor's readings for a chart. As they grow they merge into buckets that keep their extremes, so a
/// campaign of hours costs no more to draw than one of a minute.
class Trace {
public:
    void add(double time, std::optional<double> value);

    /// A reading stands for the time since the one before it.
    struct Bar {
        double from = 0;
        double to = 0;
        double low = 0;
        double high = 0;
    };
    /// Some hundred at most. A gap has none.
    std::vector<Bar> bars(double from = 0, double to = 1e18) const;
    std::optional<double> valueAt(double time) const;
    std::optional<double> highest() const { return m_highest; }

private:
    struct Bucket {
        double time = 0;
        double low = 0;
        double high = 0;
        bool hasValue = false;

        void absorb(const Bucket& later);
    };

    size_t indexAt(double time) const;

    std::vector<Bucket> m_buckets;
    int m_perBucket = 1;
    int m_inLast = 0;
    std::optional<double> m_highest;
};

} // namespace pairbench

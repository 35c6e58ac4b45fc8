#pragma once

#include "model/profile/profile.h"
#include "model/verdict/summary.h"

namespace pairbench {

/// A cost under both arms: each is the mean of the profiled runs.
struct CostChange {
    QString name;
    double before = 0;
    double after = 0;
    Interval interval{}; // of the difference
    bool standsOut = false;

    double difference() const { return after - before; }
};

/// A frame of the flame graph, with all that it called.
struct FlameFrame : CostChange {
    int depth = 0;
    double left = 0; // this and the width are shares of the whole graph
    double width = 0;
};

/// Where the difference between two arms lies.
struct Explanation {
    enum class Answer { Function, Spread, Nothing, Waiting, Gpu, Stalls };

    QString tool;
    QString unit;
    QString workload;
    MetricKey metric;
    Contrast arms;
    int pairs = 0;
    Answer answer = Answer::Nothing;
    CostChange whole{};
    std::vector<CostChange> rows{};  // the largest difference first
    std::vector<FlameFrame> flame{}; // each frame before those that it called
    QStringList notes{};             // in English
    QString folder{};                // of the raw profiles; not stored

    /// Null when none stands out.
    const CostChange* culprit() const;
    /// Of the whole difference; empty when there is none.
    std::optional<double> shareOf(const CostChange& row) const;
};
constexpr auto namesOf(Explanation::Answer) {
    return std::array{"function", "spread", "nothing", "waiting", "gpu", "stalls"};
}

/// The reference's profile, and the other arm's.
using ProfilePair = std::array<Profile, 2>;

/// Fills in the whole, the rows, the flame graph, and an answer by the profiles alone. It needs two pairs.
void compareProfiles(const std::vector<ProfilePair>& pairs, Explanation& explanation);

} // namespace pairbench

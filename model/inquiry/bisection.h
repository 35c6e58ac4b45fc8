#pragma once

#include "model/verdict/summary.h"

namespace pairbench {

/// One paired campaign of a bisection, or the attempt at one.
struct BisectStep {
    enum class Purpose { Ends, Search, Recheck, Confirm };
    enum class Answer { Pending, Good, Bad, Skipped, Undecided };

    Purpose purpose = Purpose::Search;
    Commit baseline;
    Commit commit;
    Answer answer = Answer::Pending;
    QString campaign{}; // empty when the commit could not be built
    QString workload{}; // this and the metric are what the answer rests on
    std::optional<MetricKey> metric{};
    int pairs = 0;
    int runs = 0;
    std::optional<double> costRatio{};
    std::optional<Interval> interval{};
    bool isShownSlower =
        false;      // than its baseline at all, by however little; or faster, where that is sought
    QString note{}; // in English
    bool leansBad = false;
    bool seeksGain = false;
    Better better = Better::Lower;

    /// The cost ratio, turned so that what is sought lies above 1.
    std::optional<double> size() const {
        return costRatio && seeksGain ? std::optional(1 / *costRatio) : costRatio;
    }

    /// In the search, a commit too near the middle to decide goes with the side that it leans to.
    Answer side() const {
        return answer != Answer::Undecided ? answer : leansBad ? Answer::Bad : Answer::Good;
    }
};
constexpr auto namesOf(BisectStep::Purpose) {
    return std::array{"ends", "search", "recheck", "confirm"};
}
constexpr auto namesOf(BisectStep::Answer) {
    return std::array{"pending", "good", "bad", "skipped", "undecided"};
}

struct Bisection {
    enum class Result { Unfinished, Declined, Found, Range, Unconfirmed };

    Commit good;
    Commit bad;
    std::vector<BisectStep> steps{};
    Result result = Result::Unfinished;
    std::vector<Commit> range{};          // all that may be the culprit, oldest first
    std::optional<size_t> confirmation{}; // the step that held the range against its parent
    bool seeksGain = false;
    // For those who watch it; none of these is stored.
    Interval left{0, 1}; // the share of the commits in which it is still looking
    int commitsLeft = 0;
    QString culprit{}; // its author and the files that it changed, as git prints them

    /// How much of the change between the ends the range accounts for; 1 is all of it.
    struct Share {
        double estimate = 0;
        Interval interval;
    };
    /// Empty unless both changes are known well enough to bound it.
    std::optional<Share> explains() const;
    int runs() const;
};
constexpr auto namesOf(Bisection::Result) {
    return std::array{"unfinished", "declined", "found", "range", "unconfirmed"};
}

Json toJson(const Bisection& bisection);
/// Throws std::exception on a key that is absent or of the wrong type.
BisectStep bisectStepFromJson(const Json& json);

} // namespace pairbench

#pragma once

#include "model/core/arm.h"
#include "model/core/measurement.h"
#include "model/core/names.h"

namespace pairbench {

/// Reasons say why a verdict is not `accepted`; caveats say what weakens a number. The comments list
/// the members of Finding that each one uses.
enum class FindingCode {
    LimitMissed,         // size: cost ratio; limit
    NotConsistent,       // count: faster pairs; total
    TooFewPairs,         // count: pairs; total: the least
    Undecided,           // limit, and the advice below
    Unfinished,          // count: pairs
    RunFailed,           // arm; count: pair; detail
    InvalidTiming,       // arm; count: pair; detail
    CheckFailed,         // arm; count: pair; detail
    OutputsDiffer,       // detail: file; other: where it passed the tolerance
    OutputsUnstable,     // the same, and arm
    CaseMissing,         // arm; count: pairs without it; total
    UnitsDiffer,         // detail: the two units
    EntryMatchesNothing, // detail: the entry
    BuildChanged,        // arm; detail: files
    DeviceBusy,          // arm; count: pair; detail
    AlwaysDisturbed,     // count: attempts; detail: by whom
    AlwaysThrottled,     // count: attempts
    WrongLibrary,        // arm; detail: what was loaded; other: what was saved
    EvidenceRefused,     // other: the contract's words; detail
    QualityFailed,       // arm; detail: why
    NotExclusive,        // count: runs
    CaseFailed,          // arm; detail: the tool's words
    BaselineCheckFailed, // as CheckFailed
    CoarseClock,         // size: step; limit
    Regression,          // size: cost ratio; limit: 0 where it is only a caveat; detail: the baseline
    UnclearRegression,   // the same
    NotComparable,       // detail: why; other: the baseline
    PinGone,             // detail: the campaign; a caveat unless the sweep is gated
    NoClearBest,         // detail: those that may be; limit; count: further rounds
    NothingRanked,
    RoseFromZero,   // size: the value; limit: the reference's; detail: their unit
    AboveMax,       // arm; size: the value; limit; detail: their unit
    BelowMin,       // the same
    ValueUndecided, // the same, and the advice below
    Skipped,        // detail: the workload that failed

    IntervalHoldsLimit, // limit
    Drift,              // size
    OrderEffect,        // size
    SlowFirstPair,      // size
    Outliers,           // count; size
    OneArmOutliers,     // arm; count; size
    TwoModes,           // arm; size
    CoarseValues,       // size: step
    ConstantValues,
    SameBuild,
    PrecisionMissed,    // size: half-width; limit: the wanted one
    NoOutputs,          // detail: patterns
    LogTruncated,       // count: runs
    Leftovers,          // count: runs
    PairsRepeated,      // count: attempts; detail: the latest cause
    DisturbedRuns,      // count: runs; detail: by whom
    ExclusivityUnknown, // count: runs; detail: why
    IdleAttested,
    Throttled,     // arm, or none for several; count: runs; detail: those of each arm
    PowerCapped,   // arm
    NoGpuActivity, // arm; count: runs
    GpuUnobserved,
    ShadowedLibrary, // as WrongLibrary
    SeveralDevices,  // detail
    LaxGate,         // limit: the plan's, or 0 for none; size: the contract's
    CasesLeftOut,    // count; detail: the first few
    MeasuredAgain,   // count: repeats that were measured; total: attempts; size: the allowed drift
    RepeatsFailed,   // total: attempts; detail: the latest cause
    TooGood,         // size: cost ratio
    NoPin,           // detail: the plan whose pin was passed over, if any
    BuiltElsewhere,  // detail: the processor that built it; other: the one that ran it
    Wandering,       // size
    RiskRaised,      // size: the risk now
    Background,      // count: runs; detail: whose
    ExitIgnored,     // count: runs; detail: the latest code
    OutputsVouchedFor,
    ServersKept,
    OneCpu,
};

constexpr auto namesOf(FindingCode) {
    return std::array{"limit_missed",
                      "not_consistent",
                      "too_few_pairs",
                      "undecided",
                      "unfinished",
                      "run_failed",
                      "invalid_timing",
                      "check_failed",
                      "outputs_differ",
                      "outputs_unstable",
                      "case_missing",
                      "units_differ",
                      "entry_matches_nothing",
                      "build_changed",
                      "device_busy",
                      "disturbed",
                      "throttled",
                      "wrong_library",
                      "evidence_refused",
                      "quality_failed",
                      "not_exclusive",
                      "case_failed",
                      "baseline_check_failed",
                      "coarse_clock",
                      "regression",
                      "unclear_regression",
                      "not_comparable",
                      "pin_gone",
                      "no_clear_best",
                      "nothing_ranked",
                      "rose_from_zero",
                      "above_max",
                      "below_min",
                      "value_undecided",
                      "skipped",
                      "interval_holds_limit",
                      "drift",
                      "order_effect",
                      "slow_first_pair",
                      "outliers",
                      "one_arm_outliers",
                      "two_modes",
                      "coarse_values",
                      "constant_values",
                      "same_build",
                      "precision_missed",
                      "no_outputs",
                      "log_truncated",
                      "leftover_processes",
                      "pairs_repeated",
                      "disturbed_runs",
                      "exclusivity_unknown",
                      "idle_attested",
                      "throttled_runs",
                      "power_capped",
                      "no_gpu_activity",
                      "gpu_unobserved",
                      "shadowed_library",
                      "several_devices",
                      "lax_gate",
                      "cases_left_out",
                      "measured_again",
                      "repeats_failed",
                      "too_good",
                      "no_pin",
                      "built_elsewhere",
                      "wandering",
                      "risk_raised",
                      "background_load",
                      "exit_ignored",
                      "outputs_vouched_for",
                      "servers_kept",
                      "one_cpu"};
}

/// A reason or a caveat, as data. report/finding_wording words it.
struct Finding {
    FindingCode code;
    std::optional<MetricKey> metric{};
    Arm arm{};
    double size = 0; // a ratio: 1.06 is 6% more
    double limit = 0;
    int count = 0;
    int total = 0;
    QString detail{};
    QString other{};
    Arm subject{}; // among many arms, the only one that it speaks against

    // For what is undecided, `count` is the further pairs that it should take, and `total` those that it has.
    double seconds = 0; // of the further ones
    QString command{};  // that adds them; empty when they are too many, or cannot be added
    double bound = 0;   // the cost ratio that it is known to be within; 0 for none

    Better better = Better::Lower; // of its metric
    bool lacksPlanFile = false;    // so that no remedy can name a key

    bool concerns(const Arm& one) const { return !subject || subject == one; }
};

using Findings = std::vector<Finding>;

} // namespace pairbench

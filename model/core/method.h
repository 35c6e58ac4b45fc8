#pragma once

namespace pairbench {

/// The rules that read a plan and judge its runs. A campaign keeps the method that it started with, so that a
/// later one never changes its verdict.
struct Method {
    static constexpr int newest = 2;
    int version = newest;

    /// A plan may leave neither a limit's meaning nor a gated metric's direction open.
    bool refusesGuesses() const { return version >= 2; }
    /// No close call before the fifth pair, and no interval narrower than the clock.
    bool guardsIntervals() const { return version >= 2; }
    /// A check that fails on the baseline says nothing against the candidate.
    bool excusesCandidate() const { return version >= 2; }
    /// A fault of the output as a whole counts against every gated case, not only against the workload's
    /// gate.
    bool blocksOnAnyLoss() const { return version >= 2; }
    bool gatesSweeps() const { return version >= 2; }
    /// A secret among a matrix's values stays out of the workloads' ids.
    bool hidesSecretIds() const { return version >= 2; }
    /// A tool's setting in which the arms differ is no part of a case's key.
    bool pairsAcrossSettings() const { return version >= 2; }
    /// Each case has a verdict of its own, which is final; one that the reference lacks is new.
    bool judgesCasesApart() const { return version >= 2; }
    /// Some of the risk is kept for pairs that are added later.
    bool holdsRiskBack() const { return version >= 2; }
    bool countsHeatByArm() const { return version >= 2; }
    /// Campaigns were stored before products of sizes had limits, and must still open.
    int sizeAllowance() const { return version >= 2 ? 1 : 100; }
    bool countsZero() const { return version >= 2; }
};

} // namespace pairbench

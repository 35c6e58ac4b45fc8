#include "model/verdict/pair_bounds.h"

#include "model/core/glob.h"

#include <cmath>

namespace pairbench {
namespace {

// The pairs that the unluckiest of so many cases needs grow with the logarithm of their number.
int boundAmong(double cases, int usual) {
    return static_cast<int>(usual * std::max(1.5 * std::log10(cases), 1.0));
}

} // namespace

PairBounds::PairBounds(const Evidence& evidence)
    : m_extension(evidence.isExtended() ? &evidence.tally.extensions.back() : nullptr),
      m_most(evidence.pairPolicy().most) {
    const auto& [plan, workload, tally] = evidence;
    if (m_extension || plan.pairs.mostIsWritten || !plan.judgesCasesApart() || tally.pairs < m_most)
        return;
    double cases = 0;
    double spent = 0;
    for (const Series& series : tally.series) {
        cases += evidence.isGated(series) ? 1 : 0;
        spent += evidence.isGated(series) ? series.pairs : 0;
    }
    // Workloads run apart, so one cannot know what the others have saved.
    const auto workloads = static_cast<double>(plan.workloads.size());
    if (spent < cases * boundAmong(workloads, m_most))
        m_most = std::max(m_most, std::min(boundAmong(cases * workloads, m_most), mostLooks));
}

bool PairBounds::allowMore(const Series& series) const {
    if (!m_extension)
        return series.pairs < m_most;
    return series.pairs - series.pairsBeforeExtension < m_extension->pairs && series.pairs < mostLooks &&
           matchesGlob(m_extension->caseGlob, series.key.caseName);
}

} // namespace pairbench

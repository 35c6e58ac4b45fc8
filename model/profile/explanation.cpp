#include "model/profile/explanation.h"

#include "model/statistics/descriptive.h"
#include "model/statistics/distributions.h"

#include <ranges>

namespace pairbench {
namespace {

// Of naming any function of identical builds. Below 5%, since costs are not quite normal.
constexpr double namingRisk = 0.025;
// Counted instructions differ a little with a path's length, and without any scatter.
constexpr double leastNamedShare = 0.005;
constexpr double leastListedShare = 0.001;
constexpr size_t mostListedRows = 1000;
constexpr size_t mostFlameFrames = 3000;
constexpr qsizetype deepestFrame = 48;

/// One cost in each profiled run.
struct RunCosts {
    std::array<std::vector<double>, 2> ofArm;

    void add(size_t pair, size_t arm, double cost, size_t pairs) {
        for (std::vector<double>& costs : ofArm)
            costs.resize(pairs);
        ofArm.at(arm)[pair] += cost;
    }
    double larger() const { return ofArm[0].empty() ? 0 : std::max(mean(ofArm[0]), mean(ofArm[1])); }
};

struct CallNode {
    RunCosts own;
    RunCosts withCallees;
    std::map<QString, CallNode> callees;
    double width = 0; // wide enough for either arm, so that what is new or has vanished shows
};

class CostJudge {
public:
    CostJudge(double grain, double whole, size_t claims, size_t pairs)
        : m_grain(grain),
          m_least(whole * leastNamedShare),
          m_critical(studentCritical(static_cast<int>(pairs) - 1,
                                     namingRisk / 2 / static_cast<double>(std::max<size_t>(claims, 1)))) {}

    CostChange judge(const QString& name, const RunCosts& costs) const {
        CostChange change{name, mean(costs.ofArm[0]), mean(costs.ofArm[1])};
        std::vector<double> differences(costs.ofArm[0].size());
        std::ranges::transform(costs.ofArm[1], costs.ofArm[0], differences.begin(), std::minus());
        const auto pairs = static_cast<double>(differences.size());
        // A few samples may agree by chance, but scatter at least as counts do.
        const double variance =
            std::max(sumOfSquares(differences) / (pairs - 1), m_grain * (change.before + change.after) / 2);
        const double reach = m_critical * std::sqrt(variance / pairs);
        change.interval = {change.difference() - reach, change.difference() + reach};
        change.standsOut = !change.interval.contains(0) && std::abs(change.difference()) >= m_least;
        return change;
    }

private:
    double m_grain;
    double m_least;
    double m_critical;
};

void measureWidths(CallNode& node, std::vector<double>& widths) {
    node.width = node.own.larger();
    for (auto& [name, callee] : node.callees) {
        measureWidths(callee, widths);
        node.width += callee.width;
    }
    widths.push_back(node.width);
}

struct FlameLayout {
    CostJudge judge;
    double whole;
    double narrowest;
    std::vector<FlameFrame>& frames;

    void place(const QString& name, const CallNode& node, int depth, double left) const {
        frames.push_back({judge.judge(name, node.withCallees), depth, left / whole, node.width / whole});
        for (const auto& [calleeName, callee] : node.callees) {
            if (callee.width > narrowest)
                place(calleeName, callee, depth + 1, left);
            left += callee.width;
        }
    }
};

} // namespace

const CostChange* Explanation::culprit() const {
    const auto explains = [this](const CostChange& row) {
        return row.standsOut && (!whole.standsOut || row.difference() * whole.difference() > 0);
    };
    const auto found = std::ranges::find_if(rows, explains);
    return found == rows.end() ? nullptr : &*found;
}

std::optional<double> Explanation::shareOf(const CostChange& row) const {
    return whole.difference() == 0 ? std::nullopt : std::optional(row.difference() / whole.difference());
}

void compareProfiles(const std::vector<ProfilePair>& pairs, Explanation& explanation) {
    std::map<QString, RunCosts> functions;
    CallNode root;
    double grain = 0;
    for (size_t pair = 0; pair < pairs.size(); ++pair) {
        for (size_t arm = 0; const Profile& profile : pairs[pair]) {
            grain = std::max(grain, profile.grain);
            root.withCallees.add(pair, arm, profile.total(), pairs.size());
            for (const auto& [stack, cost] : profile.costs.asKeyValueRange()) {
                functions[stack.back()].add(pair, arm, cost, pairs.size());
                CallNode* node = &root;
                const QStringList drawn =
                    stack.size() > deepestFrame ? stack.first(deepestFrame - 1) + stack.last(1) : stack;
                for (const QString& frame : drawn) {
                    node = &node->callees[frame];
                    node->withCallees.add(pair, arm, cost, pairs.size());
                }
                node->own.add(pair, arm, cost, pairs.size());
            }
            ++arm;
        }
    }
    const double whole = root.withCallees.larger();
    const auto claims = [&](const auto& sizes) { // only those that are large enough could ever be named
        return static_cast<size_t>(
            std::ranges::count_if(sizes, [&](double size) { return size >= whole * leastNamedShare; }));
    };
    explanation.pairs = static_cast<int>(pairs.size());
    explanation.whole = CostJudge(grain, whole, 1, pairs.size()).judge("all", root.withCallees);
    const CostJudge judge(grain, whole,
                          claims(functions | std::views::values | std::views::transform(&RunCosts::larger)),
                          pairs.size());
    for (const auto& [name, costs] : functions) {
        if (costs.larger() > whole * leastListedShare)
            explanation.rows.push_back(judge.judge(name, costs));
    }
    std::ranges::stable_sort(explanation.rows, std::greater(), [](const CostChange& row) {
        return std::pair(std::abs(row.difference()), row.difference());
    });
    explanation.rows.resize(std::min(explanation.rows.size(), mostListedRows));

    std::vector<double> widths;
    measureWidths(root, widths);
    std::ranges::sort(widths, std::greater());
    const double narrowest = std::max(root.width * leastListedShare,
                                      widths.size() > mostFlameFrames ? widths[mostFlameFrames] : 0);
    if (root.width > 0)
        FlameLayout{{grain, whole, claims(widths), pairs.size()}, root.width, narrowest, explanation.flame}
            .place("all", root, 0, 0);
    using enum Explanation::Answer;
    explanation.answer = explanation.culprit() ? Function : explanation.whole.standsOut ? Spread : Nothing;
}

} // namespace pairbench

#pragma once

#include "model/core/arm.h"

#include <QStringList>

#include <array>

namespace pairbench {

enum class Goal { Gate, Best };

constexpr auto namesOf(Goal) {
    return std::array{"gate", "best"};
}

/// A campaign's arms in the plan's order, and what is asked about them.
class Lineup {
public:
    Lineup() = default;
    Lineup(std::initializer_list<Arm> arms) : Lineup(arms, *arms.begin(), Goal::Gate) {}
    Lineup(std::vector<Arm> arms, Arm against, Goal goal)
        : m_arms(std::move(arms)), m_against(std::move(against)), m_goal(goal) {}

    const std::vector<Arm>& all() const { return m_arms; }
    auto begin() const { return m_arms.begin(); }
    auto end() const { return m_arms.end(); }
    int size() const { return static_cast<int>(m_arms.size()); }
    /// -1 for a stranger.
    int indexOf(const Arm& arm) const;
    QStringList names() const;

    /// The free text that stands for an arm in results; empty for most.
    const QString& titleOf(const Arm& arm) const { return m_titles[arm]; }
    void setTitle(const Arm& arm, const QString& title) { m_titles[arm] = title; }
    Goal goal() const { return m_goal; }
    bool isSweep() const { return size() == 1; }
    bool ranks() const { return m_goal == Goal::Best; }
    /// Whether arms can drop out while others go on, as they cannot in a sweep or a gate on one pair.
    bool isOpenField() const { return size() > 2 || ranks(); }

    // In a sweep, both are its only arm.
    const Arm& against() const { return m_against; }
    /// The first of the arms that are held against it.
    const Arm& subject() const;
    std::vector<Contrast> contrasts() const;

private:
    std::vector<Arm> m_arms;
    Arm m_against;
    Goal m_goal = Goal::Gate;
    PerArm<QString> m_titles;
};

/// The order of a round. In any `arms.size()` rounds from a multiple of that on, every arm has every place
/// once, so that none always meets the warmer machine; in twice as many, each follows each other equally
/// often. `opening` goes first in round 0.
std::vector<Arm> orderOfRound(std::vector<Arm> arms, const Arm& opening, int round);

} // namespace pairbench

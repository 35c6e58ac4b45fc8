#include "model/core/lineup.h"

#include <algorithm>

namespace pairbench {

int Lineup::indexOf(const Arm& arm) const {
    const auto found = std::ranges::find(m_arms, arm);
    return found == m_arms.end() ? -1 : static_cast<int>(found - m_arms.begin());
}

QStringList Lineup::names() const {
    QStringList all;
    for (const Arm& arm : m_arms)
        all << arm.name();
    return all;
}

const Arm& Lineup::subject() const {
    const auto found = std::ranges::find_if(m_arms, [this](const Arm& arm) { return arm != m_against; });
    return found == m_arms.end() ? m_against : *found;
}

std::vector<Contrast> Lineup::contrasts() const {
    std::vector<Contrast> all;
    for (const Arm& arm : m_arms) {
        if (arm != m_against)
            all.push_back({m_against, arm});
    }
    return all;
}

// Williams' design: each row is 0, 1, n−1, 2, n−2, … shifted. With an even count, the row that lies half-way
// on is the reverse, and goes next so that a steady drift cancels at once. An odd count needs the reversed
// rows as well.
std::vector<Arm> orderOfRound(std::vector<Arm> arms, const Arm& opening, int round) {
    std::ranges::rotate(arms, std::ranges::find(arms, opening));
    const int count = static_cast<int>(arms.size());
    const int row = round % count;
    const bool isEven = count % 2 == 0;
    const int shift = isEven ? row / 2 + row % 2 * (count / 2) : row;
    std::vector<Arm> order;
    order.reserve(arms.size());
    for (int place = 0; place < count; ++place)
        order.push_back(arms[((place % 2 == 1 ? (place + 1) / 2 : count - place / 2) + shift) % count]);
    if (!isEven && round / count % 2 == 1)
        std::ranges::reverse(order);
    return order;
}

} // namespace pairbench

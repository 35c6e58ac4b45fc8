#include "model/verdict/standing.h"

namespace pairbench {

void Standing::fail(const Arm& arm) {
    failed.insert(arm);
    std::erase(running, arm);
    for (auto& [metric, race] : races) {
        if (std::erase_if(race.beatenBy, [&](const auto& defeat) { return defeat.second == arm; }) > 0)
            race.isSettled = false;
    }
}

} // namespace pairbench

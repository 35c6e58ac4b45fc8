#include "model/ledger/wait.h"

#include "model/core/stored_wording.h"
#include "model/report/formats.h"

#include <cmath>

namespace pairbench {

Text Wait::outlook() const {
    if (!secondsLeft)
        return Text::tr("It waits for as long as that takes.");
    return (givesUp ? Text::tr("It gives up in %1, and keeps the finished pairs.")
                    : Text::tr("It goes on anyway in %1."))
        .with(formatDuration(std::max(std::ceil(*secondsLeft), 1.0)));
}

Text Wait::describe() const {
    return Text::join({what, outlook()}, " ");
}

Json toJson(const Wait& wait) {
    return {{"number", wait.number},
            {"what", wait.what.english()},
            {"seconds_left", orNull(wait.secondsLeft)},
            {"gives_up", wait.givesUp},
            {"may_skip", wait.maySkip}};
}

Wait waitFromJson(const Json& json) {
    return {json.at("number").get<int>(), reworded(textAt(json, "what")),
            optionalAt<double>(json, "seconds_left"), json.at("gives_up").get<bool>(),
            json.at("may_skip").get<bool>()};
}

} // namespace pairbench

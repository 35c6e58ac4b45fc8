#pragma once

#include "model/core/json.h"

namespace pairbench {

/// Something that holds a campaign up at this moment.
struct Wait {
    int number = 0; // the same for as long as it lasts
    Text what;
    std::optional<double> secondsLeft{}; // empty when it has no end of its own
    bool givesUp = true;                 // else the campaign then goes on regardless
    bool maySkip = true;

    /// With what happens when.
    Text describe() const;
    Text outlook() const;
};

using Waits = std::vector<Wait>;

Json toJson(const Wait& wait);
/// Throws Json::exception on a key of the wrong type.
Wait waitFromJson(const Json& json);

} // namespace pairbench

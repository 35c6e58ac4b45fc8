#pragma once

#include "model/core/text.h"

#include <expected>

namespace pairbench {

/// Something that went wrong, with its place as far as that is known.
struct Problem {
    Text message;
    QString file{};
    int line = 0;    // from 1; 0 when unknown
    QString field{}; // such as workloads[2].limit
    QString log{};   // the end of what a failed program printed, on many lines

    /// "file:line: field: message"
    Text describe() const;
};

using Problems = std::vector<Problem>;

template <typename Value>
using Result = std::expected<Value, Problem>;

/// For checks that report every problem at once.
template <typename Value>
using Checked = std::expected<Value, Problems>;

inline std::unexpected<Problem> failure(Text message, QString file = {}, int line = 0) {
    return std::unexpected(Problem{std::move(message), std::move(file), line});
}

template <typename Value>
Checked<Value> checked(Result<Value> result) {
    if (!result)
        return std::unexpected(Problems{result.error()});
    if constexpr (std::is_void_v<Value>)
        return {};
    else
        return std::move(*result);
}

/// The system's words for an errno value.
QString systemError(int code);

} // namespace pairbench

/// Returns from the enclosing function with the problem of a failed Result.
#define PAIRBENCH_TRY(expression)                                                                            \
    do {                                                                                                     \
        if (auto&& tried = (expression); !tried)                                                             \
            return std::unexpected(tried.error());                                                           \
    } while (false)

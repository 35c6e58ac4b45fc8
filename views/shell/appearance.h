#pragma once

#include "model/core/names.h"

#include <array>

namespace pairbench {

enum class ColorScheme { Desktop, Light, Dark };
constexpr auto namesOf(ColorScheme) {
    return std::array{"desktop", "light", "dark"};
}

ColorScheme savedColorScheme();
/// As it was chosen last.
void applyAppearance();
/// Applies it to the whole program, and remembers it.
void chooseColorScheme(ColorScheme scheme);

} // namespace pairbench

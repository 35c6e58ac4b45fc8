#include "views/widgets/colors.h"

namespace pairbench {
namespace {

struct Shade {
    QRgb onLight;
    QRgb onDark;

    QColor on(const QPalette& palette) const {
        return palette.color(QPalette::Base).lightness() < 128 ? onDark : onLight;
    }
};

constexpr Shade red{0xb3261e, 0xff8a80};
constexpr Shade amber{0x8a5a00, 0xffca5f};
constexpr Shade green{0x17703a, 0x74d99f};
constexpr Shade blue{0x1f68b3, 0x7db8f5};
constexpr Shade orange{0xd96c00, 0xffa552};
constexpr Shade violet{0x7b3fb0, 0xcfa3f5};
constexpr Shade teal{0x00767d, 0x5fd3da};
constexpr Shade pink{0xc2277f, 0xff9ad0};
constexpr Shade olive{0x667000, 0xc9d45a};
constexpr Shade grey{0x5a6068, 0xb4bac2};

} // namespace

QColor verdictColor(Verdict verdict, const QPalette& palette) {
    return std::array{red, violet, amber, green, grey}.at(static_cast<size_t>(verdict)).on(palette);
}

QColor armColor(int arm, const QPalette& palette) {
    constexpr std::array shades{blue, orange, green, violet, pink, teal, olive, red};
    return shades.at(std::max(arm, 0) % shades.size()).on(palette);
}

QColor bandColor(int arm, const QPalette& palette) {
    const QColor tint = armColor(arm, palette);
    const QColor base = palette.color(QPalette::Base);
    const auto mix = [](int front, int back) { return (3 * front + 7 * back) / 10; };
    return {mix(tint.red(), base.red()), mix(tint.green(), base.green()), mix(tint.blue(), base.blue())};
}

QColor withAlpha(QColor color, int alpha) {
    color.setAlpha(alpha);
    return color;
}

} // namespace pairbench

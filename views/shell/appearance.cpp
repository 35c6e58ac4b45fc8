#include "views/shell/appearance.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>

namespace pairbench {
namespace {

constexpr const char* key = "colors";

// Fusion draws a box's outline darker than the window, which on a dark one is no outline.
class OutlinedBoxes : public QProxyStyle {
public:
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const bool isBox = element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck;
        if ((!isBox && element != PE_IndicatorRadioButton) ||
            option->palette.color(QPalette::Window).lightness() >= 128)
            return;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->palette.color(QPalette::PlaceholderText));
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), isBox ? 0 : 100,
                                 isBox ? 0 : 100, Qt::RelativeSize);
        painter->restore();
    }
};

QPalette paletteOf(bool dark) {
    QPalette palette(dark ? QColor(0x3c3f44) : QColor(0xefefef), dark ? QColor(0x2e3136) : QColor(0xefefef));
    const QColor text = dark ? QColor(0xe6e8eb) : QColor(Qt::black);
    const QColor faint = dark ? QColor(0x8f959e) : QColor(0x808080);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::PlaceholderText, faint);
    palette.setColor(QPalette::Base, dark ? QColor(0x1f2125) : QColor(Qt::white));
    palette.setColor(QPalette::AlternateBase, dark ? QColor(0x272a2f) : QColor(0xf7f7f7));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::Highlight, QColor(0x2a70b8));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

} // namespace

ColorScheme savedColorScheme() {
    return fromName<ColorScheme>(QSettings().value(key).toString()).value_or(ColorScheme::Desktop);
}

void applyAppearance() {
    if (!QApplication::style()->inherits("QProxyStyle"))
        QApplication::setStyle(new OutlinedBoxes);
    if (savedColorScheme() != ColorScheme::Desktop)
        chooseColorScheme(savedColorScheme());
}

void chooseColorScheme(ColorScheme scheme) {
    QSettings().setValue(key, nameOf(scheme));
    QPalette palette;
    palette.setResolveMask(0); // with no colour of its own, it is the desktop's
    QApplication::setPalette(scheme == ColorScheme::Desktop ? palette
                                                            : paletteOf(scheme == ColorScheme::Dark));
}

} // namespace pairbench

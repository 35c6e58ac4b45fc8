#include "views/widgets/icons.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QSvgRenderer>

namespace pairbench {
namespace {

class TintedIcon : public QIconEngine {
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State) override {
        static QSvgRenderer shapes(QStringLiteral(":/icons/actions.svg"));
        if (size.isEmpty()) // an editor that has not been laid out yet
            return {};
        QPixmap image(size);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        shapes.render(&painter, m_name, image.rect());
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(image.rect(),
                         QApplication::palette().color(
                             mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
                             mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::WindowText));
        return image;
    }

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

private:
    QString m_name;
};

} // namespace

QIcon actionIcon(const QString& name) {
    return QIcon(new TintedIcon(name));
}

} // namespace pairbench

#include "views/widgets/zoomable_chart.h"

#include "model/core/files.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"

#include <QApplication>
#include <QBuffer>
#include <QDir>
#include <QRubberBand>
#include <QSvgGenerator>
#include <QToolTip>

namespace pairbench {

ZoomableChart::ZoomableChart() : m_band(new QRubberBand(QRubberBand::Rectangle, viewport())) {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys, auto act) {
        QAction* action = addAction(text, keys, this, act);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
    };
    const auto pan = [this](double share) {
        zoomTo({m_shown.low + m_shown.length() * share, m_shown.high + m_shown.length() * share});
    };
    add("zoomIn", tr("Zoom &In"), Qt::Key_Plus, [this] { zoomBy(0.5, (m_shown.low + m_shown.high) / 2); });
    add("zoomOut", tr("Zoom &Out"), Qt::Key_Minus, [this] { zoomBy(2, (m_shown.low + m_shown.high) / 2); });
    add("panLeft", tr("Move &Left"), Qt::Key_Left, [pan] { pan(-0.25); });
    add("panRight", tr("Move &Right"), Qt::Key_Right, [pan] { pan(0.25); });
    add("zoomReset", tr("Show &All"), Qt::Key_0, [this] {
        resetZoom();
        redraw();
    });
    add("savePng", tr("Save as &PNG…"), {}, [this] { chooseAndSave("png"); });
    add("saveSvg", tr("Save as &SVG…"), {}, [this] { chooseAndSave("svg"); });
    setContextMenuPolicy(Qt::ActionsContextMenu);
    setFocusPolicy(Qt::StrongFocus);
    setStatusTip(tr("Drag or Ctrl+wheel to zoom; right-click to show all or to save the chart."));
}

ZoomableChart::Span ZoomableChart::chooseSpan(Span whole, double least) {
    if (m_zoom && std::max(m_zoom->length(), least) >= whole.length())
        m_zoom.reset();
    if (!m_zoom)
        return m_shown = whole;
    const double length = std::max(m_zoom->length(), least);
    const double low =
        std::min(std::max((m_zoom->low + m_zoom->high - length) / 2, whole.low), whole.high - length);
    return m_shown = {low, low + length};
}

double ZoomableChart::valueAt(int x) const {
    const QRectF plot = chart()->plotArea();
    return m_shown.low +
           std::clamp((x - plot.left()) / std::max(plot.width(), 1.0), 0.0, 1.0) * m_shown.length();
}

void ZoomableChart::zoomTo(Span span) {
    m_zoom = span;
    redraw();
}

void ZoomableChart::zoomBy(double factor, double around) {
    zoomTo({around - (around - m_shown.low) * factor, around + (m_shown.high - around) * factor});
}

bool ZoomableChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ChartView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(
        help->globalPos(),
        chart()->plotArea().contains(help->pos()) ? plainToolTip(describeAt(valueAt(help->x()))) : QString(),
        this);
    return true;
}

void ZoomableChart::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && chart()->plotArea().contains(event->pos()))
        m_pressedAt = event->pos().x();
}

void ZoomableChart::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt || std::abs(event->pos().x() - *m_pressedAt) < QApplication::startDragDistance())
        return;
    const QRect plot = chart()->plotArea().toRect();
    m_band->setGeometry(
        QRect(QPoint(*m_pressedAt, plot.top()), QPoint(event->pos().x(), plot.bottom())).normalized() & plot);
    m_band->show();
}

void ZoomableChart::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<int> start = std::exchange(m_pressedAt, std::nullopt);
    const int end = event->pos().x();
    m_band->hide();
    if (start && std::abs(end - *start) < QApplication::startDragDistance())
        activateAt(valueAt(end));
    else if (start)
        zoomTo({valueAt(std::min(*start, end)), valueAt(std::max(*start, end))});
}

void ZoomableChart::wheelEvent(QWheelEvent* event) {
    // The plain wheel scrolls the page that the chart is on.
    event->setAccepted(event->modifiers() == Qt::ControlModifier);
    if (event->isAccepted())
        zoomBy(std::pow(0.8, event->angleDelta().y() / 120.0), valueAt(event->position().toPoint().x()));
}

Result<void> ZoomableChart::save(const QString& path) {
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    const auto draw = [this](QPaintDevice& device) {
        QPainter painter(&device);
        painter.setRenderHint(QPainter::Antialiasing);
        render(&painter);
    };
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator drawing;
        drawing.setOutputDevice(&bytes);
        drawing.setSize(viewport()->size());
        drawing.setViewBox(viewport()->rect());
        drawing.setResolution(logicalDpiY());
        draw(drawing);
    } else {
        QImage image(viewport()->size() * 2, QImage::Format_RGB32);
        image.fill(palette().base().color());
        draw(image);
        image.save(&bytes, "png");
    }
    return saveUserFile(path, bytes.data());
}

void ZoomableChart::chooseAndSave(const QString& suffix) {
    const QString path = askSavePath(this, tr("Save chart"), QDir::currentPath() + "/chart." + suffix,
                                     suffix.toUpper() + " (*." + suffix + ')');
    if (const Result<void> saved = path.isEmpty() ? Result<void>() : save(path); !saved)
        showProblems(this, tr("The chart was not saved"), {saved.error()});
}

} // namespace pairbench

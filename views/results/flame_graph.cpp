#include "views/results/flame_graph.h"

#include "model/profile/explanation_report.h"
#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollArea>
#include <QToolTip>

namespace pairbench {

FlameGraph::FlameGraph() {
    setObjectName("flameGraph");
    setAccessibleName(tr("Flame graph: red costs more, green less, and grey is noise"));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
}

void FlameGraph::showExplanation(const Explanation& explanation) {
    m_explanation = explanation;
    m_current = m_zoomed = 0;
    const std::vector<FlameFrame>& frames = m_explanation.flame;
    setMinimumHeight(
        frames.empty() ? 0 : (std::ranges::max(frames, {}, &FlameFrame::depth).depth + 1) * rowHeight());
    update();
}

void FlameGraph::find(const QString& text) {
    m_sought = text.trimmed();
    update();
}

QRectF FlameGraph::placeOf(const FlameFrame& frame) const {
    const FlameFrame& shown = m_explanation.flame.at(m_zoomed);
    const auto across = [&](double share) {
        return std::clamp((share - shown.left) / shown.width, 0.0, 1.0) * width();
    };
    const double left = across(frame.left);
    const double right = across(frame.left + frame.width);
    return right - left < 1 ? QRectF() : QRectF(left, frame.depth * rowHeight(), right - left, rowHeight());
}

std::optional<size_t> FlameGraph::frameAt(const QPointF& point) const {
    const std::vector<FlameFrame>& frames = m_explanation.flame;
    const auto found =
        std::ranges::find_if(frames, [&](const FlameFrame& frame) { return placeOf(frame).contains(point); });
    return found == frames.end() ? std::nullopt : std::optional(static_cast<size_t>(found - frames.begin()));
}

void FlameGraph::moveTo(size_t frame, bool zooms) {
    m_current = frame;
    m_zoomed = zooms ? frame : m_zoomed;
    setAccessibleDescription(describeChange(m_explanation.flame[frame], m_explanation).translated());
    if (auto* scroll = qobject_cast<QScrollArea*>(parentWidget()->parentWidget()))
        scroll->ensureVisible(0, m_explanation.flame[frame].depth * rowHeight());
    update();
}

void FlameGraph::mousePressEvent(QMouseEvent* event) {
    if (const std::optional<size_t> frame = frameAt(event->position()))
        moveTo(*frame, true);
}

void FlameGraph::keyPressEvent(QKeyEvent* event) {
    const std::vector<FlameFrame>& frames = m_explanation.flame;
    const int key = event->key();
    if (frames.empty() ||
        !QList<int>{Qt::Key_Return, Qt::Key_Escape, Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}
             .contains(key))
        return QWidget::keyPressEvent(event);
    if (key == Qt::Key_Return || key == Qt::Key_Escape)
        return moveTo(key == Qt::Key_Return ? m_current : 0, true);
    // A frame's caller and its left neighbour come before it, and the rest after.
    const int depth = frames[m_current].depth + (key == Qt::Key_Down ? 1 : key == Qt::Key_Up ? -1 : 0);
    const qsizetype step = key == Qt::Key_Up || key == Qt::Key_Left ? -1 : 1;
    for (qsizetype index = static_cast<qsizetype>(m_current) + step; index >= 0 && index < std::ssize(frames);
         index += step) {
        if (frames[index].depth == depth && !placeOf(frames[index]).isEmpty())
            return moveTo(index, false);
    }
}

bool FlameGraph::event(QEvent* event) {
    const auto* help = event->type() == QEvent::ToolTip ? dynamic_cast<QHelpEvent*>(event) : nullptr;
    if (!help)
        return QWidget::event(event);
    const std::optional<size_t> frame = frameAt(help->pos());
    QToolTip::showText(
        help->globalPos(),
        plainToolTip(frame ? describeChange(m_explanation.flame[*frame], m_explanation).translated()
                           : accessibleName()),
        this);
    return true;
}

void FlameGraph::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    const QColor ink = palette().color(QPalette::Text);
    for (size_t index = 0; index < m_explanation.flame.size(); ++index) {
        const FlameFrame& frame = m_explanation.flame[index];
        if (placeOf(frame).isEmpty())
            continue;
        const QRectF box = placeOf(frame).adjusted(0, 0, -1, -1);
        painter.fillRect(box, frame.standsOut ? withAlpha(verdictColor(toneOf(frame), palette()), 120)
                                              : withAlpha(ink, 36));
        const QString sign = !frame.standsOut ? "" : frame.difference() > 0 ? "▲ " : "▼ ";
        painter.setPen(ink);
        if (box.width() > 2 * rowHeight())
            painter.drawText(box.adjusted(3, 0, 0, 0), Qt::AlignVCenter,
                             fontMetrics().elidedText(sign + shortFunctionName(frame.name), Qt::ElideRight,
                                                      qRound(box.width()) - 4));
        const bool isFound = !m_sought.isEmpty() && frame.name.contains(m_sought, Qt::CaseInsensitive);
        if (isFound || (hasFocus() && index == m_current)) {
            painter.setPen(QPen(isFound ? ink : palette().color(QPalette::Highlight), 2));
            painter.drawRect(box.adjusted(1, 1, -1, -1));
        }
    }
}

} // namespace pairbench

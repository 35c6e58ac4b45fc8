#include "views/timeline/timeline.h"

#include "model/ledger/progress.h"
#include "model/report/formats.h"
#include "views/timeline/lanes.h"
#include "views/widgets/colors.h"

#include <QAction>
#include <QMouseEvent>

namespace pairbench {
namespace {

constexpr double leastSpanSeconds = 2;
constexpr double followedSeconds = 60;

} // namespace

Timeline::Timeline() : m_lastMinute(addAction(tr("Follow the Last &Minute"))) {
    setObjectName("timeline");
    setAccessibleName(tr("Timeline"));
    drawByHand({fontMetrics().averageCharWidth() * 22, 2, 14, fontMetrics().height() + 10});
    yAxis()->hide();
    viewport()->setMouseTracking(true);
    setMinimumHeight(fontMetrics().height() * 9);
    m_lastMinute->setCheckable(true);
    m_lastMinute->setChecked(true);
    m_lastMinute->setVisible(false);
    connect(m_lastMinute, &QAction::toggled, this, &Timeline::redraw);
    connect(findChild<QAction*>("zoomReset"), &QAction::triggered, this,
            [this] { m_lastMinute->setChecked(false); });
    // On a long span, a sample moves no pixel.
    connect(&m_refresh, &QTimer::timeout, this, [this] {
        if (!m_isFrozen &&
            m_data.latest - m_drawnTo >= std::min(shownSpan().length() / std::max(width(), 1), 2.0))
            redraw();
    });
}

void Timeline::load(const CampaignFolder& folder, const Summary& summary) {
    if (std::exchange(m_hasPast, true))
        return;
    const auto read = [stored = CampaignStart{folder, summary.arms, summary.system.state().devices}] {
        CampaignStart start = stored;
        const TimelineRecord past = readTimeline(start.folder);
        for (const RunSpan& run : past.runs) {
            if (std::ranges::count(start.charted, run.device, &DeviceInfo::id) == 0) // on a cluster
                start.charted.push_back({.id = run.device, .name = run.device});
        }
        return TimelineData(start, past);
    };
    m_loading.run(read, [this](const TimelineData& data) {
        m_data = data;
        for (const auto& apply : std::exchange(m_heldBack, {}))
            apply();
        redraw();
    });
}

void Timeline::change(const std::function<void()>& apply) {
    m_loading.isPending() ? m_heldBack.push_back(apply) : apply();
}

void Timeline::watch(CampaignEvents& events) {
    const auto pass = [&]<typename Event>(void (CampaignEvents::*signal)(const Event&),
                                          void (TimelineData::*take)(const Event&)) {
        connect(&events, signal, this,
                [this, take](const Event& event) { change([this, take, event] { (m_data.*take)(event); }); });
    };
    connect(&events, &CampaignEvents::started, this, &Timeline::begin);
    pass(&CampaignEvents::sampled, &TimelineData::addSample);
    pass(&CampaignEvents::runStarted, &TimelineData::beginRun);
    pass(&CampaignEvents::runEnded, &TimelineData::endRun);
    pass(&CampaignEvents::runFinished, &TimelineData::endRun);
    pass(&CampaignEvents::waiting, &TimelineData::setWaits);
    pass(&CampaignEvents::summaryChanged, &TimelineData::addLooks);
    connect(&events, &CampaignEvents::finished, this, [this](const CampaignOutcome& outcome) {
        if (outcome.summary)
            change([this, summary = *outcome.summary] { m_data.addLooks(summary); });
        m_refresh.stop();
        m_lastMinute->setVisible(false);
        redraw();
    });
}

void Timeline::begin(const CampaignStart& start) {
    if (!m_hasPast)
        m_data = TimelineData(start);
    m_hasPast = !start.isOnCluster; // whose runs are read when it has ended
    m_lastMinute->setVisible(true);
    // Every repaint is work for a GPU that also draws the screen.
    const bool sharesScreen = std::ranges::any_of(start.charted, [&](const DeviceInfo& device) {
        return device.drivesDisplay && start.candidates.contains(device.id);
    });
    m_refresh.start(sharesScreen ? 1000 : 250);
}

void Timeline::redraw() {
    if (!isVisible())
        return;
    m_drawnTo = m_data.latest;
    const bool follows = m_lastMinute->isVisible() && m_lastMinute->isChecked();
    const Span span = chooseSpan({follows ? std::max(m_data.latest - followedSeconds, 0.0) : 0,
                                  std::max(m_data.latest, leastSpanSeconds)},
                                 0.2);
    const double unit = span.length() > 600 ? 60 : 1;
    xAxis()->setLabelFormat(unit == 1 ? "%g s" : "%g min");
    setRange(xAxis(), span.low / unit, span.high / unit, std::clamp(width() / 110, 3, 10));
    viewport()->update();
}

void Timeline::drawBackground(QPainter* painter, const QRectF& area) {
    ChartView::drawBackground(painter, area);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing, false);
    const QRectF plot = chart()->plotArea();
    const std::optional<double> time = m_cursor               ? std::optional(valueAt(*m_cursor))
                                       : m_refresh.isActive() ? std::optional(m_data.latest)
                                                              : std::nullopt;
    LanePainter(*painter, m_data, palette(), {shownSpan().low, shownSpan().high}, time).draw(plot);
    if (m_cursor)
        painter->fillRect(QRectF(*m_cursor, plot.top(), 1, plot.height()), palette().text());
    painter->restore();
}

void Timeline::mouseMoveEvent(QMouseEvent* event) {
    ZoomableChart::mouseMoveEvent(event);
    m_cursor = chart()->plotArea().contains(event->pos()) ? std::optional(event->pos().x()) : std::nullopt;
    viewport()->update();
}

void Timeline::leaveEvent(QEvent*) {
    m_cursor.reset();
    viewport()->update();
}

QString Timeline::describeAt(double time) const {
    QStringList lines{formatDuration(time).translated()};
    for (const TimelineData::Band& band : m_data.bands) {
        if (band.span.from <= time && time <= m_data.spanOf(band).to)
            lines << Text::join({describeRun(band.workload, band.slot),
                                 band.counts ? QString() : tr("does not count"), band.error},
                                " – ")
                         .translated();
    }
    for (const auto& [span, what] : m_data.waits) {
        if (span.from <= time && time <= span.to)
            lines << what.translated();
    }
    return lines.join('\n');
}

} // namespace pairbench

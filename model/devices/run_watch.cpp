#include "model/devices/run_watch.h"

#include "model/devices/device_monitor.h"
#include "model/devices/sensor_files.h"

#include <QThread>

#include <cmath>

namespace pairbench {

namespace {

// NVIDIA averages its load over up to a second, so a shorter run can pass unseen.
constexpr double longEnoughToSeeSeconds = 1;
constexpr size_t mostKeptSamples = 3000;
constexpr double lastingShare = 0.4;
constexpr double lastingSeconds = 5;
constexpr double clearRisePercent = 30; // more than a desktop's drawing adds

Measurement sampled(const QString& name, double value, const QString& unit) {
    return {{{}, name}, value, unit, Better::Lower, false};
}

} // namespace

/// The device's clients by their part in the run, each with its share of it as its load.
struct RunWatch::Users {
    std::vector<DeviceClient> strangers;
    std::vector<DeviceClient> background;
    QStringList bystanders;
    std::optional<double> displayPercent;
    Text doubt;
    bool hasOwn = false;
    bool hasOwnWork = false;
    bool mayHaveOwnWork = false;
};

RunWatch::RunWatch(Terms terms, const DeviceSample& before, double started)
    : m_terms(std::move(terms)),
      m_before(before),
      m_run{started, INFINITY},
      m_live(before, m_terms.launcher),
      m_settled(m_live) {}

void RunWatch::add(const DeviceSample& sample) {
    m_live.add(sample, m_run);
    if (std::isfinite(m_run.to))
        return;
    m_tail.push_back(sample);
    if (m_tail.size() > mostKeptSamples) {
        m_settled.add(m_tail.front(), m_run);
        m_tail.pop_front();
    }
}

void RunWatch::end(const Span& run) {
    m_run = run;
    m_live = m_settled;
    for (const DeviceSample& sample : std::exchange(m_tail, {}))
        m_live.add(sample, m_run);
    // The CPU's samples look back far enough that the one before speaks of a quick run.
    if (!m_terms.device.isGpu() && m_live.coveredSeconds == 0) {
        DeviceSample standIn = m_before;
        standIn.time = run.to;
        m_live.add(standIn, m_run);
    }
}

// Where our own process cannot be traced, it is the only one that came and went with the run.
const RunAccount::Use* RunWatch::loneNewcomer() const {
    const RunAccount::Use* lone = nullptr;
    for (const auto& [key, use] : m_live.uses) {
        if (descendsFrom(use.client, m_terms.launcher) && use.busySeconds > 0)
            return nullptr;
        if (!use.isInRun || use.wasThere || use.client.drawsScreen ||
            descendsFrom(use.client, m_terms.launcher))
            continue;
        if (lone || use.stays || (use.client.identified && m_terms.reach != Reach::Elsewhere))
            return nullptr;
        lone = &use;
    }
    return m_live.isPastEnd ? lone : nullptr;
}

RunWatch::Users RunWatch::usersOver(double seconds) const {
    Users users;
    const RunAccount::Use* lone = m_terms.device.isGpu() ? loneNewcomer() : nullptr;
    const bool worksInTree = std::ranges::any_of(m_live.uses, [&](const auto& entry) {
        const RunAccount::Use& use = entry.second;
        return descendsFrom(use.client, m_terms.launcher) && use.isInRun &&
               (m_terms.device.isGpu() || (m_terms.reach == Reach::Unsure && use.busySeconds >= seconds / 2));
    });
    for (const auto& [key, use] : m_live.uses) {
        DeviceClient client = use.client;
        client.busyPercent = 100 * use.busySeconds / seconds;
        const auto steady = m_terms.background.find(client.pid);
        const double limit = m_terms.tolerance.limitFor(client) +
                             (steady == m_terms.background.end() || client.drawsScreen ? 0 : steady->second) -
                             1e-6;
        const bool disturbs = client.busyPercent >= limit;
        const bool mayDisturb = 100 * (use.busySeconds + use.unknownSeconds) / seconds >= limit;
        if (descendsFrom(client, m_terms.launcher) || client.service != Service::None || &use == lone) {
            users.hasOwn |= use.isInRun;
            users.hasOwnWork |= use.isInRun && use.busySeconds > 0;
            users.mayHaveOwnWork |= use.unknownSeconds > 0;
            if (client.service == Service::Shared && m_terms.device.isGpu())
                users.doubt = Text::tr("the MPS server, %1, may have served others too").with(client.label());
        } else if ((!use.isInRun && !mayDisturb) ||
                   (!m_terms.device.isGpu() && (client.isSelf || !disturbs))) {
            continue;
        } else if (!use.wasThere && !client.identified) {
            users.doubt = Text::tr("the driver reports pid %1, which cannot be traced from here; start a "
                                   "container with --pid=host")
                              .with(client.pid);
        } else if (!use.wasThere && !client.drawsScreen && m_terms.reach != Reach::OwnTree && !worksInTree) {
            users.doubt = Text::tr("%1 appeared during the run, and may be the wrapper's own work")
                              .with(client.label());
        } else if (disturbs) {
            users.strangers.push_back(client);
        } else if (client.drawsScreen) {
            users.displayPercent = std::max(users.displayPercent, client.busyPercent);
        } else if (mayDisturb) {
            users.doubt =
                Text::tr("%1 is attached to the device, and its load cannot be read").with(client.label());
        } else if (m_terms.tolerance.disturbs(client)) {
            users.background.push_back(client);
        } else {
            users.bystanders << client.label();
        }
    }
    return users;
}

bool RunWatch::giveUpIfLost(double expectedSeconds) {
    if (m_endedBy.empty() && !usersOver(std::max(m_live.coveredSeconds, expectedSeconds)).strangers.empty())
        m_endedBy = usersOver(std::max(m_live.coveredSeconds, samplePeriodSeconds)).strangers;
    return !m_endedBy.empty();
}

bool RunWatch::awaitsNewsOfOthers() const {
    const RunAccount::Use* lone = loneNewcomer();
    return awaitsNews() && std::ranges::any_of(m_live.uses, [&](const auto& entry) {
               const RunAccount::Use& use = entry.second;
               return (use.isInRun || use.wasThere) && &use != lone &&
                      !descendsFrom(use.client, m_terms.launcher) && use.client.service == Service::None;
           });
}

Text RunWatch::doubtAbout(const Users& users) const {
    const Tolerance& tolerance = m_terms.tolerance;
    if (!m_terms.doubt.isEmpty() || !users.doubt.isEmpty())
        return users.doubt.isEmpty() ? m_terms.doubt : users.doubt;
    if (!m_terms.device.isGpu()) {
        const bool noneCanDisturb = tolerance.strangerPercent > 100.0 * QThread::idealThreadCount();
        return m_live.visibility == Visibility::None && !noneCanDisturb
                   ? Text::tr("the device's other users cannot be seen from here; start a container with "
                              "--pid=host")
                   : Text();
    }
    if (m_live.lacksLoadSensor)
        return Text::tr("the device has no load sensor");
    if (!m_live.isPastEnd || m_live.hasBusyGap)
        return Text::tr("the device's load could not be read throughout");
    if (m_live.visibility == Visibility::None)
        return Text::tr("the device's other users cannot be seen from here");
    if (awaitsNewsOfOthers())
        return Text::tr("the driver had not yet reported on the run's end");
    const double before = m_terms.othersLoadBefore.value_or(0);
    const bool isPartlyHidden = m_live.visibility == Visibility::OwnUser;
    if (100 * m_live.unexplainedSeconds / m_run.seconds() > std::max(tolerance.strangerPercent, before) &&
        (isPartlyHidden || !users.hasOwn))
        return isPartlyHidden
                   ? Text::tr(
                         "the device was busy, and the processes of other users or containers cannot be seen")
                   : Text::tr("the device was busy, but the driver names no process of this run");
    if (before > tolerance.idleThreshold(m_terms.device, m_before) && !tolerance.idlePercent &&
        std::ranges::none_of(m_before.clients, [&](const DeviceClient& client) {
            return descendsFrom(client, m_terms.launcher) || client.service != Service::None;
        }))
        return Text::tr(
            "the device was busy before the run, and no process that can be seen accounts for that");
    return {};
}

GpuActivity RunWatch::activity(const Users& users) const {
    if (users.hasOwnWork ||
        (m_run.seconds() >= samplePeriodSeconds &&
         m_live.peakOwnOrUnexplained > std::min(m_before[Sensor::Busy].value_or(0), 50.0)))
        return GpuActivity::Seen;
    const bool wouldShow = m_run.seconds() >= longEnoughToSeeSeconds && m_live.isPastEnd &&
                           !m_live.hasBusyGap && (!awaitsNews() || !users.hasOwn);
    return wouldShow ? GpuActivity::None : GpuActivity::Unobserved;
}

bool RunWatch::usedDevice() const {
    const double seconds = std::max(std::isfinite(m_run.to) ? m_run.seconds() : m_live.coveredSeconds, 1e-6);
    const Users users = usersOver(seconds);
    return users.hasOwnWork || users.mayHaveOwnWork ||
           100 * m_live.unexplainedSeconds / seconds >
               m_terms.othersLoadBefore.value_or(0) + clearRisePercent;
}

Observation RunWatch::observation() const {
    const bool isGpu = m_terms.device.isGpu();
    Users users = usersOver(std::max(isGpu ? m_run.seconds() : m_live.coveredSeconds, 1e-6));
    if (users.strangers.empty())
        users.strangers = m_endedBy;
    const Text doubt = doubtAbout(users);
    Observation result;
    result.device = m_terms.device.id;
    result.contention = !users.strangers.empty() ? Contention::Disturbed
                        : doubt.isEmpty()        ? Contention::Clean
                                                 : Contention::Unknown;
    result.contentionDetail = (users.strangers.empty() ? doubt : describeClients(users.strangers)).english();
    std::ranges::transform(users.strangers, std::back_inserter(result.intruderPids), &DeviceClient::pid);
    if (!isGpu)
        return result;
    result.gpuBusyBefore = valueOf(m_before[Sensor::Busy]);
    result.bystanders = users.bystanders;
    result.background = describeClients(users.background).english();
    result.displayBusyPercent = users.displayPercent;
    result.throttled = m_live.wasWarm;
    result.slowed = m_live.slowedSamples > 1 &&
                    m_live.slowedSeconds >= std::min(lastingShare * m_run.seconds(), lastingSeconds);
    result.powerCapped = m_live.wasCapped;
    result.energyScope = m_live.energyScope;
    result.gpuActivity = activity(users);
    return result;
}

std::vector<Measurement> RunWatch::sampledMetrics() const {
    std::vector<Measurement> metrics;
    if (!m_terms.device.isGpu() || m_run.seconds() < samplePeriodSeconds)
        return metrics;
    const RunAccount::Use* lone = loneNewcomer();
    if (const std::optional<double> peak =
            std::max(m_live.ownPeakMemory, lone ? lone->peakMemory : std::nullopt))
        metrics.push_back(sampled(resourceMetrics::gpuPeakMemory, *peak, "bytes"));
    const SensorReading& memoryBefore = m_before[Sensor::Memory];
    if (m_live.devicePeakMemory && (memoryBefore || memoryBefore.error() == Gap::Asleep))
        metrics.push_back(sampled(resourceMetrics::gpuMemoryRise,
                                  std::max(*m_live.devicePeakMemory - memoryBefore.value_or(0), 0.0),
                                  "bytes"));
    if (m_live.meteredSeconds >= m_run.seconds() / 2)
        metrics.push_back(sampled(resourceMetrics::gpuEnergy,
                                  m_live.joules / m_live.meteredSeconds * m_run.seconds(), "J"));
    return metrics;
}

} // namespace pairbench

#include "model/devices/device_monitor.h"

#include "model/devices/stuck_driver.h"

#include <QEventLoop>

#include <condition_variable>
#include <map>
#include <mutex>
#include <set>
#include <thread>

namespace pairbench {
namespace {

using namespace std::chrono_literals;

constexpr double silenceSeconds = 1;
constexpr auto shortestPeriod = 25ms;

} // namespace

struct DeviceMonitor::Shared {
    CampaignClock clock;
    std::mutex mutex;
    std::condition_variable changed;
    DeviceMonitor* monitor = nullptr; // null once it is gone
    std::map<QString, double> lastAnswer;
    std::set<QString> hurried;
    size_t runningThreads = 0;
};

DeviceMonitor::DeviceMonitor(const Devices& devices, CampaignClock clock)
    : m_shared(std::make_shared<Shared>()) {
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->clock = clock;
    m_shared->monitor = this;
    m_shared->runningThreads = devices.size();
    for (const std::shared_ptr<Device>& device : devices) {
        m_shared->lastAnswer[device->info().id] = clock.now();
        std::thread([shared = m_shared, held = device]() mutable {
            sampleUntilClosed(*shared, *held);
            held.reset(); // before the process may exit, since this can call into a driver's library
            const std::scoped_lock ending(shared->mutex);
            --shared->runningThreads;
            shared->changed.notify_all();
        }).detach();
    }
    connect(&m_watchdog, &QTimer::timeout, this, &DeviceMonitor::reportSilentDevices);
    m_watchdog.start(500ms);
}

DeviceMonitor::~DeviceMonitor() {
    std::unique_lock lock(m_shared->mutex);
    m_shared->monitor = nullptr;
    m_shared->changed.notify_all();
    if (!m_shared->changed.wait_for(lock, 300ms, [&] { return m_shared->runningThreads == 0; }))
        skipCleanUpAtExit();
}

void DeviceMonitor::hurry(const QString& device) {
    const std::scoped_lock lock(m_shared->mutex);
    m_shared->hurried.insert(device);
    m_shared->changed.notify_all();
}

void DeviceMonitor::sampleUntilClosed(Shared& shared, Device& device) {
    const auto period = std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::duration<double>(samplePeriodSeconds));
    // The second sample, the first with rates, comes early: a campaign waits for it.
    auto due = std::chrono::steady_clock::now() - period * 4 / 10;
    for (;;) {
        const auto began = std::chrono::steady_clock::now();
        const double now = shared.clock.now();
        DeviceSample sample = device.sample(now);
        sample.device = device.info().id;
        sample.time = now;
        sample.discardImplausible();

        std::unique_lock lock(shared.mutex);
        DeviceMonitor* monitor = shared.monitor;
        if (!monitor)
            return;
        shared.lastAnswer[sample.device] = shared.clock.now();
        QMetaObject::invokeMethod(
            monitor, [monitor, taken = std::move(sample)] { emit monitor->sampled(taken); },
            Qt::QueuedConnection);
        due = std::max(due + period, std::chrono::steady_clock::now() + period / 2);
        const QString& id = device.info().id;
        if (shared.changed.wait_until(lock, due,
                                      [&] { return !shared.monitor || shared.hurried.contains(id); })) {
            due = std::max(began + shortestPeriod, std::chrono::steady_clock::now());
            if (shared.changed.wait_until(lock, due, [&] { return !shared.monitor; }))
                return;
            shared.hurried.erase(id);
        }
    }
}

void DeviceMonitor::reportSilentDevices() {
    std::unique_lock lock(m_shared->mutex);
    const std::map<QString, double> lastAnswer = m_shared->lastAnswer;
    lock.unlock();
    for (const auto& [device, time] : lastAnswer) {
        DeviceSample gap(Gap::Blocked);
        gap.device = device;
        gap.time = m_shared->clock.now();
        if (gap.time - time > silenceSeconds)
            emit sampled(gap);
    }
}

std::vector<DeviceSample> snapshotOf(const Devices& devices) {
    std::map<QString, DeviceSample> latest;
    QEventLoop loop;
    const DeviceMonitor monitor(devices, {});
    QObject::connect(&monitor, &DeviceMonitor::sampled, &loop,
                     [&](const DeviceSample& sample) { latest[sample.device] = sample; });
    QTimer::singleShot(500ms, &loop, &QEventLoop::quit);
    loop.exec();

    std::vector<DeviceSample> samples;
    for (const auto& device : devices) {
        samples.push_back(latest.try_emplace(device->info().id, Gap::Blocked).first->second);
        samples.back().device = device->info().id;
    }
    return samples;
}

} // namespace pairbench

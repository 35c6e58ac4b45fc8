#include "model/devices/discovery.h"

#include "model/core/clock.h"
#include "model/devices/drm_gpus.h"
#include "model/devices/host_cpu.h"
#include "model/devices/nvidia_gpu.h"
#include "model/devices/stuck_driver.h"

#include <future>
#include <thread>

namespace pairbench {
namespace {

constexpr int patienceSeconds = 30; // NVML takes seconds for each GPU that is not in persistence mode

} // namespace

Discovered discoverDevices(const Machine& machine, const DeviceSearch& wanted, const std::stop_token& stop) {
    const auto processes = std::make_shared<ProcessTable>(machine, wanted.servers);
    std::vector<std::tuple<QString, Vendor, std::future<Discovered>>> searches;
    const auto begin = [&](const char* name, Vendor vendor, std::function<Discovered()> find) {
        // Not std::async, whose future would wait for a thread that hangs.
        std::packaged_task<Discovered()> search(std::move(find));
        searches.emplace_back(name, vendor, search.get_future());
        std::thread(std::move(search)).detach();
    };
    begin("DRM", Vendor::Amd, [processes] { return discoverDrmGpus(processes); });
    begin("NVIDIA", Vendor::Nvidia,
          [processes, mayWake = wanted.mayWake] { return discoverNvidiaGpus(processes, mayWake); });

    Discovered all;
    const Stopwatch waited;
    for (auto& [name, vendor, search] : searches) {
        bool ready = false;
        do {
            ready = search.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
        } while (!ready && waited.seconds() < patienceSeconds && !stop.stop_requested());
        if (!ready)
            skipCleanUpAtExit();
        const Text silence = Text::tr("The %1 driver does not answer; its GPUs are left out.").with(name);
        Discovered found = ready ? search.get() : Discovered{{}, {silence}, {{vendor, silence}}};
        all.failures.merge(found.failures);
        std::ranges::move(found.devices, std::back_inserter(all.devices));
        std::ranges::move(found.notes, std::back_inserter(all.notes));
    }
    std::ranges::sort(all.devices, {}, [](const auto& device) { return device->info().id; });
    all.devices.push_back(std::make_shared<HostCpu>(processes));
    return all;
}

std::vector<DeviceInfo> infoOf(const Devices& devices) {
    std::vector<DeviceInfo> infos;
    for (const auto& device : devices)
        infos.push_back(device->info());
    return infos;
}

} // namespace pairbench

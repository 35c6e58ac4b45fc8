#include "model/devices/drm_gpus.h"

#include "model/core/problem.h"
#include "model/devices/amd_gpu.h"
#include "model/devices/intel_gpu.h"

#include <unistd.h>
#include <xf86drm.h>

namespace pairbench {
namespace {

constexpr int amdVendorId = 0x1002;
constexpr int intelVendorId = 0x8086;
constexpr int nvidiaVendorId = 0x10de;

} // namespace

Discovered discoverDrmGpus(const std::shared_ptr<ProcessTable>& processes) {
    Discovered found;
    std::array<drmDevicePtr, 256> listed{};
    const int count = drmGetDevices2(0, listed.data(), static_cast<int>(listed.size()));
    if (count < 0 && count != -ENOENT) // ENOENT is a machine without /dev/dri
        found.notes.push_back(Text::tr("AMD and Intel GPUs cannot be listed: %1.").with(systemError(-count)));
    for (int index = 0; index < count; ++index) {
        const drmDevice& device = *listed[index];
        // A chip without a render node only drives a screen.
        if (device.bustype != DRM_BUS_PCI || (device.available_nodes & (1 << DRM_NODE_RENDER)) == 0)
            continue;
        const drmPciBusInfo& bus = *device.businfo.pci;
        const QString address = pciAddress(bus.domain, bus.bus, bus.dev, bus.func);
        const int vendor = device.deviceinfo.pci->vendor_id;
        // A job's cgroup denies the cards of other jobs, and the runtimes number the rest from 0.
        if ((::access(device.nodes[DRM_NODE_RENDER], R_OK | W_OK) != 0 && errno == EPERM) ||
            (vendor == amdVendorId && KfdCard(processes->machine(), address).isDenied()))
            continue;
        if (vendor == amdVendorId)
            found.devices.push_back(std::make_shared<AmdGpu>(processes, address));
        else if (vendor == intelVendorId)
            found.devices.push_back(std::make_shared<IntelGpu>(processes, address));
        else if (vendor != nvidiaVendorId)
            found.notes.push_back(
                Text::tr("The GPU at %1 is of a make that Pairbench cannot read.").with(address));
    }
    drmFreeDevices(listed.data(), std::max(count, 0));
    return found;
}

} // namespace pairbench

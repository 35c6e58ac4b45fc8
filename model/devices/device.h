#pragma once

#include "model/core/text.h"
#include "model/devices/sample.h"

#include <map>
#include <memory>

namespace pairbench {

enum class Vendor { Host, Amd, Nvidia, Intel };

constexpr auto namesOf(Vendor) {
    return std::array{"host", "amd", "nvidia", "intel"};
}

inline const QString cpuDeviceId = QStringLiteral("cpu");

/// A MIG instance, or a partition of an AMD card.
struct DevicePart {
    QString name; // the instance's UUID, or the partition's id in KFD
    std::optional<int> rocmIndex{};
};

struct DeviceInfo {
    QString id; // the PCI address, as 0000:03:00.0, or "cpu". Card numbers change between boots.
    Vendor vendor = Vendor::Host;
    QString name{};
    QString uuid{};
    QString driver{};
    QString driverVersion{};
    QString firmware{};
    std::optional<double> memoryBytes{};
    std::optional<double> powerLimitWatts{};
    std::optional<int> rocmIndex{}; // its place among the GPUs that ROCm can reach
    bool integrated = false;
    bool drivesDisplay = false;
    QString pciIds{};                // vendor and device, as 1002:744c
    std::optional<int> cudaIndex{};  // by address, among the GPUs that can be reached; empty when unsure
    std::vector<DevicePart> parts{}; // empty when it is whole; after masks, those that they leave

    bool isGpu() const { return vendor != Vendor::Host; }
    QString label() const { return isGpu() ? name + " (" + id + ')' : name; }
};

/// One vendor's sensors on one device. sample() may block, so only DeviceMonitor calls it.
class Device {
public:
    virtual ~Device() = default;

    const DeviceInfo& info() const { return m_info; }
    /// `now` is in seconds; rates are taken over the time since the previous call.
    virtual DeviceSample sample(double now) = 0;
    /// Nothing will run on it, so it is only charted. Call it before the first sample.
    void leaveAside() { m_isAside = true; }

protected:
    DeviceInfo m_info;
    bool m_isAside = false;
};

using Devices = std::vector<std::shared_ptr<Device>>;

/// What a back end found, and why it could not look further.
struct Discovered {
    Devices devices;
    std::vector<Text> notes;
    std::map<Vendor, Text> failures{}; // of drivers that are installed and do not work
};

QString pciAddress(unsigned domain, unsigned bus, unsigned device, unsigned function);

/// Whether a user's spelling means this device: its address, with any or no domain, or its UUID.
bool namesDevice(const QString& name, const DeviceInfo& device);

} // namespace pairbench

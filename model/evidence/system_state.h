#pragma once

#include "model/core/json.h"
#include "model/devices/device.h"
#include "model/devices/machine.h"

namespace pairbench {

/// The settings of a machine that a timing depends on. Text is empty where the machine does not say.
struct SystemState {
    QString hostname;
    QString operatingSystem;
    QString kernel;
    int logicalCpus = 0;
    QString governor; // several, when the cores differ
    std::optional<bool> boost;
    bool onBattery = false;
    bool virtualMachine = false;
    bool container = false;
    std::vector<DeviceInfo> devices; // the CPU last
};

SystemState readSystemState(const Machine& machine, std::vector<DeviceInfo> devices);

Json toJson(const DeviceInfo& device);
Json toJson(const SystemState& state);

} // namespace pairbench

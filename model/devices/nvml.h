#pragma once

#include "model/devices/sample.h"

#include <array>
#include <cstdint>
#include <memory>

// The part of NVIDIA's management library that Pairbench uses, declared here so that building needs no
// NVIDIA package.
namespace pairbench::nvml {

using Handle = struct OpaqueDevice*;

enum Status : int {
    Success = 0,
    NotSupported = 3,
    NoPermission = 4,
    NotFound = 6,
    InsufficientSize = 7,
    DriverNotLoaded = 9,
    FunctionNotFound = 13,
    GpuIsLost = 15,
    BlockedByCgroup = 17,
};

struct PciInfo {
    std::array<char, 16> legacyBusId;
    uint32_t domain, bus, device, deviceId, subsystemId;
    std::array<char, 32> busId;
};

struct Utilization {
    uint32_t gpu, memory;
};

struct Memory {
    uint64_t total, free, used;
};

struct Process {
    uint32_t pid;
    uint64_t usedMemory; // all ones: unknown
    uint32_t gpuInstance, computeInstance;
};

struct ProcessSample {
    uint32_t pid;
    uint64_t timestampUs;
    uint32_t compute, memory, encoder, decoder;
};

static_assert(sizeof(PciInfo) == 68 && sizeof(Memory) == 24 && sizeof(Process) == 24 &&
              sizeof(ProcessSample) == 32);

/// An initialised library. Each symbol is looked up when it is called: drivers differ in which they have.
class Library {
public:
    /// Null when NVIDIA's driver is not installed. Otherwise startStatus() says whether it works.
    static std::shared_ptr<const Library> load();

    explicit Library(void* handle) : m_handle(handle), m_startStatus(call("nvmlInit_v2")) {}
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library();

    template <typename... Arguments>
    int call(const char* name, Arguments... arguments) const {
        const auto function = reinterpret_cast<int (*)(Arguments...)>(symbol(name));
        return function ? function(arguments...) : FunctionNotFound;
    }

    /// For calls that fill a buffer; empty when they fail.
    template <typename... Arguments>
    QString text(const char* name, Arguments... arguments) const {
        std::array<char, 97> buffer{};
        return call(name, arguments..., buffer.data(), uint32_t{96}) == Success
                   ? QString::fromUtf8(buffer.data())
                   : QString();
    }

    int startStatus() const { return m_startStatus; }
    QString errorText(int status) const;

private:
    void* symbol(const char* name) const;

    void* m_handle;
    int m_startStatus;
};

Gap gapFromStatus(int status);

/// A GPU, or a MIG instance. The library stays started for as long as one of these lives.
struct Gpu {
    std::shared_ptr<const Library> library;
    Handle handle = nullptr;

    template <typename Number, typename... Arguments>
    SensorReading number(double divisor, const char* name, Arguments... arguments) const {
        Number value = 0;
        if (const int status = library->call(name, handle, arguments..., &value); status != Success)
            return std::unexpected(gapFromStatus(status));
        return static_cast<double>(value) / divisor;
    }
    template <typename Record, typename Number>
    SensorReading field(const char* name, Number Record::* member) const {
        Record record{};
        if (const int status = library->call(name, handle, &record); status != Success)
            return std::unexpected(gapFromStatus(status));
        return static_cast<double>(record.*member);
    }
    QString text(const char* name) const { return library->text(name, handle); }
    bool isMigEnabled() const;
    std::vector<Gpu> migInstances() const;
};

} // namespace pairbench::nvml

#include "model/devices/nvml.h"

#include <dlfcn.h>

namespace pairbench::nvml {

std::shared_ptr<const Library> Library::load() {
    // Never closed: a thread that hangs in the driver must not lose its code.
    void* handle = ::dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL);
    return handle ? std::make_shared<Library>(handle) : nullptr;
}

Library::~Library() {
    if (m_startStatus == Success)
        call("nvmlShutdown");
}

QString Library::errorText(int status) const {
    const auto describe = reinterpret_cast<const char* (*)(int)>(symbol("nvmlErrorString"));
    return describe ? QString::fromUtf8(describe(status)) : "NVML status " + QString::number(status);
}

void* Library::symbol(const char* name) const {
    return ::dlsym(m_handle, name);
}

Gap gapFromStatus(int status) {
    if (status == NotSupported || status == FunctionNotFound)
        return Gap::Unsupported;
    if (status == NoPermission || status == BlockedByCgroup)
        return Gap::Denied;
    return status == GpuIsLost ? Gap::Gone : Gap::Failed;
}

bool Gpu::isMigEnabled() const {
    uint32_t current = 0;
    uint32_t pending = 0;
    return library->call("nvmlDeviceGetMigMode", handle, &current, &pending) == Success && current == 1;
}

std::vector<Gpu> Gpu::migInstances() const {
    constexpr uint32_t mostInstances = 8;
    std::vector<Gpu> instances;
    for (uint32_t index = 0, count = isMigEnabled() ? mostInstances : 0; index < count; ++index) {
        if (Handle instance = nullptr;
            library->call("nvmlDeviceGetMigDeviceHandleByIndex", handle, index, &instance) == Success)
            instances.push_back({library, instance});
    }
    return instances;
}

} // namespace pairbench::nvml

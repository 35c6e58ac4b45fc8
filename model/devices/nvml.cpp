#include "model/devices/nvml.h"

#include <dlfcn.h>

namespace pairbench::nvml {

Result<std::shared_ptr<const Library>> Library::load() {
    // Never closed: a thread that hangs in the driver must not lose its code.
    void* handle = ::dlopen("libnvidia-ml.so.1", RTLD_NOW | RTLD_LOCAL);
    if (!handle)
        return nullptr;
    auto library = std::make_shared<Library>(handle);
    if (const int status = library->call("nvmlInit_v2"); status != Success)
        return failure(library->errorText(status));
    library->m_initialised = true;
    return library;
}

Library::~Library() {
    if (m_initialised)
        call("nvmlShutdown");
}

QString Library::errorText(int status) const {
    const auto describe = reinterpret_cast<const char* (*)(int)>(symbol("nvmlErrorString"));
    return describe ? QString::fromUtf8(describe(status)) : "NVML status " + QString::number(status);
}

void* Library::symbol(const char* name) const {
    return ::dlsym(m_handle, name);
}

} // namespace pairbench::nvml

// Preloaded, it says that this process is on the host, or with $FAKE_CONTAINER that it is in a container.
// The scripted NVML reports the tests' own pids, so they can be traced wherever the tests run.

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string_view>

extern "C" ssize_t readlink(const char* path, char* buffer, size_t size) noexcept {
    if (std::string_view(path) != "/proc/self/ns/pid")
        return readlinkat(AT_FDCWD, path, buffer, size);
    const std::string_view link = std::getenv("FAKE_CONTAINER") ? "pid:[4026532999]" : "pid:[4026531836]";
    return static_cast<ssize_t>(link.copy(buffer, size));
}

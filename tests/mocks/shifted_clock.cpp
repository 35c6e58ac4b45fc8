// Preloaded, it shifts the wall clock by the seconds that the file $CLOCK_SHIFT holds at that moment.

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <ctime>

extern "C" int clock_gettime(clockid_t clock, timespec* time) noexcept {
    const auto result = static_cast<int>(::syscall(SYS_clock_gettime, clock, time));
    const char* path = clock == CLOCK_REALTIME ? std::getenv("CLOCK_SHIFT") : nullptr;
    if (const long file = path ? ::syscall(SYS_openat, AT_FDCWD, path, O_RDONLY | O_CLOEXEC) : -1;
        file >= 0) {
        std::array<char, 32> text{};
        ::syscall(SYS_read, file, text.data(), text.size() - 1);
        ::syscall(SYS_close, file);
        time->tv_sec += std::atol(text.data());
    }
    return result;
}

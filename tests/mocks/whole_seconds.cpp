// Preloaded, it makes every file system look like one that keeps no fractions of a second.

#include <fcntl.h>
#include <sys/stat.h>

extern "C" int stat(const char* path, struct stat* status) noexcept {
    const int result = fstatat(AT_FDCWD, path, status, 0);
    status->st_ctim.tv_nsec = status->st_mtim.tv_nsec = 0;
    return result;
}

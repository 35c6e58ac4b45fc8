#include "model/store/pause_mark.h"

#include <fcntl.h>

namespace pairbench {
namespace {

struct flock lockOf(short type) {
    struct flock lock{};
    lock.l_type = type;
    return lock;
}

} // namespace

Result<FileDescriptor> markPaused(const CampaignFolder& folder) {
    Result<FileDescriptor> file = openFile(folder.header(), O_RDONLY);
    if (struct flock lock = lockOf(F_RDLCK); file)
        ::fcntl(file->get(), F_OFD_SETLK, &lock);
    return file;
}

bool isPaused(const CampaignFolder& folder) {
    const Result<FileDescriptor> file = openFile(folder.header(), O_RDONLY);
    struct flock lock = lockOf(F_WRLCK);
    return file && ::fcntl(file->get(), F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

} // namespace pairbench

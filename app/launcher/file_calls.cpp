#include "app/launcher/file_calls.h"

#include <elf.h>
#include <fcntl.h>
#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sys/prctl.h>
#include <sys/ptrace.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/uio.h>
#include <sys/un.h>
#include <sys/user.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <cstdio>
#include <cstring>
#include <vector>

namespace pairbench::launcher {

namespace {

using launchProtocol::Use;

using Arguments = std::array<uint64_t, 5>;

#if defined(__x86_64__)
constexpr unsigned architecture = AUDIT_ARCH_X86_64;
using Registers = user_regs_struct;
Arguments argumentsIn(const Registers& held) {
    return {held.rdi, held.rsi, held.rdx, held.r10, held.r8};
}
#elif defined(__aarch64__)
constexpr unsigned architecture = AUDIT_ARCH_AARCH64;
using Registers = user_regs_struct;
Arguments argumentsIn(const Registers& held) {
    return {held.regs[0], held.regs[1], held.regs[2], held.regs[3], held.regs[4]};
}
#else
constexpr unsigned architecture = 0; // no trace is whole
using Registers = Arguments;
Arguments argumentsIn(const Registers& held) {
    return held;
}
#endif

// The filter passes on the call's number, or this for a call of another architecture.
constexpr unsigned foreignCall = SECCOMP_RET_DATA;

struct Call {
    unsigned number = 0;
    Use use = Use::Read;    // for `Read`, the flags that follow the path say more
    int path = 0;           // which argument
    bool hasFolder = false; // in the argument before it
};

const std::vector<Call> calls{
#ifdef SYS_open
    {SYS_open, Use::Read, 0},
    {SYS_creat, Use::Written, 0},
    {SYS_stat, Use::Probed, 0},
    {SYS_lstat, Use::Probed, 0},
    {SYS_access, Use::Probed, 0},
    {SYS_readlink, Use::Probed, 0},
    {SYS_rename, Use::Written, 1},
    {SYS_link, Use::Written, 1},
    {SYS_symlink, Use::Written, 1},
#endif
    {SYS_openat, Use::Read, 1, true},
    {SYS_openat2, Use::Read, 1, true},
    {SYS_execve, Use::Executed, 0},
    {SYS_execveat, Use::Executed, 1, true},
    {SYS_newfstatat, Use::Probed, 1, true},
    {SYS_statx, Use::Probed, 1, true},
    {SYS_readlinkat, Use::Probed, 1, true},
    {SYS_faccessat, Use::Probed, 1, true},
    {SYS_faccessat2, Use::Probed, 1, true},
    {SYS_renameat, Use::Written, 3, true},
    {SYS_renameat2, Use::Written, 3, true},
    {SYS_linkat, Use::Written, 3, true},
    {SYS_symlinkat, Use::Written, 2, true},
    {SYS_connect, Use::Connected, 1},
    {SYS_ptrace, Use::Hindered, 0}};

// In two parts, since the page after a string need not be there.
bool peek(pid_t process, uint64_t address, void* into, size_t size) {
    constexpr uint64_t page = 4096;
    const size_t first = std::min<size_t>(size, page - address % page);
    const iovec local{into, size};
    // NOLINTBEGIN(performance-no-int-to-ptr): they are addresses in another process
    const std::array<iovec, 2> remote{{{reinterpret_cast<void*>(address), first},
                                       {reinterpret_cast<void*>(address + first), size - first}}};
    // NOLINTEND(performance-no-int-to-ptr)
    return process_vm_readv(process, &local, 1, remote.data(), remote.size(), 0) > 0;
}

std::string linkOf(pid_t process, const std::string& name) {
    std::array<char, PATH_MAX> target;
    const ssize_t size =
        readlink(("/proc/" + std::to_string(process) + '/' + name).c_str(), target.data(), target.size());
    return {target.data(), static_cast<size_t>(std::max<ssize_t>(size, 0))};
}

Use useOfFlags(uint64_t flags) {
    if ((flags & O_PATH) != 0 || (flags & O_TMPFILE) == O_TMPFILE)
        return Use::Probed;
    if ((flags & O_APPEND) != 0)
        return Use::Appended;
    return (flags & O_ACCMODE) != O_RDONLY || (flags & O_CREAT) != 0 ? Use::Written : Use::Read;
}

} // namespace

void stopAtFileCalls() {
    std::vector<sock_filter> filter{BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
                                    BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, architecture, 1, 0),
                                    BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRACE | foreignCall),
                                    BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr))};
    for (const Call& call : calls)
        filter.insert(filter.end(), {BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, call.number, 0, 1),
                                     BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_TRACE | call.number)});
    filter.push_back(BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW));
    const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program);
}

void FileUses::note(Use use, const std::string& path) {
    m_fields.insert(static_cast<char>(use) + path);
}

void FileUses::noteCall(pid_t process) {
    m_hasSeenCall = true;
    // Not PTRACE_GET_SYSCALL_INFO, which the kernel of RHEL 8 lacks.
    unsigned long number = 0;
    Registers registers{};
    iovec place{&registers, sizeof registers};
    if (ptrace(PTRACE_GETEVENTMSG, process, nullptr, &number) != 0 ||
        ptrace(PTRACE_GETREGSET, process, NT_PRSTATUS, &place) != 0)
        return errno == ESRCH ? void() : note(Use::Unseen);
    if (number == foreignCall)
        return note(Use::Unseen);
    const auto call = std::ranges::find(calls, number, &Call::number);
    if (call == calls.end() || call->use == Use::Hindered)
        return note(Use::Hindered);
    const Arguments arguments = argumentsIn(registers);
    if (sockaddr_un address{}; call->use == Use::Connected) {
        if (peek(process, arguments[1], &address, std::min<size_t>(arguments[2], sizeof address - 1)) &&
            address.sun_family != AF_UNSPEC)
            note(Use::Connected, address.sun_family == AF_UNIX ? address.sun_path : "");
        return;
    }
    std::array<char, PATH_MAX + 1> text{};
    if (!peek(process, arguments[call->path], text.data(), PATH_MAX))
        return errno == EPERM ? note(Use::Unseen) : void();
    std::string path = text.data();
    if (path.empty())
        return; // it is about a file that is open already
    if (const int folder = call->hasFolder ? static_cast<int>(arguments[call->path - 1]) : AT_FDCWD;
        path.front() != '/')
        path = linkOf(process, folder == AT_FDCWD ? "cwd" : "fd/" + std::to_string(folder)) + '/' + path;
    uint64_t flags = arguments[call->path + 1];
    if (call->number == SYS_openat2)
        peek(process, arguments[2], &flags, sizeof flags);
    note(call->use == Use::Read ? useOfFlags(flags) : call->use, path);
}

// The kernel opens a script's interpreter by itself.
void FileUses::noteProgram(pid_t process) {
    const std::string program = linkOf(process, "exe");
    note(Use::Read, program);
    if (struct stat status{};
        stat(program.c_str(), &status) != 0 || (status.st_mode & (S_ISUID | S_ISGID)) != 0)
        note(Use::Hindered);
}

void FileUses::save(const char* path) const {
    FILE* file = std::fopen(path, "we");
    if (!file)
        return;
    for (const std::string& field : m_fields)
        std::fwrite(field.c_str(), 1, field.size() + 1, file);
    std::fputc(static_cast<char>(m_hasSeenCall ? Use::End : Use::Unseen), file);
    std::fclose(file);
}

} // namespace pairbench::launcher

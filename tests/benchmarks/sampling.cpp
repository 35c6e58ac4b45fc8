// What sampling one device at 10 Hz costs, with the search for strangers, among 500 processes.
// The processes are real; the GPU's sensor files are a recorded tree. Exits with 1 when a target is missed.

#include "model/core/files.h"
#include "model/devices/amd_gpu.h"
#include "model/devices/device_monitor.h"
#include "model/devices/host_cpu.h"

#include <QCoreApplication>
#include <QTemporaryDir>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>

using namespace pairbench;

namespace {

constexpr int processCount = 500;
constexpr int restlessCount = 50;
constexpr int measuredSeconds = 20;

// Each holds 30 descriptors. The restless ones wake ten times a second, and one starts a child every second.
pid_t startProcess(int number) {
    const pid_t pid = fork();
    if (pid != 0)
        return pid;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (int descriptor = 0; descriptor < 30; ++descriptor)
        open("/dev/null", O_RDONLY);
    for (int turn = 0;; ++turn) {
        usleep(number < restlessCount ? 100'000 : 1'000'000'000);
        if (number == 0 && turn % 10 == 0 && fork() == 0)
            _exit(0);
        waitpid(-1, nullptr, WNOHANG);
    }
}

void runEventLoop(int seconds) {
    QTimer::singleShot(std::chrono::seconds(seconds), &QCoreApplication::quit);
    QCoreApplication::exec();
}

bool measure(const char* name, const Devices& devices, double mostPercent) {
    const DeviceMonitor monitor(devices, {});
    int samples = 0;
    QObject::connect(&monitor, &DeviceMonitor::sampled, [&](const DeviceSample& sample) {
        samples += sample[Sensor::Busy] && sample.device == devices.front()->info().id ? 1 : 0;
    });
    runEventLoop(3); // the first sample looks at every process once
    samples = 0;
    const std::clock_t before = std::clock();
    const Stopwatch watch;
    runEventLoop(measuredSeconds);
    const double percent =
        100.0 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC / watch.seconds();
    std::printf("| %s | %.1f | %.2f%% |\n", name, samples / watch.seconds(), percent);
    return percent <= mostPercent && samples >= 9 * measuredSeconds;
}

} // namespace

int main(int argc, char** argv) {
    std::vector<pid_t> processes(processCount);
    for (int number = 0; number < processCount; ++number)
        processes[number] = startProcess(number);

    const QCoreApplication application(argc, argv);
    const QTemporaryDir sys;
    Machine machine;
    machine.sys = sys.path();
    const QString gpu = machine.pciFolder("0000:03:00.0");
    makeFolder(gpu + "/hwmon/hwmon0").value();
    for (const char* file : {"vendor", "gpu_busy_percent", "gpu_metrics", "mem_info_vram_used",
                             "mem_info_gtt_used", "hwmon/hwmon0/temp1_input", "hwmon/hwmon0/power1_average",
                             "hwmon/hwmon0/freq1_input", "hwmon/hwmon0/freq2_input"})
        replaceFile(gpu + '/' + file, "50\n").value();

    std::puts("| Device | Samples a second | Share of one core |\n|---|---|---|");
    const auto table = std::make_shared<ProcessTable>(machine);
    const auto card = std::make_shared<AmdGpu>(table, "0000:03:00.0");
    const auto charted = std::make_shared<HostCpu>(table);
    charted->leaveAside();
    bool isMet = measure("AMD GPU", {card}, 0.5);
    isMet = measure("AMD GPU, with the CPU charted beside it", {card, charted}, 1) && isMet;
    isMet =
        measure("CPU", {std::make_shared<HostCpu>(std::make_shared<ProcessTable>(Machine()))}, 1) && isMet;
    for (const pid_t pid : processes) {
        if (pid > 0 && kill(pid, SIGKILL) == 0)
            waitpid(pid, nullptr, 0);
    }
    return isMet ? 0 : 1;
}

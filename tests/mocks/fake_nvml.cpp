// A scripted libnvidia-ml.so.1. Each GPU is a folder under $FAKE_NVML, named by its UUID and read anew on
// every call, so that a test or a workload can change it at any moment:
//
//   index, bus       its place in NVML's list, and its PCI bus
//   clients/PID      that process's load in percent
//   busy             overrides the sum of the clients; "status N" fails with N, and "block" hangs
//   reasons          the mask of clock event reasons
//
// Its layouts are written out here on purpose, apart from the product's.

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <map>
#include <string>
#include <thread>
#include <vector>

namespace {

using Gpu = std::filesystem::path;

struct ProcessInfo {
    unsigned pid;
    unsigned long long usedGpuMemory;
    unsigned gpuInstanceId, computeInstanceId;
};

struct UtilizationSample {
    unsigned pid;
    unsigned long long timeStamp;
    unsigned smUtil, memUtil, encUtil, decUtil;
};

constexpr unsigned long long gibibyte = 1ULL << 30U;
std::vector<Gpu> gpus;

std::string lineOf(const std::filesystem::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

unsigned numberIn(const std::filesystem::path& file) {
    return static_cast<unsigned>(std::strtoul(lineOf(file).c_str(), nullptr, 0));
}

std::map<unsigned, unsigned> clientsOf(const Gpu* gpu) {
    std::map<unsigned, unsigned> loads;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(*gpu / "clients", ignored))
        loads[std::stoul(entry.path().filename())] = numberIn(entry.path());
    return loads;
}

unsigned long long nowUs() {
    return std::chrono::duration_cast<std::chrono::microseconds>(
               std::chrono::system_clock::now().time_since_epoch())
        .count();
}

int copyText(const std::string& text, char* buffer, unsigned size) {
    std::snprintf(buffer, size, "%s", text.c_str());
    return 0;
}

template <typename Item>
int copyList(const std::vector<Item>& items, Item* buffer, unsigned* count) {
    const bool fits = items.size() <= *count;
    *count = static_cast<unsigned>(items.size());
    if (fits)
        std::ranges::copy(items, buffer);
    return fits ? 0 : 7;
}

template <typename Number>
int give(Number* target, unsigned long long value) {
    *target = static_cast<Number>(value);
    return 0;
}

} // namespace

extern "C" {

int nvmlInit_v2() {
    const char* root = std::getenv("FAKE_NVML");
    if (!root || !std::filesystem::exists(root))
        return 9;
    gpus.assign(std::filesystem::directory_iterator(root), {});
    std::ranges::sort(gpus, {}, [](const Gpu& gpu) { return numberIn(gpu / "index"); });
    return 0;
}

int nvmlShutdown() {
    return 0;
}
const char* nvmlErrorString(int status) {
    return status == 9 ? "Driver Not Loaded" : "Unknown Error";
}
int nvmlSystemGetDriverVersion(char* buffer, unsigned size) {
    return copyText("999.1", buffer, size);
}
int nvmlDeviceGetCount_v2(unsigned* count) {
    return give(count, gpus.size());
}
int nvmlDeviceGetName(const Gpu*, char* buffer, unsigned size) {
    return copyText("Scripted GPU", buffer, size);
}
int nvmlDeviceGetUUID(const Gpu* gpu, char* buffer, unsigned size) {
    return copyText(gpu->filename(), buffer, size);
}
int nvmlDeviceGetTemperature(const Gpu*, unsigned, unsigned* celsius) {
    return give(celsius, 61);
}
int nvmlDeviceGetPowerUsage(const Gpu*, unsigned* milliwatts) {
    return give(milliwatts, 200'000);
}
int nvmlDeviceGetEnforcedPowerLimit(const Gpu*, unsigned* milliwatts) {
    return give(milliwatts, 350'000);
}
int nvmlDeviceGetClockInfo(const Gpu*, unsigned type, unsigned* megahertz) {
    return type == 0 ? give(megahertz, 1800) : 3;
}
// Only the older name, as in drivers before 535.
int nvmlDeviceGetCurrentClocksThrottleReasons(const Gpu* gpu, unsigned long long* mask) {
    return give(mask, numberIn(*gpu / "reasons"));
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const Gpu** gpu) {
    *gpu = &gpus.at(index);
    return 0;
}

int nvmlDeviceGetPciInfo_v3(const Gpu* gpu, unsigned* info) {
    std::fill_n(info, 17, 0);
    return give(info + 5, numberIn(*gpu / "bus")); // after 16 bytes of text and the domain
}

int nvmlDeviceGetMemoryInfo(const Gpu* gpu, unsigned long long* totalFreeUsed) {
    const unsigned long long used = (1 + 2 * clientsOf(gpu).size()) * gibibyte;
    std::ranges::copy(std::initializer_list{24 * gibibyte, 24 * gibibyte - used, used}, totalFreeUsed);
    return 0;
}

int nvmlDeviceGetUtilizationRates(const Gpu* gpu, unsigned* rates) {
    while (lineOf(*gpu / "busy") == "block")
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::string script = lineOf(*gpu / "busy");
    if (script.starts_with("status "))
        return std::stoi(script.substr(7));
    unsigned sum = 0;
    for (const auto& [pid, load] : clientsOf(gpu))
        sum += load;
    return give(rates, script.empty() ? std::min(sum, 100U) : std::stoul(script));
}

int nvmlDeviceGetComputeRunningProcesses_v2(const Gpu* gpu, unsigned* count, ProcessInfo* buffer) {
    std::vector<ProcessInfo> processes;
    for (const auto& [pid, load] : clientsOf(gpu))
        processes.push_back({pid, 2 * gibibyte, 0, 0});
    return copyList(processes, buffer, count);
}

int nvmlDeviceGetProcessUtilization(const Gpu* gpu, UtilizationSample* buffer, unsigned* count,
                                    unsigned long long) {
    std::vector<UtilizationSample> samples;
    for (const auto& [pid, load] : clientsOf(gpu)) {
        if (load > 0)
            samples.push_back({pid, nowUs(), load, 0, 0, 0});
    }
    return samples.empty() ? 6 : copyList(samples, buffer, count);
}
}

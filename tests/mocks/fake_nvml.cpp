// A scripted libnvidia-ml.so.1. Each GPU is a folder under $FAKE_NVML, named by its UUID; simulated_gpu.h
// says what it holds. A file `start` beside them has the status with which the library fails to start.
//
// Its layouts are written out here on purpose, apart from the product's.

#include "tests/mocks/simulated_gpu.h"

#include <cmath>
#include <cstdio>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

using namespace simulatedGpu;

namespace {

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

struct Driver {
    std::mutex mutex;
    std::list<Gpu> everMade;
    std::vector<Gpu*> gpus;
    int users = 0;
};

constexpr unsigned long long gibibyte = 1ULL << 30U;

// Never destroyed, since its thread runs until the process ends.
Driver& driver() {
    static Driver* const only = [] {
        auto* made = new Driver;
        std::thread([made] {
            for (;; std::this_thread::sleep_for(std::chrono::milliseconds(10))) {
                const std::scoped_lock lock(made->mutex);
                for (Gpu* gpu : made->gpus)
                    gpu->advance();
            }
        }).detach();
        return made;
    }();
    return *only;
}

std::vector<Path> foldersIn(const Path& folder, const char* prefix) {
    std::vector<Path> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        if (entry.path().filename().string().starts_with(prefix))
            found.push_back(entry.path());
    }
    std::ranges::sort(found, {}, [](const Path& path) { return std::pair(numberIn(path / "index"), path); });
    return found;
}

bool isDivided(const Gpu* gpu) {
    return std::filesystem::exists(gpu->folder / "mig");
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
    if (const unsigned status = numberIn(Path(root) / "start"); status != 0)
        return static_cast<int>(status);
    const std::scoped_lock lock(driver().mutex);
    if (driver().users++ > 0)
        return 0;
    for (const Path& folder : foldersIn(root, "GPU-")) {
        driver().gpus.push_back(&driver().everMade.emplace_back(folder));
        driver().gpus.back()->advance();
    }
    return 0;
}

int nvmlShutdown() {
    const std::scoped_lock lock(driver().mutex);
    if (--driver().users == 0)
        driver().gpus.clear();
    return 0;
}
const char* nvmlErrorString(int status) {
    return status == 9    ? "Driver Not Loaded"
           : status == 18 ? "Driver/library version mismatch"
                          : "Unknown Error";
}
int nvmlSystemGetDriverVersion(char* buffer, unsigned size) {
    return copyText("999.1", buffer, size);
}
int nvmlDeviceGetCount_v2(unsigned* count) {
    return give(count, driver().gpus.size());
}
int nvmlDeviceGetName(const Gpu*, char* buffer, unsigned size) {
    return copyText("Scripted GPU", buffer, size);
}
int nvmlDeviceGetUUID(const Gpu* gpu, char* buffer, unsigned size) {
    return copyText(gpu->folder.filename(), buffer, size);
}
int nvmlDeviceGetTemperature(const Gpu* gpu, unsigned, unsigned* celsius) {
    const std::scoped_lock lock(driver().mutex);
    return give(celsius, std::llround(gpu->temperature));
}
int nvmlDeviceGetPowerUsage(const Gpu*, unsigned* milliwatts) {
    return give(milliwatts, 200'000);
}
int nvmlDeviceGetEnforcedPowerLimit(const Gpu*, unsigned* milliwatts) {
    return give(milliwatts, 350'000);
}
int nvmlDeviceGetDisplayActive(const Gpu* gpu, unsigned* isActive) {
    return give(isActive, numberIn(gpu->folder / "display"));
}
int nvmlDeviceGetClockInfo(const Gpu*, unsigned type, unsigned* megahertz) {
    return type == 0 ? give(megahertz, 1800) : 3;
}
// Only the older name, as in drivers before 535.
int nvmlDeviceGetCurrentClocksThrottleReasons(const Gpu* gpu, unsigned long long* mask) {
    const std::scoped_lock lock(driver().mutex);
    return give(mask, numberIn(gpu->folder / "reasons") | gpu->heatReason);
}

int nvmlDeviceGetHandleByIndex_v2(unsigned index, const Gpu** gpu) {
    *gpu = driver().gpus.at(index);
    return static_cast<int>(numberIn((*gpu)->folder / "handle"));
}

int nvmlDeviceGetMigMode(const Gpu* gpu, unsigned* current, unsigned* pending) {
    return give(current, isDivided(gpu)) + give(pending, isDivided(gpu));
}

int nvmlDeviceGetMigDeviceHandleByIndex(const Gpu* gpu, unsigned index, const Gpu** instance) {
    const std::vector<Path> folders = foldersIn(gpu->folder / "mig", "MIG-");
    if (index >= folders.size())
        return 6;
    const std::scoped_lock lock(driver().mutex);
    *instance = &driver().everMade.emplace_back(folders[index]);
    return 0;
}

int nvmlDeviceGetPciInfo_v3(const Gpu* gpu, unsigned* info) {
    std::fill_n(info, 17, 0);
    info[7] = 0x270410de;
    return give(info + 5, numberIn(gpu->folder / "bus")); // after 16 bytes of text and the domain
}

int nvmlDeviceGetMemoryInfo(const Gpu* gpu, unsigned long long* totalFreeUsed) {
    const unsigned long long used = (1 + 2 * clientsOf(gpu->folder).size()) * gibibyte;
    std::ranges::copy(std::initializer_list{24 * gibibyte, 24 * gibibyte - used, used}, totalFreeUsed);
    return 0;
}

int nvmlDeviceGetUtilizationRates(const Gpu* gpu, unsigned* rates) {
    if (std::filesystem::exists(gpu->folder / "queried"))
        std::ofstream(gpu->folder / "queried", std::ios::app) << '.';
    while (lineOf(gpu->folder / "busy") == "block")
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    const std::string script = lineOf(gpu->folder / "busy");
    if (script.starts_with("status ") || isDivided(gpu))
        return isDivided(gpu) ? 3 : std::stoi(script.substr(7));
    const std::scoped_lock lock(driver().mutex);
    const unsigned scripted = numberIn(gpu->folder / "busy");
    return give(rates, scripted > 100 ? scripted : std::llround(gpu->busy));
}

int nvmlDeviceGetComputeRunningProcesses_v2(const Gpu* gpu, unsigned* count, ProcessInfo* buffer) {
    std::vector<ProcessInfo> processes;
    for (const auto& [pid, load] : clientsOf(gpu->folder))
        processes.push_back({pid, 2 * gibibyte, 0, 0});
    return isDivided(gpu) ? 4 : copyList(processes, buffer, count);
}

int nvmlDeviceGetProcessUtilization(const Gpu* gpu, UtilizationSample* buffer, unsigned* count,
                                    unsigned long long since) {
    if (isDivided(gpu) || lineOf(gpu->folder / "busy") == "status 3")
        return 3;
    std::vector<UtilizationSample> samples;
    const std::scoped_lock lock(driver().mutex);
    for (const auto& [pid, sample] : gpu->samples) {
        if (const auto stamp = static_cast<unsigned long long>(sample.first * 1e6); stamp > since)
            samples.push_back({pid, stamp, static_cast<unsigned>(std::lround(sample.second)), 0, 0, 0});
    }
    return samples.empty() || std::filesystem::exists(gpu->folder / "silent")
               ? 6
               : copyList(samples, buffer, count);
}
}

// Takes pairbench-matmul's options, and works on a GPU of the scripted NVML. It is as slow as that GPU's heat
// makes it. $MATMUL_FAULTS may name: elsewhere, unseen, deaf (to --extra).

#include "tests/mocks/simulated_gpu.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <random>
#include <thread>
#include <vector>

using namespace simulatedGpu;

namespace {

std::string variable(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

bool hasFault(const char* name) {
    return variable("MATMUL_FAULTS").contains(name);
}

// The time that the work took, as a multiple of that on a cool GPU.
double work(const Path& gpu, double seconds) {
    constexpr double step = 0.01;
    double steps = 0;
    double speeds = 0;
    for (; speeds * step < seconds; ++steps) {
        const std::string speed = lineOf(gpu / "speed");
        speeds += speed.empty() ? 1 : std::atof(speed.c_str());
        std::this_thread::sleep_for(std::chrono::duration<double>(step));
    }
    return steps / speeds;
}

} // namespace

int main(int argc, char** argv) {
    const std::vector<std::string> words(argv + 1, argv + argc);
    const auto option = [&](const char* name, double otherwise) {
        const auto found = std::ranges::find(words, name);
        return found == words.end() ? otherwise : std::atof(found[1].c_str());
    };
    const Path gpu = Path(variable("FAKE_NVML")) / variable("CUDA_VISIBLE_DEVICES");
    std::array<char, 200> device{};
    std::snprintf(
        device.data(), device.size(),
        R"("device": "Scripted GPU", "software": false, "pci_ids": "10de:2704", "address": "0000:%02x:00.0")",
        numberIn(gpu / "bus") + (hasFault("elsewhere") ? 1 : 0));
    if (words == std::vector<std::string>{"--list"})
        return std::printf("[{%s}]\n", device.data()) > 0 ? 0 : 1;

    const Path client = gpu / "clients" / std::to_string(getpid());
    const double from = now();
    if (!hasFault("unseen"))
        std::ofstream(client) << 95;
    double milliseconds = 10 * work(gpu, option("--seconds", 1));
    std::error_code ignored;
    std::filesystem::remove(client, ignored);

    const std::string seedText = variable("MATMUL_SEED");
    std::seed_seq seed(seedText.begin(), seedText.end());
    std::mt19937_64 random(seed);
    milliseconds *= std::lognormal_distribution(0.0, option("--noise", 1e-4))(random) *
                    (hasFault("deaf") ? 1 : 1 + option("--extra", 0) / 100);
    std::printf("{%s, \"busy_from\": %f, \"busy_until\": %f, \"median_ms\": %f}\n", device.data(), from,
                now(), milliseconds);
    return 0;
}

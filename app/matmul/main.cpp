// A GPU workload for the example and the self-test: a matrix product, timed on the device.

#include "app/matmul/matrix_product.h"
#include "app/matmul/vulkan_devices.h"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

#include <chrono>
#include <cmath>
#include <fstream>
#include <iostream>

using namespace pairbench;

namespace {

using Json = nlohmann::ordered_json;

constexpr double batchMs = 10; // long enough to keep a GPU busy, and short enough for a desktop
constexpr double mostInBatch = 500;

struct Options {
    std::string kernel = "tiled";
    uint32_t size = 960;
    double extraPercent = 0;
    double seconds = 1;
    std::string output;
    bool lists = false;
    bool wantsSoftware = false;
};

double secondsSince1970() {
    return std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
}

Json describe(const VulkanDevice& device) {
    return {{"device", device.name},
            {"software", device.isSoftware},
            {"pci_ids", device.pciIds},
            {"address", device.address}};
}

double medianMs(MatrixProduct& product, double seconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    std::vector<double> times{product.multiply(1)};
    while (times.size() < 3 || std::chrono::steady_clock::now() < end)
        times.push_back(
            product.multiply(static_cast<uint32_t>(std::clamp(batchMs / times.back(), 1.0, mostInBatch))));
    // The clocks rise during the first third.
    const auto steady = times.begin() + std::ssize(times) / 3;
    const auto middle = steady + (times.end() - steady) / 2;
    std::nth_element(steady, middle, times.end());
    return *middle;
}

Json measure(const std::vector<VulkanDevice>& devices, const Options& options) {
    const auto device = std::ranges::find_if(
        devices, [&](const VulkanDevice& one) { return one.isSoftware == options.wantsSoftware; });
    if (device == devices.end())
        throw std::runtime_error(devices.empty() || options.wantsSoftware
                                     ? "Vulkan offers no such device"
                                     : "Vulkan offers no GPU, only the software device " +
                                           devices.front().name);
    MatrixProduct product(device->handle, {options.kernel == "tiled", options.size, options.extraPercent});
    Json report = describe(*device);
    report["busy_from"] = secondsSince1970();
    report["median_ms"] = medianMs(product, options.seconds);
    report["busy_until"] = secondsSince1970();
    const std::vector<float> result = product.result();
    if (!product.isRight(result))
        throw std::runtime_error("the device gave a wrong product");
    if (!options.output.empty() && !std::ofstream(options.output, std::ios::binary)
                                        .write(reinterpret_cast<const char*>(result.data()),
                                               std::ssize(result) * std::streamsize{sizeof(float)})
                                        .flush())
        throw std::runtime_error("cannot write " + options.output);
    return report;
}

int run(int argc, char** argv) {
    Options options;
    CLI::App line("Multiplies two matrices on the first GPU that Vulkan offers, and prints the time of one "
                  "product as JSON.");
    line.option_defaults()->always_capture_default();
    line.add_option("--kernel", options.kernel, "How to multiply")->check(CLI::IsMember({"naive", "tiled"}));
    line.add_option("--size", options.size, "Rows and columns, a multiple of 8")->check(CLI::Range(8, 4096));
    line.add_option("--extra", options.extraPercent,
                    "Percent of extra work, which leaves the result as it is")
        ->check(CLI::Range(0.0, 1000.0));
    line.add_option("--seconds", options.seconds, "How long to keep multiplying")
        ->check(CLI::Range(0.0, 86400.0));
    line.add_option("--output", options.output, "A file for the product, as 32-bit floats");
    line.add_flag("--software", options.wantsSoftware,
                  "Take a device that runs on the CPU, such as lavapipe");
    line.add_flag("--list", options.lists, "Only list the devices");
    try {
        line.parse(argc, argv);
        if (options.size % MatrixProduct::tile != 0)
            throw CLI::ValidationError("--size", "it must be a multiple of 8");
    } catch (const CLI::ParseError& error) {
        return line.exit(error) == 0 ? 0 : 2;
    }
    const VulkanDevices devices;
    Json report = Json::array();
    if (options.lists)
        std::ranges::transform(devices.all(), std::back_inserter(report), describe);
    else
        report = measure(devices.all(), options);
    std::cout << report.dump(-1, ' ', false, Json::error_handler_t::replace) << '\n';
    return 0;
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "pairbench-matmul: " << error.what() << '\n';
        return 1;
    }
}

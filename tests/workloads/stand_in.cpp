// A workload that does exactly what a test or a benchmark needs.

#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <string_view>
#include <vector>

int main(int argc, char** argv) {
    if (argc == 4 &&
        std::string_view(argv[1]) == "noise") { // a seed and a time; a pair of these scatters by 4%
        const std::string_view text = argv[2];
        std::seed_seq seed(text.begin(), text.end());
        std::mt19937_64 random(seed);
        std::printf("{\"median_ms\": %f}\n",
                    std::atof(argv[3]) * std::lognormal_distribution(0.0, 0.04 / std::sqrt(2))(random));
        return 0;
    }
    if (argc != 3)
        return 2;
    const std::string_view action = argv[1];
    const uint64_t amount = std::strtoull(argv[2], nullptr, 10);
    if (action == "allocate") { // MiB
        std::vector<char> block(amount << 20U);
        for (size_t at = 0; at < block.size(); at += 4096)
            *static_cast<volatile char*>(&block[at]) = 1;
        return 0;
    }
    if (action == "work") { // steps that each depend on the one before
        uint64_t state = 1;
        for (uint64_t step = 0; step < amount; ++step) {
            state ^= state << 13U;
            state ^= state >> 7U;
            state ^= state << 17U;
        }
        return state == 0 ? 1 : 0;
    }
    return 2;
}

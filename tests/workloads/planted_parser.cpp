// Parses and writes JSON with a real library, whose functions the build keeps apart. Each round also checks
// the text PASSES times over, which plants a cost of any size in one function.
// Usage: planted-parser ROUNDS PASSES

#include <nlohmann/json.hpp>

#include <cstdio>

namespace planted {

unsigned checksum(const char* text, size_t size, int passes);

unsigned checksum(const char* text, size_t size, int passes) {
    unsigned sum = 0;
    for (int pass = 0; pass < passes; ++pass) {
        for (size_t at = 0; at < size; ++at)
            sum = (sum ^ static_cast<unsigned char>(text[at])) * 16'777'619U;
    }
    return sum;
}

} // namespace planted

int main(int argc, char** argv) try {
    if (argc != 3)
        return 2;
    nlohmann::json rows;
    for (int row = 0; row < 200; ++row)
        rows.push_back({{"id", row}, {"name", "row " + std::to_string(row)}, {"at", {row / 7.0, row * 1.5}}});
    std::string text = rows.dump();
    unsigned sum = 0;
    for (int round = std::stoi(argv[1]); round > 0; --round) {
        text = nlohmann::json::parse(text).dump();
        sum += planted::checksum(text.data(), text.size(), std::stoi(argv[2]));
    }
    std::printf("%u\n", sum);
} catch (const std::exception&) {
    return 1;
}

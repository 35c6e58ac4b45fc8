#pragma once

#include <array>

namespace pairbench {

enum class ReaderKind {
    Wall,
    Json,
    Regex,
    Auto,
    LlamaBench,
    TirBench,
    GoogleBenchmark,
    Nvbench,
    Hyperfine,
    Criterion,
    PytestBenchmark,
    Go
};
constexpr auto namesOf(ReaderKind) {
    return std::array{"wall",
                      "json",
                      "regex",
                      "auto",
                      "llama-bench",
                      "tir-bench",
                      "google-benchmark",
                      "nvbench",
                      "hyperfine",
                      "criterion",
                      "pytest-benchmark",
                      "go"};
}

constexpr bool readsToolOutput(ReaderKind reader) {
    return reader >= ReaderKind::Auto;
}

} // namespace pairbench

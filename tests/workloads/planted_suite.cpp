// A Google Benchmark suite of 120 cases. With SUITE_ARM=candidate, four of them do 30% more work.
// With SUITE_SCRIPTED=PAIR they state their times instead, and one is then too noisy to decide.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
#include <random>
#include <string>

namespace {

using Numbers = std::vector<unsigned>;
using Kernel = unsigned (*)(Numbers&);

unsigned sum(Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 0U);
}

unsigned hash(Numbers& numbers) {
    return std::accumulate(numbers.begin(), numbers.end(), 1U,
                           [](unsigned left, unsigned right) { return (left ^ right) * 16777619U; });
}

unsigned rotate(Numbers& numbers) {
    std::ranges::rotate(numbers, numbers.begin() + 1);
    return numbers.front();
}

unsigned chase(Numbers& numbers) {
    unsigned place = 0;
    for (size_t step = 0; step < numbers.size(); ++step)
        place = numbers[place];
    return place;
}

void measure(benchmark::State& state, Kernel kernel, int repeats) {
    Numbers numbers(state.range(0));
    std::iota(numbers.begin(), numbers.end(), 0);
    std::ranges::shuffle(numbers, std::mt19937(1));
    for ([[maybe_unused]] const auto iteration : state) {
        for (int repeat = 0; repeat < repeats; ++repeat)
            benchmark::DoNotOptimize(kernel(numbers));
    }
}

void state(benchmark::State& state, double seconds) {
    for ([[maybe_unused]] const auto iteration : state)
        state.SetIterationTime(seconds);
}

} // namespace

int main(int argc, char** argv) {
    const char* arm = std::getenv("SUITE_ARM");
    const bool isCandidate = arm != nullptr && std::string(arm) == "candidate";
    const char* scripted = std::getenv("SUITE_SCRIPTED");
    const int pair = scripted != nullptr ? std::atoi(scripted) : 0;
    const std::array<std::pair<const char*, Kernel>, 4> kernels{
        {{"sum<u32>", sum}, {"hash(x*p)", hash}, {"rotate[+1]", rotate}, {"chase", chase}}};
    for (int number = 0; number < 120; ++number) {
        const auto& [name, kernel] = kernels.at(number / 30);
        const int repeats = isCandidate && number % 30 == 17 ? 13 : 10;
        const int size = 200 + number % 30 * 100;
        const double swing = isCandidate && number == 70 ? (pair % 2 == 0 ? 0.9 : 1.2) + pair * 0.01 : 1;
        const double stated = repeats * swing * (1 + (isCandidate ? 1e-4 * pair : 0)) / 7;
        if (scripted != nullptr)
            benchmark::RegisterBenchmark(name, state, stated)->Arg(size)->Iterations(1)->UseManualTime();
        else
            benchmark::RegisterBenchmark(name, measure, kernel, repeats)->Arg(size);
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}

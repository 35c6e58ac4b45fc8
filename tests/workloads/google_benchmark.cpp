// A real Google Benchmark program, so that its reader is tested on what the library prints.

#include <benchmark/benchmark.h>

namespace {

void spin(benchmark::State& state) {
    for ([[maybe_unused]] const auto iteration : state)
        benchmark::DoNotOptimize(state.iterations());
    state.SetBytesProcessed(state.iterations() * 1024);
    state.counters["hits"] = 1500;
}

void broken(benchmark::State& state) {
    state.SkipWithError("no device");
}

} // namespace

BENCHMARK(spin)->Iterations(1000)->Repetitions(3)->ComputeStatistics("max",
                                                                     [](const std::vector<double>& values) {
                                                                         return values.back();
                                                                     });
BENCHMARK(spin)->Name("running_mean")->Iterations(1000);
BENCHMARK(broken);
BENCHMARK_MAIN();

// `pairbench read --json` on files of 10 and 100 MB in each format, or in those whose names hold the
// argument. Exits with 1 when the larger takes over twelve times as long as the smaller.

#include "model/core/files.h"
#include "tests/benchmarks/harness.h"

#include <QCoreApplication>
#include <QFile>
#include <QTemporaryDir>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

using namespace pairbench;

namespace {

struct Format {
    const char* name;
    QByteArray head;
    QByteArray row; // # stands for its number, so that every row is a case of its own
    QByteArray between = "\n";
    QByteArray tail = "\n";
    std::vector<const char*> flags{};
};

const std::vector<Format> formats{
    {"llama-bench, Markdown", "| model | backend | ngl | test | t/s |\n",
     "| llama 7B Q4_0 | CUDA | 99 | pp# | 132.19 ± 0.55 |"},
    {"llama-bench, CSV", "model_type,n_gpu_layers,n_prompt,n_gen,avg_ts\n",
     R"("llama 7B Q4_0","99","#","0","132.19")"},
    {"llama-bench, JSON Lines", "",
     R"({"model_type": "llama 7B Q4_0", "n_prompt": #, "n_gen": 0, "avg_ts": 132.19, "samples_ts": [132.1, 132.3]})"},
    {"tir-bench", R"({"results": [)",
     R"({"kernel": "gemm", "label": "m#", "status": "ok", "impls": {"tir": 0.125, "cublas": 0.13}})", ",",
     "]}"},
    {"Google Benchmark, JSON with NaN", R"({"benchmarks": [)",
     R"({"name": "BM_Sum/#", "run_type": "iteration", "iterations": 100, "real_time": 505.27, "cpu_time": 502.53, "time_unit": "ns", "odd": NaN})",
     ",", "]}"},
    {"Google Benchmark, console", "Benchmark Time CPU Iterations\n",
     "BM_Sum/#      505 ns      503 ns      55754 bytes_per_second=485.818Mi/s"},
    {"nvbench", R"({"benchmarks": [{"name": "copy", "states": [)",
     R"({"name": "N=#", "summaries": [{"tag": "nv/cold/time/gpu/mean", "data": [{"name": "value", "value": "0.25"}]}]})",
     ",", "]}]}"},
    {"hyperfine, one long list", R"({"results": [{"command": "true", "mean": 0.001, "times": [)", "0.00#1",
     ",", "]}]}"},
    {"Criterion", "", "group/case #      time:   [1.7480 ns 1.9488 ns 2.1506 ns]"},
    {"pytest-benchmark", R"({"benchmarks": [)",
     R"({"fullname": "t.py::f[#]", "stats": {"mean": 0.5, "data": [0.25, 0.75]}})", ",", "]}"},
    {"Go", "pkg: hash/crc32\n",
     "BenchmarkCRC32/size=#-8   3000000   44.6 ns/op   336.59 MB/s   0 B/op   0 allocs/op"},
    {"vLLM", "",
     R"({"max_concurrency": #, "completed": 8, "failed": 0, "request_throughput": 10.184, "output_throughput": 81.475, "p99_ttft_ms": 264.1})"},
    {"Triton", "N,Triton (GB/s),Torch (GB/s)\n", "#.000000,953.250914,926.303883"},
    {"CUTLASS", "Provider,Operation,Disposition,Status,m,n,op_class,Runtime,GB/s,GFLOPs\n",
     "CUTLASS,cutlass_simt_sgemm_256x128_8x2_nn_align1,passed,success,#,4096,simt,1.54898,31.5227,24961"},
    {"trtexec", "",
     "&&&& RUNNING TensorRT.trtexec # trtexec --onnx=m#.onnx\n[I] Throughput: 12764.5 qps\n[I] Latency: min "
     "= 0.05 ms, median = 0.06 ms"},
    {"nccl-tests", "# size count type redop root time algbw busbw #wrong time algbw busbw #wrong\n",
     "  #  1024  float  sum  -1  35.92  0.11  0.20  0  36.11  0.11  0.20  0"},
    {"MLPerf", "",
     "MLPerf Results Summary\nScenario : Offline#\nSamples per second : 81.68\nResult is : VALID\nMean "
     "latency (ns) : 43579602295"},
    {"llama-batched-bench", "| PP | TG | B | T_PP s | S_PP t/s | T_TG s | S_TG t/s | T s | S t/s |\n",
     "| # | 32 | 1 | 0.215 | 2381.35 | 0.245 | 130.45 | 0.460 | 1181.81 |"},
    {"Catch2", R"(<Catch2TestRun><TestCase name="a">)",
     R"(<BenchmarkResults name="case #" samples="100"><mean value="123208"/></BenchmarkResults>)", "\n",
     "</TestCase></Catch2TestRun>"},
    {"JMH", "[",
     R"({"benchmark": "a.B.c#", "mode": "avgt", "primaryMetric": {"score": 1.5, "scoreUnit": "ns/op", "rawData": [[1.25, 1.75]]}})",
     ",", "]"},
    {"pyperf", R"({"version": "1.0", "benchmarks": [)",
     R"({"metadata": {"name": "case #"}, "runs": [{"values": [0.25, 0.75]}]})", ",", "]}"},
    {"wrk", "",
     "Running 1s test @ http://host/#\n  2 threads and 2 connections\n    Latency 218.37us 284.24us 11.60ms "
     "98.94%\nRequests/sec: 9605.69"},
    {"Google Benchmark, CSV", "name,iterations,real_time,cpu_time,time_unit\n",
     R"("BM_Sum/#",6387,443.513,442.268,us)"},
    {"hyperfine, CSV", "command,mean,stddev,median,user,system,min,max\n",
     "sleep #,1.5012,0.0012,1.5011,0.001,0.002,1.5001,1.5031"},
    {"csv", "op,time_ms\n", "operation #,443.513", "\n", "\n", {"--key", "op", "--value", "time_ms"}},
    {"json, rows", "[", R"({"name": "case #", "unit": "ms", "value": 443.513})", ",", "]"},
};

void writeFile(const QString& path, const Format& format, qint64 bytes) {
    QFile file(path);
    file.open(QIODevice::WriteOnly);
    file.write(format.head);
    for (int row = 1; file.pos() < bytes; ++row)
        file.write((row > 1 ? format.between : "") +
                   QByteArray(format.row).replace('#', QByteArray::number(row)));
    file.write(format.tail);
}

struct Cost {
    double seconds = INFINITY;
    double megabytes = 0;
};

Cost readWithProgram(const QString& path, const Format& format) {
    const QByteArray program = QFile::encodeName(benchmarks::productPath());
    const QByteArray file = QFile::encodeName(path);
    std::vector<const char*> words{"pairbench", "read", file.constData(), "--json"};
    words.insert(words.end(), format.flags.begin(), format.flags.end());
    words.push_back(nullptr);
    const Stopwatch clock;
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(::open("/dev/null", O_WRONLY), STDOUT_FILENO);
        ::execv(program.constData(), const_cast<char**>(words.data()));
        ::_exit(127);
    }
    int status = 0;
    rusage usage{};
    ::wait4(child, &status, 0, &usage);
    return status == 0 ? Cost{clock.seconds(), static_cast<double>(usage.ru_maxrss) * 1024 / 1e6} : Cost();
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QTemporaryDir folder;

    std::puts("| Format | 100 MB | Peak memory | Time ÷ that of 10 MB |\n|---|---|---|---|");
    for (const Format& format : formats) {
        if (!QString(format.name).contains(QCoreApplication::arguments().value(1)))
            continue;
        const QString path = folder.filePath("results");
        const auto bestOf = [&](qint64 bytes) {
            writeFile(path, format, bytes);
            return std::ranges::min({readWithProgram(path, format), readWithProgram(path, format)}, {},
                                    &Cost::seconds);
        };
        const Cost small = bestOf(10'000'000);
        const Cost large = bestOf(100'000'000);
        const double ratio = large.seconds / small.seconds;
        std::printf("| %s | %.1f s | %.0f MB | %.1f%s |\n", format.name, large.seconds, large.megabytes,
                    ratio, benchmarks::verdictOn(ratio <= 12));
        std::fflush(stdout);
    }
    return benchmarks::missedTargets == 0 ? 0 : 1;
}

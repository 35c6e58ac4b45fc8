// `pairbench read --json` on files of 10 and 100 MB in each format. Exits with 1 when the larger takes over 5
// s or 1 GB, or over twenty times as long as the smaller.

#include "model/core/clock.h"
#include "model/core/files.h"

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

Cost readWithProgram(const QString& path) {
    const QByteArray program =
        QFile::encodeName(QCoreApplication::applicationDirPath() + "/../bin/pairbench");
    const QByteArray file = QFile::encodeName(path);
    const Stopwatch clock;
    const pid_t child = ::fork();
    if (child == 0) {
        ::dup2(::open("/dev/null", O_WRONLY), STDOUT_FILENO);
        ::execl(program.constData(), "pairbench", "read", file.constData(), "--json", nullptr);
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
    bool met = true;
    std::puts("| Format | 100 MB | Peak memory | Time ÷ that of 10 MB |\n|---|---|---|---|");
    for (const Format& format : formats) {
        const QString path = folder.filePath("results");
        writeFile(path, format, 10'000'000);
        const Cost small = readWithProgram(path);
        writeFile(path, format, 100'000'000);
        const Cost large = readWithProgram(path);
        std::printf("| %s | %.1f s | %.0f MB | %.1f |\n", format.name, large.seconds, large.megabytes,
                    large.seconds / small.seconds);
        std::fflush(stdout);
        met = met && large.seconds < 5 && large.megabytes < 1000 && large.seconds / small.seconds < 20;
    }
    return met ? 0 : 1;
}

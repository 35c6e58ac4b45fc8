#include "model/core/files.h"
#include "model/formats/tables.h"
#include "model/formats/text_scan.h"
#include "model/process/tool.h"
#include "model/profile/profiler.h"

#include <QDirIterator>

namespace pairbench {
namespace {

// Of every process that left a summary; one that ran no kernel leaves none, or an empty one.
Result<Profile> readKernelSummaries(const QString& folder, const QString& glob,
                                    const std::string& nanosecondsColumn) {
    Profile profile;
    for (QDirIterator files(folder, {glob}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        const Result<QByteArray> text = readFile(files.next());
        PAIRBENCH_TRY(text);
        bool isWhole = true;
        const bool isKnown = forEachCsvRow(
            {text->begin(), text->end()}, {nanosecondsColumn, "Name"}, [&](const TableRow& row) {
                const std::optional<double> nanoseconds =
                    row.isWhole() ? numberIn(row[nanosecondsColumn]) : std::nullopt;
                isWhole = isWhole && nanoseconds;
                profile.costs[{functionName(row["Name"])}] += nanoseconds.value_or(0) / 1e6;
            });
        if (!isWhole || (!isKnown && !text->trimmed().isEmpty()))
            return failure(Text::tr("this summary of kernels is cut off, or has an unknown layout"),
                           files.filePath());
    }
    return profile;
}

// Without "node", the kernels inside graphs are hidden.
QStringList nsysCommand(const ProfiledRun& run) {
    return {run.program, "profile", "-t", "cuda", "--cuda-graph-trace=node", "-o", run.folder + "/profile"};
}

Result<Profile> collectNsys(const ProfiledRun& run) {
    const QString stem = run.folder + "/profile";
    PAIRBENCH_TRY(
        askTool({{run.program, "stats", "--report", "cuda_gpu_kern_sum", "--format", "csv",
                  "--force-export=true", "--force-overwrite", "true", "-o", stem, stem + ".nsys-rep"},
                 run.folder,
                 run.environment,
                 3600}));
    QFile::remove(stem + ".sqlite"); // a large copy of the report
    return readKernelSummaries(run.folder, "*cuda_gpu_kern_sum.csv", "Total Time (ns)");
}

// The tool fills in %pid%, so that processes do not overwrite each other's files.
QStringList rocprofCommand(const ProfiledRun& run) {
    return {run.program, "--kernel-trace", "--stats", "--output-format", "csv",
            "-d",        run.folder,       "-o",      "profile_%pid%",   "--"};
}

Result<Profile> collectRocprof(const ProfiledRun& run) {
    return readKernelSummaries(run.folder, "*kernel_stats.csv", "TotalDurationNs");
}

} // namespace

const Profiler nsysProfiler{"nsys",
                            "nsys",
                            Text::tr("install Nsight Systems, and put it on PATH"),
                            Profiler::Sees::Kernels,
                            nsysCommand,
                            collectNsys,
                            nullptr,
                            Vendor::Nvidia};
const Profiler rocprofProfiler{"rocprofv3",
                               "rocprofv3",
                               Text::tr("install ROCm's rocprofiler-sdk, and put it on PATH"),
                               Profiler::Sees::Kernels,
                               rocprofCommand,
                               collectRocprof,
                               nullptr,
                               Vendor::Amd};

} // namespace pairbench

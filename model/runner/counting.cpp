#include "model/runner/counting.h"

#include "model/core/units.h"
#include "model/process/program_search.h"
#include "model/profile/profiler.h"

#include <QDir>

namespace pairbench {
namespace {

// Each file ends in "totals: COUNT", or is empty since its process went on as another program.
std::optional<qint64> takeSimulatedCount(const QString& folder) {
    std::optional<qint64> count;
    bool isWhole = true;
    for (const QFileInfo& file : QDir(folder).entryInfoList({"callgrind.*"}, QDir::Files)) {
        if (file.suffix() != "sh" && file.size() > 0) {
            const QByteArray last = readFileTail(file.filePath(), 200).trimmed().split('\n').back();
            isWhole = isWhole && last.startsWith("totals:");
            count = count.value_or(0) + last.simplified().split(' ').value(1).toLongLong();
        }
        QFile::remove(file.filePath());
    }
    return isWhole ? count : std::nullopt;
}

} // namespace

QStringList simulatorFor(const RunExecution& run) {
    if (!run.workload.runsUnderValgrind())
        return {};
    takeSimulatedCount(run.live.folder()); // of a run that failed
    const QString& folder = run.context.campaign.plan.folder;
    return callgrindCommand(findProgram("valgrind", folder, folder, run.context.workbench.environment)
                                .value_or("valgrind"),
                            run.live.folder(), run.live.folder() + "/callgrind.sh")
           << "--log-file=/dev/null";
}

Result<void> addCounts(const RunExecution& run, const LaunchResult& launch,
                       std::vector<Measurement>& measurements) {
    const bool isSimulated = run.workload.runsUnderValgrind();
    for (const QString& name : run.workload.counters) {
        const std::optional<qint64> count = isSimulated
                                                ? takeSimulatedCount(run.live.folder())
                                                : launch.counts.at(resourceMetrics::counters.indexOf(name));
        if (!count)
            return failure(isSimulated ? Text::tr("Valgrind left no count of the instructions")
                                       : Text::tr("%1 was not counted throughout; ask for fewer counters, or "
                                                  "keep the run on one kind of core")
                                             .with(name));
        measurements.push_back({{{}, name},
                                static_cast<double>(*count),
                                {},
                                Better::Lower,
                                isSimulated || run.context.campaign.plan.comparesCommands()});
    }
    return {};
}

bool isSpoiltBySimulation(const Measurement& measurement) {
    const QString& name = measurement.key.name;
    return name != resourceMetrics::simulatedInstructions &&
           (resourceMetrics::all.contains(name) || isTimed(name, measurement.unit) ||
            measurement.unit.contains("cycles"));
}

} // namespace pairbench

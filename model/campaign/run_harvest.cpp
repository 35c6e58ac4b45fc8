#include "model/campaign/run_harvest.h"

#include "model/core/glob.h"
#include "model/core/hashing.h"

#include <QDirIterator>

namespace pairbench {

ReportWatch::ReportWatch(const QStringList& paths) : m_paths(paths) {
    for (const QString& path : paths)
        m_before.push_back(settledStampOf(path));
}

Result<QString> ReportWatch::freshReport(const QString& standardOutput) const {
    if (m_paths.isEmpty())
        return standardOutput;
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (const std::optional<FileStamp> now = stampOf(m_paths[index]); now && now != m_before[index])
            return m_paths[index];
    }
    return failure(m_before.front()
                       ? Text::tr("the run did not write this report; the file is left from before")
                       : Text::tr("the run did not write this report"),
                   m_paths.front());
}

Result<Reading> readOutput(const Workload& workload, const ReportWatch& report,
                           const QString& standardOutput) {
    const Reader reader = readerFor(workload.reader);
    if (!reader)
        return Reading();
    const Result<QString> path = report.freshReport(standardOutput);
    PAIRBENCH_TRY(path);
    const Result<QByteArray> bytes = readFile(*path);
    PAIRBENCH_TRY(bytes);
    return reader(plainOutput(*bytes), workload);
}

std::vector<Measurement> resourceMeasurements(const LaunchResult& launch, bool wallIsMain) {
    return {{{{}, resourceMetrics::wall}, launch.wallMs, "ms", Better::Lower, wallIsMain},
            {{{}, resourceMetrics::user}, launch.userMs, "ms", Better::Lower, false},
            {{{}, resourceMetrics::system}, launch.systemMs, "ms", Better::Lower, false},
            {{{}, resourceMetrics::peakMemory},
             static_cast<double>(launch.peakRssBytes),
             "bytes",
             Better::Lower,
             false}};
}

Result<OutputFiles> hashOutputs(const Workload& workload, const QString& folder, const QStringList& reports,
                                const std::stop_token& stop) {
    static const QStringList ownFiles{"stdout.log", "stderr.log", "prepare.stdout.log", "prepare.stderr.log"};
    OutputFiles outputs;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = QDir(folder).relativeFilePath(file.filePath());
        // A log or a report holds timings, so it counts only when it is asked for by its very name.
        const bool needsOwnName = ownFiles.contains(name) || reports.contains(file.filePath());
        const auto matches = [&](const QString& pattern) {
            return needsOwnName ? pattern == name : matchesGlob(pattern, name);
        };
        if (std::ranges::none_of(workload.outputs, matches))
            continue;
        const Result<QString> digest = sha256OfFile(file.filePath(), stop);
        PAIRBENCH_TRY(digest);
        outputs[name] = {*digest, file.size()};
    }
    return outputs;
}

} // namespace pairbench

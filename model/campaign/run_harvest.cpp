#include "model/campaign/run_harvest.h"

#include "model/core/glob.h"
#include "model/core/hashing.h"
#include "model/readers/json_reader.h"
#include "model/readers/tools/tool_output.h"
#include "model/store/store.h"

#include <QDirIterator>

namespace pairbench {
namespace {

constexpr qint64 maxSideReportBytes = 65536;

// What was printed beside a report, the report itself, and the files that requirements look into.
Json collectReports(const Workload& workload, const ReaderInput& input, const QByteArray& printed) {
    Json reports =
        input.path.isEmpty() ? Json::array() : reportsIn(plainOutput(printed.right(mebibyte)), workload);
    std::ranges::move(reportsIn(input.text, workload), std::back_inserter(reports));
    std::set<QString> files;
    for (const Requirement& requirement : workload.requirements) {
        const QString& file = requirement.condition.file;
        if (!file.isEmpty() && files.insert(file).second)
            std::ranges::move(
                reportsIn(readFile(input.folder + '/' + file, maxSideReportBytes).value_or(QByteArray()), {}),
                std::back_inserter(reports));
    }
    return reports;
}

} // namespace

ReportWatch::ReportWatch(const QStringList& paths) : m_paths(paths) {
    for (const QString& path : paths)
        m_before.push_back(settledStampOf(path));
}

Result<QString> ReportWatch::freshReport() const {
    if (m_paths.isEmpty())
        return QString();
    for (qsizetype index = 0; index < m_paths.size(); ++index) {
        if (const std::optional<FileStamp> now = stampOf(m_paths[index]); now && now != m_before[index])
            return m_paths[index];
    }
    return failure(m_before.front()
                       ? Text::tr("the run did not write this report; the file is left from before")
                       : Text::tr("the run did not write this report"),
                   m_paths.front());
}

Result<Reading> readOutput(const Workload& workload, const ReportWatch& report, const QByteArray& printed,
                           RunRecord& record) {
    const Reader reader = readerFor(workload.reader);
    if (!reader)
        return Reading();
    const Result<QString> path = report.freshReport();
    PAIRBENCH_TRY(path);
    const Result<QByteArray> bytes = path->isEmpty() ? printed : readFile(*path);
    PAIRBENCH_TRY(bytes);
    const ReaderInput input{plainOutput(*bytes), record.outputDirectory, *path};
    if (workload.reader == ReaderKind::Json)
        record.reports = collectReports(workload, input, printed);
    Result<Reading> reading = reader(input, workload);
    const bool isOfTool = workload.reader != ReaderKind::Json && workload.reader != ReaderKind::Regex;
    if (reading && (!isOfTool || !path->isEmpty())) // a tool's reader looks in what it is given
        std::ranges::copy(failedBuildsIn({printed.begin(), printed.end()}),
                          std::back_inserter(reading->omissions));
    return reading;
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

    OutputFiles outputs;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        const QFileInfo file = files.nextFileInfo();
        const QString name = QDir(folder).relativeFilePath(file.filePath());
        // A log or a report holds timings, so it counts only when it is asked for by its very name.
        const bool needsOwnName =
            (runFileNames.contains(name) && name.endsWith(".log")) || reports.contains(file.filePath());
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

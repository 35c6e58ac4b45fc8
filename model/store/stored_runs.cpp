#include "model/store/stored_runs.h"

#include "model/core/natural_order.h"
#include "model/readers/reader.h"

#include <QDir>

namespace pairbench {

std::vector<StoredRun> listStoredRuns(const CampaignFolder& campaign, const QString& workload) {
    const QDir root(campaign.path() + '/' + workload);
    std::vector<StoredRun> runs;
    for (const QString& prefix : {QString(), QString("uncounted/")}) {
        QStringList names = QDir(root.filePath(prefix)).entryList({"*-*"}, QDir::Dirs);
        std::ranges::sort(names, {}, naturalKey);
        for (const QString& name : names) {
            const QString folder = root.filePath(prefix + name);
            const Result<RunRecord> record =
                recordFromJson(readJsonFile(folder + "/run.json").value_or(Json()));
            runs.push_back({folder, prefix + name, record ? std::optional(*record) : std::nullopt});
        }
    }
    return runs;
}

QString logTail(const QString& path, qint64 bytes) {
    constexpr qsizetype longestLine = 2000; // a text view takes seconds over a line of megabytes
    QStringList lines;
    for (const QString& line :
         QString::fromUtf8(QByteArrayView(plainOutput(readFileTail(path, bytes)))).split('\n'))
        lines << excerpt(line.section('\r', -1, -1, QString::SectionSkipEmpty), longestLine);
    return lines.join('\n');
}

QString logExcerpt(const QString& runFolder, qint64 bytesOfEach) {
    QStringList lines;
    for (const char* name :
         {"setup.stdout.log", "setup.stderr.log", "prepare.stdout.log", "prepare.stderr.log", "stdout.log",
          "stderr.log", "check.stdout.log", "check.stderr.log"}) {
        const QFileInfo file(runFolder + '/' + name);
        if (file.size() == 0)
            continue;
        lines << "── " + (file.size() > bytesOfEach
                              ? Text::tr("the end of %1").with(file.fileName()).translated()
                              : file.fileName());
        lines << logTail(file.filePath(), bytesOfEach);
    }
    return lines.join('\n');
}

} // namespace pairbench

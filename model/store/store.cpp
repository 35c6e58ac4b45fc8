#include "model/store/store.h"

#include "model/core/file_lock.h"
#include "model/core/files.h"

#include <QDir>
#include <QRegularExpression>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>

namespace pairbench {
namespace {

std::unexpected<Problem> unusableStore(const QString& path, int error) {
    return failure(
        Text::tr("the store cannot be written (%1); choose another with --store").with(systemError(error)),
        path);
}

} // namespace

bool CampaignFolder::isCampaign() const {
    return QFileInfo::exists(header()) || QFileInfo(journal()).size() > 0 || isHeaderless();
}

bool CampaignFolder::isListed() const {
    return isCampaign() && !QFileInfo::exists(stepMark());
}

bool CampaignFolder::isHeaderless() const {
    if (QFileInfo::exists(header()) || QFileInfo::exists(journal()))
        return false;
    return std::ranges::any_of(
        QDir(m_path).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
        [this](const QString& workload) { return QFileInfo::exists(run(workload, {}) + "/run.json"); });
}

CampaignFolder CampaignFolder::forTask(const QString& workload) const {
    CampaignFolder part(m_path);
    part.m_task = workload;
    return part;
}

QString CampaignFolder::storeRunLog() const {
    const QFileInfo parent(QFileInfo(QFileInfo(m_path).canonicalFilePath()).path());
    return m_task.isEmpty() && parent.fileName() == "measurements" ? parent.path() + "/measurement-runs.jsonl"
                                                                   : QString();
}

QString CampaignFolder::run(const QString& workload, const RunSlot& slot) const {
    const QString name = QString::number(slot.pair) + '-' + slot.arm.name();
    if (!slot.warmup)
        return m_path + '/' + workload + '/' + name;
    return m_path + '/' + workload + "/uncounted/warmup-" + name + "-attempt" + QString::number(slot.attempt);
}

Result<void> CampaignFolder::retireAttempt(const QString& workload, const std::vector<Arm>& arms, int pair,
                                           int attempt) const {
    const QString uncounted = m_path + '/' + workload + "/uncounted/";
    for (const Arm& arm : arms) {
        const QFileInfo source(run(workload, {pair, arm}));
        if (!source.exists())
            continue;
        PAIRBENCH_TRY(makeFolder(uncounted));
        // A run that was killed before it reached the journal has taken no attempt number.
        QString target = uncounted + source.fileName() + "-attempt" + QString::number(attempt);
        for (int extra = 1; QFileInfo::exists(target); ++extra)
            target = uncounted + source.fileName() + QString("-attempt%1.%2").arg(attempt).arg(extra);
        if (!QDir().rename(source.filePath(), target))
            return failure(Text::tr("cannot move this folder to %1").with(target), source.filePath());
    }
    return {};
}

QString storedOutputName(const QString& name) {
    return runFileNames.contains(name) ? name + ".workload" : name;
}

Result<void> checkReplaceable(const QString& path) {
    const QFileInfo target(QFileInfo(path).canonicalFilePath());
    const QDir folder = target.dir();
    const bool isStored = target.fileName() == "measurement-runs.jsonl" || target.fileName() == "run.json" ||
                          QFileInfo::exists(folder.filePath("run.json")) ||
                          (QStringList{"campaign.json", "runs.jsonl", "metrics.csv", "summary.json",
                                       "checksums.sha256", "notes.json"}
                               .contains(target.fileName()) &&
                           QFileInfo::exists(folder.filePath("runs.jsonl")));
    if (target.isFile() && isStored)
        return failure(
            Text::tr("this file is part of a campaign, and is never overwritten; choose another name"), path);
    return {};
}

bool isStageLog(const QString& name) {
    static const QRegularExpression log(
        R"(\A(?:(?:_tasks/)?[\w-]+/)?(?:setup|teardown|service-[\w-]+)\.std(?:out|err)\.log\z)");
    return name.contains(log);
}

Result<void> saveReport(const QString& path, QByteArrayView bytes) {
    PAIRBENCH_TRY(checkReplaceable(path));
    return saveUserFile(path, bytes);
}

Store::Store(const QString& root) : m_root(QDir(root).absolutePath()) {}

Result<void> Store::checkWritable() const {
    QFileInfo existing(measurements());
    while (!existing.exists() && !existing.isRoot())
        existing = QFileInfo(existing.path());
    if (!existing.isDir())
        return unusableStore(existing.filePath(), ENOTDIR);
    if (::access(QFile::encodeName(existing.filePath()).constData(), W_OK | X_OK) != 0)
        return unusableStore(existing.filePath(), errno);
    return {};
}

Result<CampaignFolder> Store::createCampaign(qint64 id) const {
    if (Result<void> made = makeFolder(measurements()); !made)
        return failure(Text::tr("the store cannot be written (%1); choose another with --store")
                           .with(made.error().message),
                       m_root);
    const bool isChosen = id != 0;
    for (id = isChosen ? id : nextId();; ++id) {
        CampaignFolder folder(measurements() + '/' + QString::number(id));
        if (::mkdir(QFile::encodeName(folder.path()).constData(), 0777) == 0)
            return folder;
        if (errno != EEXIST || isChosen)
            return unusableStore(m_root, errno);
    }
}

qint64 Store::nextId() const {
    // After the clock was set back, `latest` must still be the campaign that started last. An id from the far
    // future is that of a broken clock, and following it would misdate every campaign from then on.
    constexpr qint64 longestStepBack = std::chrono::nanoseconds(std::chrono::hours(26)).count();
    const qint64 now = std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
    qint64 id = now;
    for (const QString& name : names()) {
        if (const qint64 taken = name.toLongLong(); taken >= id && taken < now + longestStepBack)
            id = taken + 1;
    }
    return id;
}

QStringList Store::names() const {
    std::vector<std::pair<qint64, QString>> found;
    std::error_code ignored;
    for (std::filesystem::directory_iterator entry(measurements().toStdString(), ignored), end; entry != end;
         entry.increment(ignored)) {
        if (const QString name = QString::fromStdString(entry->path().filename()); !name.startsWith('.'))
            found.emplace_back(name.toLongLong(), name);
    }
    std::ranges::sort(found, std::greater());
    QStringList sorted;
    for (const auto& [id, name] : found)
        sorted << name;
    return sorted;
}

Result<void> Store::link(const CampaignFolder& folder) const {
    PAIRBENCH_TRY(makeFolder(measurements()));
    const QString name = measurements() + '/' + QFileInfo(folder.path()).fileName();
    if (QFile target(folder.path()); !QFileInfo::exists(name) && !target.link(name))
        return failure(Text::tr("cannot make a link: %1").with(target.errorString()), name);
    return {};
}

std::vector<CampaignFolder> Store::campaigns() const {
    std::vector<CampaignFolder> folders;
    for (const QString& id : names()) {
        // A folder with neither file belongs to a campaign that died before its first run.
        const CampaignFolder folder(measurements() + '/' + id);
        if (folder.isListed())
            folders.push_back(folder);
    }
    return folders;
}

QStringList Store::pins() const {
    return QString::fromUtf8(readFile(pinFile()).value_or(QByteArray()))
        .simplified()
        .split(' ', Qt::SkipEmptyParts);
}

Result<void> Store::changePins(const std::function<Result<void>(QStringList&)>& change) const {
    const Result<FileDescriptor> lock = waitForLock(m_root + "/.pins.lock");
    PAIRBENCH_TRY(lock);
    QStringList ids = pins();
    PAIRBENCH_TRY(change(ids));
    return replaceFile(pinFile(), ids.join('\n').toUtf8() + '\n', Durability::Synced);
}

Result<CampaignFolder> Store::find(const QString& reference) const {
    if (reference == "pinned") {
        const QStringList ids = pins();
        if (ids.isEmpty())
            return failure(Text::tr("no campaign is pinned; pin one with “pairbench pin”"), m_root);
        if (!QFileInfo(measurements() + '/' + ids.front()).isDir())
            return failure(Text::tr("the pinned campaign %1 is gone; pin another, or take the pin away: "
                                    "pairbench pin --remove %1")
                               .with(ids.front()),
                           m_root);
        return CampaignFolder(measurements() + '/' + ids.front());
    }
    static const QRegularExpression latest(R"(\Alatest(?:~(\d{1,9}))?\z)");
    if (const QRegularExpressionMatch match = latest.match(reference); match.hasMatch()) {
        const std::vector<CampaignFolder> all = campaigns();
        if (all.empty())
            return failure(
                Text::tr("this store has no campaigns yet; run one, or choose a store with --store"), m_root);
        const size_t back = match.captured(1).toULong();
        if (back >= all.size())
            return failure(
                Text::tr("there is no %1; the oldest campaign is latest~%2").with(reference, all.size() - 1),
                m_root);
        return all[back];
    }
    const bool isId =
        !reference.isEmpty() && std::ranges::all_of(reference, [](QChar letter) { return letter.isDigit(); });
    if (const QFileInfo stored(measurements() + '/' + reference); isId && stored.isDir())
        return CampaignFolder(stored.filePath());
    if (QFileInfo(reference).isDir())
        return CampaignFolder(QDir(reference).absolutePath());
    QStringList starting = isId ? names() : QStringList();
    starting.removeIf([&](const QString& id) { return !id.startsWith(reference); });
    if (starting.size() == 1)
        return CampaignFolder(measurements() + '/' + starting.front());
    if (starting.size() > 1)
        return failure(Text::tr("%1 campaigns start with “%2”, such as %3 and %4; give more digits")
                           .with(starting.size(), reference, starting[0], starting[1]),
                       m_root);
    return failure(
        Text::tr("there is no campaign “%1”; give an id from “pairbench list”, a folder, or latest")
            .with(reference),
        m_root);
}

QHash<QString, QString> Store::shortIds() const {
    constexpr qsizetype leastDigits = 12; // hundredths of a second
    QStringList ids = names();
    ids.sort();
    QHash<QString, QString> shortened;
    for (qsizetype index = 0; index < ids.size(); ++index) {
        const QString& id = ids[index];
        qsizetype digits = id.toLongLong() > 0 ? leastDigits : id.size();
        for (const QString& neighbour : {ids.value(index - 1), ids.value(index + 1)})
            digits = std::max(digits, std::ranges::mismatch(id, neighbour).in1 - id.begin() + qsizetype{1});
        shortened.insert(id, id.left(digits));
    }
    return shortened;
}

} // namespace pairbench

#include "model/archive/import.h"

#include "model/archive/campaign_entry.h"
#include "model/archive/verification.h"
#include "model/core/file_lock.h"
#include "model/core/hashing.h"
#include "model/core/natural_order.h"
#include "model/formats/json_file.h"
#include "model/ledger/found_results.h"
#include "model/ledger/ledger.h"
#include "model/ledger/masking.h"
#include "model/report/summary_json.h"
#include "model/store/bundle_file.h"
#include "model/store/checksums.h"
#include "model/store/journal.h"
#include "model/store/store_log.h"

#include <QDirIterator>
#include <QTemporaryDir>

#include <filesystem>

namespace pairbench {
namespace {

constexpr int maxFolderDepth = 8;

// Of the values alone, so that neither a new name nor other line endings make results new.
QString digestOf(const FoundResults& found) {
    QByteArray text = toJsonLine(found.system);
    for (const RunRecord& record : found.records)
        text += toJsonLine(
            {record.workload, record.exitCode,
             arrayOf(record.measurements, [](const Measurement& value) { return toJson(value); })});
    return sha256(text);
}

Checked<Ledger> ledgerOf(const FoundResults& found, const QString& id) {
    CampaignHeader header{id, "imported", {nodeFromJson(found.plan), QFileInfo(found.path).absolutePath()}};
    header.system = SystemRecord(found.system);
    header.imported = {QFileInfo(found.path).absoluteFilePath(), digestOf(found), found.measured};
    Checked<Plan> plan = readPlan(header.source);
    PAIRBENCH_TRY(plan);
    Ledger ledger(std::move(header), std::move(*plan));
    for (const RunRecord& record : found.records) {
        if (const Result<void> added = ledger.add(record); !added)
            return std::unexpected(Problems{{added.error().message, found.path}});
    }
    return ledger;
}

// The names of hyperfine's cases are whole commands.
FoundResults maskResults(FoundResults found, Secrets& secrets) {
    RecordMasker masker;
    for (RunRecord& record : found.records) {
        const QStringList source = record.command;
        record = masker.mask(std::move(record), {}, secrets);
        record.command = source;
    }
    found.system = secrets.maskJson(found.system);
    return found;
}

Result<void> writeCampaign(const FoundResults& found, const Secrets& secrets, const CampaignFolder& folder) {
    Checked<Ledger> ledger = ledgerOf(found, QFileInfo(folder.path()).fileName());
    if (!ledger)
        return std::unexpected(ledger.error().front());
    QByteArray journal;
    for (RunRecord record : found.records) {
        record.campaign = ledger->header().id;
        record.started = found.measured;
        record.outputDirectory = folder.run(record.workload, record.slot);
        const Json json = toJson(record);
        PAIRBENCH_TRY(makeFolder(record.outputDirectory));
        PAIRBENCH_TRY(replaceFile(record.outputDirectory + "/run.json", toJsonDocument(json)));
        // The file itself is the evidence; the record holds only what was made of it.
        if (const QString& source = record.command.front(); QFileInfo(source).isFile())
            PAIRBENCH_TRY(replaceFile(record.outputDirectory + "/stdout.log",
                                      secrets.mask(readFile(source).value_or(QByteArray()))));
        journal += toJsonLine(json);
    }
    PAIRBENCH_TRY(replaceFile(folder.journal(), journal, Durability::Synced));
    PAIRBENCH_TRY(writeHeader(folder, ledger->header(), ledger->plan().name));
    ledger->setJournalBytes(journal.size());
    PAIRBENCH_TRY(replaceFile(folder.summary(), toJsonDocument(toJson(ledger->summary()))));
    PAIRBENCH_TRY(sealCampaign(folder));
    return logInStore(folder, journal);
}

Result<FoundResults> findInFile(const QString& path, const FileReading& how) {
    if (std::optional<FoundResults> paired =
            QFileInfo(path).isFile() ? findExecutablesOutput(path) : std::nullopt)
        return std::move(*paired);
    return findInFiles(path, {path}, how);
}

// A folder whose files are parts of one campaign.
std::optional<Result<FoundResults>> findInWholeFolder(const QString& folder, const FileReading& how) {
    if (std::optional<FoundResults> models = findModelLogs(folder))
        return std::move(*models);
    QStringList estimates;
    if (QFileInfo(folder).fileName() == "criterion" || QFileInfo::exists(folder + "/new/estimates.json")) {
        for (QDirIterator files(folder, {"estimates.json"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            if (const QString file = files.next(); file.endsWith("/new/estimates.json"))
                estimates << file;
        }
    }
    estimates.sort();
    return estimates.isEmpty() ? std::nullopt : std::optional(findInFiles(folder, estimates, how));
}

class Importer {
public:
    Importer(const Store& store, const Secrets& secrets, const FileReading& how)
        : m_store(store), m_secrets(secrets), m_how(how) {
        for (const CampaignFolder& folder : store.campaigns()) {
            if (const Result<CampaignHeader> header = readHeader(folder); header && header->imported)
                m_known.insert(header->imported->sha256, folder);
        }
    }

    void importPath(const QString& path) {
        if (isBundle(path))
            return importBundle(path);
        if (!QFileInfo(path).isDir())
            return keep(findInFile(path, m_how), outcome.problems);
        const size_t before = outcome.campaigns.size() + outcome.problems.size();
        importFolder(QDir(path).absolutePath(), 0);
        if (outcome.campaigns.size() + outcome.problems.size() == before)
            outcome.problems.push_back({Text::tr("this folder holds no results in a known layout"), path});
    }

    ImportOutcome outcome;

private:
    void importFolder(const QString& path, int depth) {
        if (CampaignFolder(path).isCampaign())
            return copyCampaign(CampaignFolder(path), QFileInfo(path).fileName());
        if (const auto whole = findInWholeFolder(path, m_how))
            return isOwnRun(path + "/summary.json") ? void() : keep(*whole, outcome.problems);
        // Beside these two folders lie only copies, binaries and reports.
        for (const char* results : {"/measurements", "/runs"}) {
            if (QFileInfo(path + results).isDir() && depth < maxFolderDepth)
                return importFolder(path + results, depth + 1);
        }
        QFileInfoList entries = QDir(path).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot);
        std::ranges::stable_sort(entries, {},
                                 [](const QFileInfo& entry) { return naturalKey(entry.completeBaseName()); });
        for (const QFileInfo& entry : entries) {
            const bool isRunLog =
                entry.suffix() == "log" && QFileInfo::exists(entry.filePath().chopped(3) + "json");
            if (entry.isDir() && depth < maxFolderDepth)
                importFolder(entry.filePath(), depth + 1);
            else if (entry.isFile() && !isRunLog && !isOwnRun(entry.filePath()))
                keep(findInFile(entry.filePath(), m_how), outcome.warnings);
        }
    }

    void importBundle(const QString& path) {
        const QTemporaryDir unpacked;
        const Problems faults = unpacked.isValid() ? verifyBundle(path, unpacked.path()).faults
                                                   : Problems{{unpacked.errorString(), QDir::tempPath()}};
        std::ranges::copy(faults, std::back_inserter(outcome.problems));
        if (faults.empty())
            copyCampaign(CampaignFolder(unpacked.path()),
                         QFileInfo(path).completeBaseName().section('-', -1));
    }

    // The files that `kernels` and `models` write name their campaign.
    bool isOwnRun(const QString& path) {
        const QByteArray tail = readFileTail(path, 200);
        const qsizetype at = tail.indexOf("\"pairbench_campaign\"");
        const Result<CampaignFolder> own = m_store.find(QString::fromUtf8(tail.mid(at)).section('"', 3, 3));
        if (at >= 0 && own)
            note(*own, false);
        return at >= 0 && own;
    }

    void note(const CampaignFolder& folder, bool isNew) {
        if (std::ranges::none_of(outcome.campaigns,
                                 [&](const auto& known) { return known.folder.path() == folder.path(); }))
            outcome.campaigns.push_back({folder, isNew});
    }

    void keep(Result<FoundResults> found, Problems& complaints) {
        if (!found)
            return complaints.push_back(found.error());
        Secrets secrets = m_secrets;
        found = maskResults(std::move(*found), secrets);
        const QString digest = digestOf(*found);
        if (m_known.contains(digest))
            return note(m_known[digest], false);
        const Result<CampaignFolder> folder = m_store.createCampaign();
        if (const Result<void> written =
                folder ? writeCampaign(*found, secrets, *folder) : std::unexpected(folder.error());
            !written) {
            if (folder)
                QDir(folder->path()).removeRecursively();
            return outcome.problems.push_back(written.error());
        }
        m_known.insert(digest, *folder);
        note(*folder, true);
        for (const RunRecord& record : found->records) {
            for (const Omission& omission : record.omissions)
                outcome.warnings.push_back({describeOmission(omission), record.command.front()});
        }
    }

    // It has the store's layout already, and keeps its id.
    void copyCampaign(const CampaignFolder& source, const QString& name) {
        const Checked<Ledger> ledger = openLedger(source);
        if (!ledger)
            return outcome.problems.push_back(ledger.error().front());
        const QString id = source.isHeaderless() ? name : ledger->header().id;
        if (id.contains('/') || !isContainedPath(id))
            return outcome.problems.push_back(
                {Text::tr("“%1” cannot be the id of a campaign").with(excerpt(id)), source.path()});
        const CampaignFolder target(m_store.measurements() + '/' + id);
        if (target.isCampaign())
            return note(target, false);
        const QString unfinished = m_store.root() + "/.importing-" + QFileInfo(target.path()).fileName();
        Result<void> copied = isBeingWritten(source)
                                  ? failure(Text::tr("this campaign is still running"), source.path())
                                  : makeFolder(m_store.measurements());
        std::error_code error;
        using enum std::filesystem::copy_options;
        if (copied)
            std::filesystem::copy(source.path().toStdString(), unfinished.toStdString(),
                                  recursive | copy_symlinks | overwrite_existing, error);
        if (copied && !error)
            std::filesystem::rename(unfinished.toStdString(), target.path().toStdString(), error);
        if (error)
            copied = failure(Text::tr("cannot be copied into the store: %1").with(systemError(error.value())),
                             source.path());
        QDir(unfinished).removeRecursively();
        if (copied && !target.isHeaderless())
            copied = logInStore(target, readFile(target.journal(), 8192 * mebibyte)
                                            .value_or(QByteArray())
                                            .left(ledger->journalBytes()));
        copied ? note(target, true) : outcome.problems.push_back(copied.error());
    }

    const Store& m_store;
    const Secrets& m_secrets;
    const FileReading& m_how;
    QHash<QString, CampaignFolder> m_known; // by digest
};

} // namespace

ImportOutcome importResults(const QStringList& paths, const Store& store, const Secrets& secrets,
                            const FileReading& how) {
    // Else two imports of one file would each find it new. A store that cannot be written says so later.
    std::ignore = makeFolder(store.root());
    const Result<FileDescriptor> alone = waitForLock(store.root() + "/.import.lock");
    Importer importer(store, secrets, how);
    for (const QString& path : paths)
        importer.importPath(path);
    return importer.outcome;
}

Checked<Summary> summaryOfResults(const QString& path, const FileReading& how) {
    const Result<FoundResults> found =
        !QFileInfo(path).isDir()
            ? findInFile(path, how)
            : findInWholeFolder(QDir(path).absolutePath(), how)
                  .value_or(failure(
                      Text::tr("this folder is not one campaign; name a file in it, or import it"), path));
    if (!found)
        return std::unexpected(Problems{found.error()});
    Checked<Ledger> ledger = ledgerOf(*found, {});
    PAIRBENCH_TRY(ledger);
    return ledger->summary();
}

} // namespace pairbench

#include "model/archive/verification.h"

#include "model/archive/campaign_entry.h"
#include "model/core/hashing.h"
#include "model/ledger/ledger.h"
#include "model/report/summary_json.h"
#include "model/store/bundle_file.h"
#include "model/store/checksums.h"
#include "model/store/journal.h"

#include <QDirIterator>

#include <set>

namespace pairbench {
namespace {

constexpr size_t mostFaults = 20;

// Wording and descriptions may improve between versions, and the checksums guard them. So may the last digit
// of a logarithm.
const std::set<std::string> prose{"sentence", "caveats",  "caveat_details", "text",       "remedy",
                                  "problems", "warnings", "cause",          "differences"};
constexpr double tolerance = 1e-9;

/// Where the stored value says something else than the computed one. A later version may compute more keys.
std::optional<QString> findDisagreement(const Json& stored, const Json& computed, const QString& place) {
    if (stored.is_number() && computed.is_number())
        return std::abs(stored.get<double>() - computed.get<double>()) <=
                       tolerance * std::max(std::abs(computed.get<double>()), 1e-3)
                   ? std::nullopt
                   : std::optional(place);
    if (stored.type() != computed.type() || stored.is_primitive())
        return stored == computed ? std::nullopt : std::optional(place);
    if ((stored.is_array() || place == "/workloads") && stored.size() != computed.size())
        return place;
    size_t index = 0;
    for (const auto& [key, value] : stored.items()) {
        const QString name = QString::fromStdString(key);
        const Json& other = stored.is_array() ? computed[index++] : memberOf(computed, name);
        if (place != "/workloads" && prose.contains(key))
            continue;
        if (std::optional<QString> found = findDisagreement(value, other, place + '/' + name))
            return found;
    }
    return std::nullopt;
}

class Verifier {
public:
    explicit Verifier(const CampaignFolder& folder) : m_folder(folder) {}

    Verification run(bool coversEveryFile) {
        m_result.isSealed = coversEveryFile || QFileInfo::exists(m_folder.checksums());
        if (m_result.isSealed)
            checkSums(coversEveryFile);
        Checked<Ledger> ledger = openLedger(m_folder);
        if (!ledger) {
            m_result.faults.push_back(ledger.error().front());
            return m_result;
        }
        m_result.summary = ledger->summary();
        if (!m_folder.isHeaderless()) {
            checkRuns();
            checkSummary();
        }
        return m_result;
    }

private:
    void fail(const Text& message, const QString& name) {
        if (m_result.faults.size() < mostFaults)
            m_result.faults.push_back({message, QDir(m_folder.path()).filePath(name)});
    }

    void checkSums(bool coversEveryFile) {
        const Result<Checksums> sums = readChecksums(m_folder);
        if (!sums)
            return m_result.faults.push_back(sums.error());
        for (const auto& [name, hash] : *sums) {
            if (const Result<QString> now = sha256OfFile(m_folder.path() + '/' + name); now != hash)
                fail(now ? Text::tr("it was changed: its checksum does not match")
                         : Text::tr("it is missing"),
                     name);
        }
        for (const QString& name : coversEveryFile
                                       ? filesIn(m_folder.path())
                                       : QStringList{"campaign.json", "runs.jsonl", "summary.json"}) {
            const QString path = m_folder.path() + '/' + name;
            if (!sums->contains(name) && QFileInfo::exists(path) && path != m_folder.checksums() &&
                path != m_folder.annotations())
                fail(Text::tr("it is not among the checksums"), name);
        }
    }

    // Each record is stored twice: in the journal, and in the folder of its run.
    void checkRuns() {
        QHash<QString, QString> copies; // the hash of a record, and its file
        for (const QString& name : filesIn(m_folder.path())) {
            if (name.endsWith("/run.json") && liesInRunFolder(name))
                copies.insert(digestOf(readJsonFile(m_folder.path() + '/' + name).value_or(Json())), name);
        }
        QFile journal(m_folder.journal());
        journal.open(QIODevice::ReadOnly);
        for (int line = 1; journal.pos() < m_result.summary->journalBytes && !journal.atEnd(); ++line) {
            const Result<Json> record = parseJson(journal.readLine());
            if (!record || record->contains("kind"))
                continue;
            if (const QString copy = copies.take(digestOf(*record)); copy.isEmpty())
                fail(Text::tr(
                         "the run on line %1 does not match its run.json: one of them was changed or lost")
                         .with(line),
                     m_folder.journal());
            else
                checkOutputs(*record, copy.section('/', 0, -2));
        }
        for (const QString& name : copies) {
            if (m_result.summary->isFinished() && name.section('/', 1, 1) != "uncounted")
                fail(Text::tr("the journal has no such run"), name);
        }
    }

    // Outputs can be large, so people delete them and bundles leave them out. Those that are there must be
    // right. A check command may have changed them after they were hashed.
    void checkOutputs(const Json& record, const QString& runFolder) {
        if (!memberOf(record, "check_passed").is_null())
            return;
        for (const auto& [name, file] : outputsFromJson(memberOf(record, "outputs"))) {
            const QString path = m_folder.path() + '/' + runFolder + '/' + storedOutputName(name);
            if (isContainedPath(name) && !name.endsWith(".log") && QFileInfo(path).isFile() &&
                sha256OfFile(path) != file.sha256)
                fail(Text::tr("it was changed: its checksum does not match"), path);
        }
    }

    void checkSummary() {
        const Result<Json> stored = readJsonFile(m_folder.summary());
        if (!stored)
            return m_result.faults.push_back(stored.error());
        if (!m_result.isSealed && memberOf(*stored, "finished") == false)
            return; // it was killed, and has the summary of its start
        if (!m_result.isSealed)
            fail(Text::tr("it is missing"), m_folder.checksums());
        const bool isWhole = stored->contains("verdict") && stored->contains("workloads");
        if (const std::optional<QString> place =
                isWhole ? findDisagreement(*stored, toJson(*m_result.summary), {}) : "/")
            fail(Text::tr("it does not follow from the runs: they give something else at %1").with(*place),
                 m_folder.summary());
    }

    static QString digestOf(const Json& record) { return sha256(toJsonLine(record)); }

    const CampaignFolder& m_folder;
    Verification m_result;
};

} // namespace

bool liesInRunFolder(const QString& name) {
    return name.count('/') == (name.section('/', 1, 1) == "uncounted" ? 3 : 2);
}

QStringList filesIn(const QString& folder) {
    QStringList names;
    for (QDirIterator files(folder, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();)
        names << QDir(folder).relativeFilePath(files.next());
    names.sort();
    return names;
}

Verification verifyCampaign(const CampaignFolder& folder) {
    if (isBeingWritten(folder))
        return {{{Text::tr("this campaign is still running"), folder.path()}}};
    if (QFileInfo::exists(folder.remoteLink()) && !QFileInfo::exists(folder.checksums()))
        return {{{Text::tr("this copy of a remote campaign is not whole yet; “pairbench fetch” completes it"),
                  folder.path()}}};
    return Verifier(folder).run(false);
}

Verification verifyBundle(const QString& path, const QString& emptyFolder) {
    if (const Result<void> unpacked = unpackBundle(path, emptyFolder); !unpacked)
        return {{unpacked.error()}};
    const CampaignFolder folder(emptyFolder);
    Verification result = Verifier(folder).run(true);
    for (Problem& fault : result.faults)
        fault.file.replace(emptyFolder, path);
    return result;
}

Text checksumsCaution() {
    return Text::tr("Checksums detect damage and careless edits, not forgery: whoever changes the runs can "
                    "compute them again.");
}

} // namespace pairbench

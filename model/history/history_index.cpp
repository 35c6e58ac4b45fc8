#include "model/history/history_index.h"

#include "model/archive/campaign_entry.h"
#include "model/store/journal.h"

#include <QFile>
#include <QFileInfo>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>
#include <QVariant>
#include <QVariantList>

#include <algorithm>

namespace pairbench {

namespace {

// Raise it when what is indexed changes.
constexpr int indexVersion = 3;

/// One connection. A failed statement makes it useless.
class Database {
public:
    explicit Database(const QString& file)
        : m_name(QUuid::createUuid().toString()), m_connection(QSqlDatabase::addDatabase("QSQLITE", m_name)) {
        m_connection.setDatabaseName(file);
        m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=3000");
        m_failed = !m_connection.open();
    }
    ~Database() {
        m_connection = {};
        QSqlDatabase::removeDatabase(m_name);
    }

    QSqlQuery run(const QString& statement, const QVariantList& values = {}) {
        QSqlQuery query(m_connection);
        query.setForwardOnly(true);
        if (m_failed)
            return query;
        const bool prepared = query.prepare(statement);
        for (const QVariant& value : values)
            query.addBindValue(value);
        if (!prepared || !query.exec())
            fail(query);
        return query;
    }
    bool next(QSqlQuery& query) {
        const bool found = query.isActive() && query.next();
        if (!found && query.lastError().isValid())
            fail(query);
        return found;
    }

    void markDamaged() { m_failed = true; }
    bool hasFailed() const { return m_failed; }
    bool isBusy() const { return m_busy; }

private:
    void fail(const QSqlQuery& query) {
        m_failed = true;
        m_busy = query.lastError().nativeErrorCode() == "5";
    }

    QString m_name;
    QSqlDatabase m_connection;
    bool m_failed = false;
    bool m_busy = false;
};

void createTables(Database& database) {
    database.run("PRAGMA secure_delete = ON"); // a deleted campaign leaves nothing in the file
    QSqlQuery version = database.run("PRAGMA user_version");
    const int found = database.next(version) ? version.value(0).toInt() : 0;
    version.finish();
    if (found != 0 && found != indexVersion)
        database.markDamaged();
    if (found != 0)
        return;
    for (const char* statement :
         {"BEGIN IMMEDIATE",
          "CREATE TABLE IF NOT EXISTS campaigns (id TEXT PRIMARY KEY, stamp, name, label, note, started, "
          "verdict, finished, imported, plan, revision, change, bare)",
          "CREATE TABLE IF NOT EXISTS points (workload TEXT, campaign TEXT, started, json)",
          "CREATE INDEX IF NOT EXISTS by_workload ON points (workload, started)",
          "CREATE INDEX IF NOT EXISTS by_campaign ON points (campaign)"})
        database.run(statement);
    database.run(QString("PRAGMA user_version = %1").arg(indexVersion));
    database.run("COMMIT");
}

QString stampOfCampaign(const CampaignFolder& folder) {
    QString text;
    for (const QString& file : {folder.header(), folder.journal(), folder.annotations()}) {
        if (const std::optional<FileStamp> stamp = stampOf(file))
            text += QString::number(stamp->size) + ':' + QString::number(stamp->changedNs) + ' ';
    }
    return text;
}

class Update {
public:
    Update(Database& database, const Store& store) : m_database(database), m_store(store) {}

    std::vector<CampaignEntry> run() {
        readKnown();
        std::vector<CampaignEntry> entries;
        const QString parent = m_store.measurements() + '/';
        for (const QString& id : m_store.names()) {
            const CampaignFolder folder(parent + id);
            const QString stamp = stampOfCampaign(folder);
            auto [knownStamp, known] = m_known.take(id);
            if (m_database.hasFailed() && !m_goesOnWithout)
                return {};
            if (!stamp.isEmpty() && stamp == knownStamp) {
                known.folder = folder;
                known.noteIfRunning();
                entries.push_back(std::move(known));
            } else if (folder.isListed()) {
                entries.push_back(read(folder, stamp));
            } else if (!known.id.isEmpty()) {
                forget(id);
            }
        }
        for (const QString& id : m_known.keys())
            forget(id);
        if (m_isWriting)
            m_database.run("COMMIT");
        return entries;
    }

private:
    void readKnown() {
        for (QSqlQuery rows =
                 m_database.run("SELECT id, stamp, name, label, note, started, verdict, finished, imported, "
                                "plan, revision, change, bare FROM campaigns");
             m_database.next(rows);) {
            const std::optional<Verdict> verdict = fromName<Verdict>(rows.value(6).toString());
            const QString id = rows.value(0).toString();
            m_known[id] = {
                verdict ? rows.value(1).toString() : QString(),
                {.id = id,
                 .name = rows.value(2).toString(),
                 .label = rows.value(3).toString(),
                 .started = rows.value(5).toDouble(),
                 .verdict = verdict.value_or(Verdict::Invalid),
                 .state = rows.value(7).toBool() ? CampaignState::Finished : CampaignState::Interrupted,
                 .note = rows.value(4).toString(),
                 .isImported = rows.value(8).toBool(),
                 .planFile = rows.value(9).toString(),
                 .commit = rows.value(10).toString(),
                 .change = rows.value(11).toString(),
                 .comparesCommands = rows.value(12).toBool()}};
        }
    }

    void forget(const QString& id) {
        if (!std::exchange(m_isWriting, true))
            m_database.run("BEGIN IMMEDIATE");
        m_database.run("DELETE FROM campaigns WHERE id = ?", {id});
        m_database.run("DELETE FROM points WHERE campaign = ?", {id});
    }

    CampaignEntry read(const CampaignFolder& folder, const QString& stamp) {
        Checked<Ledger> ledger = openLedger(folder);
        CampaignEntry entry =
            entryOf(folder, ledger ? Checked<Summary>(ledger->summary()) : std::unexpected(ledger.error()));
        forget(entry.id);
        if (!ledger)
            return entry;
        m_database.run("INSERT INTO campaigns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {entry.id, stamp, entry.name, entry.label, entry.note, entry.started,
                        nameOf(entry.verdict), entry.state == CampaignState::Finished, entry.isImported,
                        entry.planFile, entry.commit, entry.change, entry.comparesCommands});
        for (auto& [workload, points] : trendPointsOf(*ledger)) {
            for (TrendPoint& point : points) {
                point.campaign = entry.id;
                m_database.run("INSERT INTO points VALUES (?, ?, ?, ?)",
                               {workload, entry.id, point.started, toJsonLine(toJson(point))});
            }
        }
        return entry;
    }

    Database& m_database;
    const Store& m_store;
    const bool m_goesOnWithout = m_database.hasFailed(); // the list must not depend on SQLite
    QHash<QString, std::pair<QString, CampaignEntry>> m_known;
    bool m_isWriting = false;
};

template <typename Ask>
auto askIndex(const Store& store, Ask ask) {
    const auto answerFrom = [&](Database& database) {
        createTables(database);
        return ask(database, Update(database, store).run());
    };
    const QString file = store.root() + "/index.sqlite";
    // A script's folder of artifacts opens as a store too, and is left as it is.
    const bool isOurs = QFile::exists(file) || std::ranges::any_of(store.names(), [&](const QString& id) {
                            return QFile::exists(CampaignFolder(store.measurements() + '/' + id).header());
                        });
    for (int attempt = 0; attempt < 2 && isOurs; ++attempt) {
        Database database(file);
        createTables(database);
        if (!database.hasFailed()) {
            if (auto answer = answerFrom(database); !database.hasFailed())
                return answer;
        }
        if (database.isBusy() || !QFile::remove(file))
            break;
        QFile::remove(file + "-journal");
    }
    Database memory(":memory:");
    return answerFrom(memory);
}

} // namespace

std::vector<CampaignEntry> listCampaigns(const Store& store) {
    std::vector<CampaignEntry> entries =
        askIndex(store, [](Database&, std::vector<CampaignEntry> all) { return all; });
    const QStringList pins = store.pins();
    for (CampaignEntry& entry : entries)
        entry.pinned = pins.contains(entry.id);
    return entries;
}

QStringList listWorkloads(const Store& store) {
    return askIndex(store, [](Database& database, const std::vector<CampaignEntry>&) {
        QStringList workloads;
        for (QSqlQuery rows = database.run(
                 "SELECT workload FROM points GROUP BY workload ORDER BY max(started) DESC, workload");
             database.next(rows);)
            workloads << rows.value(0).toString();
        return workloads;
    });
}

namespace {

std::map<QString, std::vector<TrendPoint>> pointsWhere(const Store& store, const QString& condition,
                                                       const QVariantList& values) {
    return askIndex(store, [&](Database& database, const std::vector<CampaignEntry>&) {
        std::map<QString, std::vector<TrendPoint>> points;
        try {
            for (QSqlQuery rows = database.run("SELECT workload, json FROM points " + condition +
                                                   " ORDER BY started, campaign, rowid",
                                               values);
                 database.next(rows);)
                points[rows.value(0).toString()].push_back(
                    trendPointFromJson(parseJson(rows.value(1).toByteArray()).value()));
        } catch (const std::exception&) {
            database.markDamaged();
        }
        return points;
    });
}

} // namespace

std::map<QString, std::vector<TrendPoint>> listAllTrendPoints(const Store& store) {
    return pointsWhere(store, {}, {});
}

std::vector<TrendPoint> listTrendPoints(const Store& store, const QString& workload) {
    return pointsWhere(store, "WHERE workload = ?", {workload})[workload];
}

} // namespace pairbench

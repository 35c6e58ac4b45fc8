#include "model/ledger/masking.h"

#include "model/sweep/snapshot.h"

#include <QFileInfo>

namespace pairbench {

namespace {

Alias aliasFor(const QString& name, const Workload& workload) {
    Alias alias;
    for (int number = 0; const MetricEntry& entry : workload.metrics) {
        if (entry.matchesCase(name))
            alias.asCase.push_back(number);
        if (entry.matchesName(name))
            alias.asMetric.push_back(number);
        ++number;
    }
    return alias;
}

FrozenManifest maskManifest(const FrozenManifest& manifest, const Secrets& secrets) {
    FrozenManifest masked{manifest.document};
    for (Json& entry : masked.document) { // not as a whole: its keys are ids
        entry = secrets.maskJson(entry);
        if (entry.contains("workload")) // an id in every other record, but the user's prose here
            entry["workload"] = secrets.maskJson(entry["workload"]);
    }
    for (const auto& [path, report] : manifest.reports.items()) {
        Json& stored = masked.reports[secrets.mask(QString::fromStdString(path)).toStdString()] =
            secrets.maskJson(report);
        if (stored != report)
            stored["masked"] = true;
    }
    return masked;
}

} // namespace

Secrets secretsOf(const Node& document, const Plan& plan, const QByteArrayList& inherited) {
    Secrets secrets(document, plan, inherited);
    if (const QString file = plan.folder + "/.env"; QFileInfo(file).isFile())
        secrets.learnAssignments(readFile(file, mebibyte).value_or(QByteArray()));
    return secrets;
}

void RecordMasker::recall(const Ledger& ledger) {
    for (size_t index = 0; index < ledger.plan().workloads.size(); ++index) {
        for (const Series& series : ledger.tally(index).series) {
            for (const QString& name : {series.key.caseName, series.key.name})
                m_stored.insert(name, name);
        }
    }
}

RunRecord RecordMasker::mask(RunRecord record, const Workload& workload, Secrets& secrets) {
    if (!record.reports.empty())
        secrets.learnFrom(toJsonLine(record.reports));
    const auto rename = [&](QString& name) {
        if (!m_stored.contains(name)) {
            secrets.learnFrom(name.toUtf8());
            m_stored.insert(name, resourceMetrics::all.contains(name) ? name : secrets.mask(name));
        }
        if (const QString stored = m_stored[name]; stored != name) {
            record.aliases[stored] = aliasFor(name, workload);
            name = stored;
        }
    };
    for (Measurement& measurement : record.measurements) {
        rename(measurement.key.caseName);
        rename(measurement.key.name);
    }
    for (Omission& omission : record.omissions)
        rename(omission.caseName);
    // By way of its stored form, so that no key which is added later can be forgotten.
    const Json plain = toJson(record);
    const Json masked = secrets.maskJson(plain);
    return masked == plain ? record : recordFromJson(masked).value();
}

BuildIdentity maskIdentity(const BuildIdentity& identity, const Secrets& secrets) {
    return identityFromJson(secrets.maskJson(toJson(identity)));
}

CampaignHeader maskHeader(CampaignHeader header, const Secrets& secrets) {
    header.label = secrets.mask(header.label);
    header.source.document = secrets.maskPlan(header.source.document);
    header.source.text.clear();
    Json builds = toJson(header.options.builds);
    for (Json& build : builds) // not as a whole: its keys are the user's names
        build = secrets.maskJson(build);
    header.options.builds = buildsFromJson(builds);
    header.system = SystemRecord(secrets.maskJson(toJson(header.system)));
    for (auto& [workload, arms] : header.identities) {
        for (const auto& [arm, identity] : arms) {
            if (identity)
                arms[arm] = maskIdentity(*identity, secrets);
        }
    }
    if (header.manifest)
        header.manifest = maskManifest(*header.manifest, secrets);
    if (header.baseline) {
        Snapshot baseline = *header.baseline;
        baseline.title = secrets.mask(baseline.title);
        for (Snapshot::Row& row : baseline.rows) {
            MetricKey& key = row.measured.key;
            key = {secrets.mask(key.caseName),
                   resourceMetrics::all.contains(key.name) ? key.name : secrets.mask(key.name)};
        }
        header.baseline = std::make_shared<const Snapshot>(std::move(baseline));
    }
    return header;
}

QByteArray maskPatch(const QByteArray& patch, Secrets& secrets) {
    QByteArray kept;
    for (qsizetype start = 0; start < patch.size();) {
        const qsizetype next = patch.indexOf("\ndiff --git ", start);
        const QByteArray file = patch.mid(start, next < 0 ? -1 : next + 1 - start);
        const QByteArray heading = file.left(file.indexOf('\n'));
        if (isCredentialsFile(QString::fromUtf8(heading).remove('"'))) {
            secrets.learnAssignments(file);
            kept +=
                "Left out, since it may hold credentials: " + heading.mid(heading.lastIndexOf(" b/") + 3) +
                '\n';
        } else {
            kept += file;
        }
        start += file.size();
    }
    return secrets.mask(kept);
}

Result<void> maskFile(const QString& path, const Secrets& secrets) {
    const Result<QByteArray> bytes = readFile(path);
    PAIRBENCH_TRY(bytes);
    const QByteArray masked = secrets.mask(*bytes);
    return masked == *bytes ? Result<void>() : replaceFile(path, masked);
}

} // namespace pairbench

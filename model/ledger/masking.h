#pragma once

#include "model/ledger/ledger.h"
#include "model/plan/secrets.h"

// Everything is read, matched and gated as it was printed. Only here, on its way into the store, are secrets
// replaced.

namespace pairbench {

/// Those of the plan, of the environment, and of a .env beside the plan.
Secrets secretsOf(const Node& document, const Plan& plan, const QByteArrayList& inherited);

class RecordMasker {
public:
    /// Names that the ledger has already keep their spelling, whatever is learnt later.
    void recall(const Ledger& ledger);
    /// `workload` is the one that ran, with its secrets.
    RunRecord mask(RunRecord record, const Workload& workload, Secrets& secrets);

private:
    QHash<QString, QString> m_stored; // by the name of a case or a metric
};

CampaignHeader maskHeader(CampaignHeader header, const Secrets& secrets);
BuildIdentity maskIdentity(const BuildIdentity& identity, const Secrets& secrets);

/// Leaves out the content of files such as .env, whose values it learns.
QByteArray maskPatch(const QByteArray& patch, Secrets& secrets);

/// For a log that another program has written.
Result<void> maskFile(const QString& path, const Secrets& secrets);

} // namespace pairbench

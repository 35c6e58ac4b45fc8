#pragma once

#include "tests/support/sandbox.h"

namespace pairbench::test {

/// A sandbox that can write manifests which are true of its own files.
class Evidence : public Sandbox {
protected:
    QString hashOf(const QString& name) const;
    void writeJson(const QString& name, const Json& json) const { write(name, toJsonDocument(json)); }

    /// An entry that qualifies these two programs. It writes a passing quality report for each.
    Json entryFor(const QString& baseline, const QString& candidate) const;
    /// Changes an arm's quality report, and keeps the entry's hash of it true.
    void rewriteReport(Json& entry, const std::string& arm, const Json& changes) const;

    void commitAll() const;
};

} // namespace pairbench::test

#pragma once

#include "model/builds/outside_inputs.h"
#include "model/core/json.h"

namespace pairbench {

/// One build's place. It is built where it stays, so that paths which the build writes into its programs lead
/// to its own libraries.
class BuildSlot {
public:
    explicit BuildSlot(QString path) : m_path(std::move(path)) {}

    /// Of the slot whose tree this is.
    static BuildSlot holding(const QString& tree) { return BuildSlot(tree.section('/', 0, -2)); }

    const QString& path() const { return m_path; }
    QString tree() const { return m_path + "/tree"; }
    QString log() const { return m_path + "/build.log"; }
    /// Shared while the build is in use, exclusive while it is chosen, made or removed.
    QString lock() const { return m_path + ".lock"; }

    /// Removes the files that runs have added to a finished build.
    void tidy() const;
    /// The identity of a finished build none of whose files has changed since. Counts as a use.
    std::optional<Json> reuse() const;
    OutsideInputs outsideInputs() const;
    /// Removes what no glob of `keep` names, and marks the build as finished.
    Result<void> finish(const QStringList& keep, const Json& identity, const OutsideInputs& inputs) const;
    /// With every file's time. The copy runs only once it has been copied back.
    Result<void> copyTo(const BuildSlot& other, const Environment& environment) const;
    Result<void> clear() const;

    /// Notes that the campaign in this folder runs the build, which `resume` will need as it is.
    Result<void> noteUser(const QString& campaign) const;
    QStringList users() const;

private:
    QString record() const { return m_path + "/build.json"; }

    QString m_path;

    friend class BuildCache;
};

struct CachedBuild {
    BuildSlot slot;
    QString commit; // empty for one that failed
    qint64 bytes = 0;
    double lastUsed = 0;
};

class BuildCache {
public:
    static constexpr int mostCopies = 256;

    /// Builds are made and run in `annex` when `folder` lies inside their checkout; it then keeps copies.
    explicit BuildCache(QString folder, QString annex = {})
        : m_folder(std::move(folder)), m_annex(std::move(annex)) {}

    const QString& folder() const { return m_folder; }
    const QString& annex() const { return m_annex; }
    /// Campaigns that run at once each have a copy of their own.
    static QString slotName(const QString& key, int copy) {
        return key.left(14) + QString::number(copy, 16).rightJustified(2, '0');
    }
    /// The latest in use first.
    std::vector<CachedBuild> builds() const;

    /// How full it is.
    Text describe() const;
    double limitGib() const;
    Result<void> setLimitGib(double limit) const;
    /// Removes the builds that were used longest ago, but none in use, until `gib` are left.
    void shrinkTo(double gib) const;

private:
    QString m_folder;
    QString m_annex;
};

} // namespace pairbench

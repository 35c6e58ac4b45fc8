#pragma once

#include "model/plan/plan_reader.h"
#include "views/widgets/background.h"

#include <QObject>

namespace pairbench {

/// Keys from the top of a plan down; a list item is "[2]".
using PlanPath = QStringList;

/// As problems name it: workloads[2].limit
QString fieldName(const PlanPath& path);

/// The plan that is being edited. Forms change single values, so whatever they do not show is kept.
class PlanDocument : public QObject {
    Q_OBJECT

public:
    /// From a template, or with no name a plan with two arms and one empty workload.
    void startNew(const QString& folder, const QString& templateName = {});
    Result<void> open(const QString& path);
    Result<void> saveAs(const QString& path);

    const PlanSource& source() const { return m_source; }
    bool isModified() const { return m_modified; }
    /// Whether the file on disk is no longer what was opened or saved.
    bool changedOnDisk() const;

    const Node* at(const PlanPath& path) const;
    /// No value removes the key or the item.
    void set(const PlanPath& path, std::optional<Node> value);

    /// Also takes what preflight found, until the next edit.
    void showProblems(Problems problems);
    const Problems& problems() const { return m_problems; }

    /// As it was last checked; null while it has problems.
    const std::shared_ptr<const Plan>& plan() const { return m_plan; }

signals:
    void replaced();
    void edited();
    void problemsChanged();

private:
    void replace(PlanSource source);
    void check();

    PlanSource m_source;
    QString m_savedSha256;
    bool m_modified = false;
    Problems m_problems;
    std::shared_ptr<const Plan> m_plan;
    LatestRequest m_checking;
};

} // namespace pairbench

#pragma once

#include "model/plan/plan.h"
#include "model/plan/plan_source.h"
#include "views/widgets/background.h"

#include <QFileSystemWatcher>
#include <QTimer>
#include <QUndoStack>

namespace pairbench {

/// Keys from the top of a plan down; a list item is "[2]".
using PlanPath = QStringList;

/// As problems name it: workloads[2].limit
QString fieldName(const PlanPath& path);

/// The plan that is being edited. Forms change single values, so whatever they do not show is kept.
class PlanDocument : public QObject {
    Q_OBJECT
public:
    PlanDocument();

    /// With no history.
    void replace(PlanSource source);
    Result<void> open(const QString& path);
    Result<void> saveAs(const QString& path);

    const PlanSource& source() const { return m_state.source; }
    /// While there is one, the source is that of the last text that could be read.
    const std::optional<Problem>& syntaxProblem() const { return m_state.syntaxProblem; }
    bool isModified() const { return !m_history.isClean(); }
    /// Whether saving under this name would write out anchors, or as JSON drop comments.
    bool losesText(const QString& path) const;
    /// Whether the file on disk is no longer what was opened or saved.
    bool changedOnDisk() const;
    QUndoStack& history() { return m_history; }

    const Node* at(const PlanPath& path) const;
    /// For an editor that already shows the change. No value removes the key or the item.
    void set(const PlanPath& path, std::optional<Node> value);
    /// The same as a step of its own, after which every editor loads its value again.
    void restructure(const PlanPath& path, std::optional<Node> value);
    QString text() const;
    void setText(const QString& text);

    /// Also takes what preflight found, until the next edit.
    void showProblems(Problems problems);
    const Problems& problems() const { return m_problems; }
    /// As it was last checked; null while it has problems.
    const std::shared_ptr<const Plan>& plan() const { return m_plan; }

signals:
    /// Editors must load their values again.
    void replaced();
    void edited();
    void problemsChanged();
    void fileChanged();

private:
    struct State {
        PlanSource source;
        std::optional<Problem> syntaxProblem{};
        bool hasLostAnchors = false; // the text was written anew after an edit in a form
    };
    class Step;

    State changed(const PlanPath& path, std::optional<Node> value) const;
    State withComments(State state) const;
    void apply(const State& state, bool reload);
    void watchFile();

    State m_state;
    QString m_savedSha256;
    QUndoStack m_history;
    Problems m_problems;
    std::shared_ptr<const Plan> m_plan;
    LatestRequest m_checking;
    QFileSystemWatcher m_watcher;
    QTimer m_settling;
};

} // namespace pairbench

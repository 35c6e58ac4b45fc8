#pragma once

#include "views/forms/plan_document.h"

#include <QLockFile>

namespace pairbench {

/// A plan's unsaved text, from a window that has ended without saving it.
struct LeftDraft {
    QString path; // of the draft itself
    QString file;
    QString folder;
    QString text;
};

std::vector<LeftDraft> leftDrafts();

/// Keeps a copy of a plan for as long as it has unsaved changes.
class DraftKeeper : public QObject {
public:
    explicit DraftKeeper(PlanDocument& document);
    ~DraftKeeper() override;

    /// The user has given the changes up.
    void discard();
    void write();

private:
    PlanDocument& m_document;
    QString m_path;
    QLockFile m_lock; // tells other windows that it is not left
    QTimer m_delay;
    bool m_isDiscarded = false;
};

} // namespace pairbench

#pragma once

#include "views/forms/plan_document.h"

#include <QPlainTextEdit>

namespace pairbench {

/// The plan as its file would hold it. What is typed here is saved as typed, comments and all.
class PlanTextView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit PlanTextView(PlanDocument& document);

protected:
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;

private:
    void load();
    void markProblems();

    PlanDocument& m_document;
    bool m_syncing = false;
};

} // namespace pairbench

#pragma once

#include "views/forms/plan_document.h"

#include <QCoreApplication>
#include <QWidget>

namespace pairbench {

/// Saves the plan, and asks before anything would be lost. Each returns whether it went through.
class PlanFiles {
    Q_DECLARE_TR_FUNCTIONS(pairbench::PlanFiles)

public:
    PlanFiles(PlanDocument& document, QWidget* window) : m_document(document), m_window(window) {}

    static QString filter() { return tr("Plans (*.yaml *.yml *.json);;All files (*)"); }
    bool open(const QString& path);
    bool save();
    bool saveAs();

    /// Takes up what another editor saved, unless the form has changes of its own.
    bool catchUpWithDisk();

private:
    bool write(const QString& path);
    bool mayWrite(const QString& path);

    PlanDocument& m_document;
    QWidget* m_window;
};

} // namespace pairbench

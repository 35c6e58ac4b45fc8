#pragma once

#include "views/desk/run_queue.h"

namespace pairbench {

class Document;

/// What all documents share, and what they may ask of the window that hosts them.
class Desk : public QObject {
    Q_OBJECT
public:
    Desk(Workbench workbench, QObject* parent);

    const Workbench& workbench() const { return m_workbench; }
    const Store& store() const { return m_workbench.store; }
    RunQueue& queue() const { return *m_queue; }
    /// Whether nothing is to be drawn while a campaign runs.
    bool isQuiet() const { return m_isQuiet; }
    void setQuiet(bool quiet);

signals:
    /// A plan's file, a campaign, or results to import; nothing for the first screen.
    void opening(const QString& path);
    /// The window takes a new document over, without showing it.
    void adopting(pairbench::Document* document);
    void showing(pairbench::Document* document);
    void said(const QString& message);
    void storeChanged();
    void quietChanged();
    /// Work has come to its end by itself.
    void answered(const QString& name, const QString& finding);

private:
    const Workbench m_workbench;
    RunQueue* m_queue;
    bool m_isQuiet;
};

} // namespace pairbench

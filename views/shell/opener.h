#pragma once

#include "views/desk/desk.h"
#include "views/widgets/background.h"

namespace pairbench {

/// Makes the document that a key or a path stands for.
class Opener : public QObject {
    Q_OBJECT
public:
    Opener(Desk& desk, QWidget* window) : m_desk(desk), m_window(window) {}

    /// As a document that is open would have it.
    QString keyOf(const QString& path) const;
    void open(const QString& key);
    void importPaths(const QStringList& paths);
    /// What is still being loaded will not be shown.
    void cancel() { m_loading.discard(); }

private:
    Desk& m_desk;
    QWidget* m_window;
    LatestRequest m_loading;
    LatestRequest m_importing;
};

} // namespace pairbench

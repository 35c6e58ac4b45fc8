#pragma once

#include "model/evidence/manifest_check.h"
#include "views/widgets/background.h"

#include <QHash>
#include <QUndoStack>

namespace pairbench {

/// The manifest that is being edited. Keys that the form does not show are kept.
class ManifestDocument : public QObject {
    Q_OBJECT

public:
    /// Its changes are steps of the plan's history.
    explicit ManifestDocument(QUndoStack& history) : m_history(history) {}
    /// It is empty while there is no such file.
    Result<void> open(const QString& path);
    Result<void> save();

    const QString& file() const { return m_file; }
    const QString& folder() const { return m_folder; }
    const Json& content() const { return m_content; }
    ManifestEntry entry(const QString& id) const;
    bool isModified() const { return m_content != m_saved; }
    bool changedOnDisk() const;

    /// Changes in one place merge into a step. Without a place, editors load their values again.
    void setContent(const Json& content, const QString& place = {});
    void setEntry(const QString& id, const ManifestEntry& entry, const QString& place = {});
    void setFromGit(bool isFromGit);
    bool isFromGit() const { return m_isFromGit; }
    const std::vector<Text>& whatIsLeft() const { return m_left; }

    std::vector<ManifestFault> faultsOf(const QString& id) const { return m_faults.value(id); }
    /// Looks at the quality reports again.
    void review();

signals:
    void replaced();
    void edited();
    void reviewed();

private:
    class Step;

    void apply(const Json& content, bool reloads);

    QUndoStack& m_history;

    Json m_content = Json::object();
    Json m_saved = Json::object();
    QString m_file;
    QString m_folder;
    bool m_isFromGit = false;
    std::vector<Text> m_left;
    QHash<QString, std::vector<ManifestFault>> m_faults;
    LatestRequest m_reviewing;
};

} // namespace pairbench

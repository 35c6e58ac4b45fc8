#pragma once

#include "model/evidence/manifest_check.h"
#include "views/widgets/background.h"

namespace pairbench {

/// The manifest that is being edited. Keys that the form does not show are kept.
class ManifestDocument : public QObject {
    Q_OBJECT

public:
    void startNew(const QString& folder);
    Result<void> open(const QString& path);
    Result<void> saveAs(const QString& path);

    const QString& file() const { return m_file; }
    const QString& folder() const { return m_folder; }
    const Json& content() const { return m_content; }
    ManifestEntry entry(const QString& id) const;
    bool isModified() const { return m_modified; }
    bool changedOnDisk() const;

    /// No value removes the entry.
    void setEntry(const QString& id, const std::optional<ManifestEntry>& entry);

    std::vector<ManifestFault> faultsOf(const QString& id) const { return m_faults.value(id); }
    /// Looks at the quality reports again.
    void review();

signals:
    void replaced();
    void edited();
    void reviewed();

private:
    void replace(Json content, QString file, QString folder);

    Json m_content = Json::object();
    Json m_saved;
    QString m_file;
    QString m_folder;
    bool m_modified = false;
    QHash<QString, std::vector<ManifestFault>> m_faults;
    LatestRequest m_reviewing;
};

} // namespace pairbench

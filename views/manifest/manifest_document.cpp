#include "views/manifest/manifest_document.h"

#include "model/evidence/manifest.h"
#include "model/evidence/manifest_editing.h"

#include <QFileInfo>

namespace pairbench {

void ManifestDocument::startNew(const QString& folder) {
    replace(Json::object(), {}, folder);
}

Result<void> ManifestDocument::open(const QString& path) {
    Result<Json> content = loadManifest(path);
    PAIRBENCH_TRY(content);
    replace(std::move(*content), QFileInfo(path).absoluteFilePath(), QFileInfo(path).absolutePath());
    return {};
}

Result<void> ManifestDocument::saveAs(const QString& path) {
    const QFileInfo target(path);
    Json content = movedManifest(m_content, m_folder, target.absolutePath());
    PAIRBENCH_TRY(saveUserFile(path, toJsonDocument(content)));
    replace(std::move(content), target.absoluteFilePath(), target.absolutePath());
    return {};
}

bool ManifestDocument::changedOnDisk() const {
    return QFileInfo::exists(m_file) && loadManifest(m_file).value_or(Json()) != m_saved;
}

void ManifestDocument::replace(Json content, QString file, QString folder) {
    m_saved = m_content = std::move(content);
    m_file = std::move(file);
    m_folder = std::move(folder);
    m_modified = false;
    emit replaced();
    review();
}

ManifestEntry ManifestDocument::entry(const QString& id) const {
    return entryOf(m_content, id);
}

void ManifestDocument::setEntry(const QString& id, const std::optional<ManifestEntry>& entry) {
    if (entry)
        m_content[id.toStdString()] = toJson(*entry);
    else
        m_content.erase(id.toStdString());
    m_modified = true;
    emit edited();
    review();
}

void ManifestDocument::review() {
    m_reviewing.run(
        [content = m_content, folder = m_folder] {
            QHash<QString, std::vector<ManifestFault>> faults;
            for (const QString& id : workloadsOf(content))
                faults[id] = reviewEntry(entryOf(content, id), folder);
            return faults;
        },
        [this](const auto& faults) {
            m_faults = faults;
            emit reviewed();
        });
}

} // namespace pairbench

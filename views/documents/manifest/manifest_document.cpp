#include "views/documents/manifest/manifest_document.h"

#include "model/evidence/manifest.h"
#include "model/session/manifest_drafting.h"
#include "model/store/store.h"

#include <QFileInfo>

namespace pairbench {

class ManifestDocument::Step : public QUndoCommand {
public:
    Step(ManifestDocument& document, Json after, QString place)
        : m_document(document),
          m_file(document.file()),
          m_before(document.content()),
          m_after(std::move(after)),
          m_place(std::move(place)) {}

    void undo() override { show(m_before, true); }
    void redo() override { show(m_after, std::exchange(m_wasDone, true) || m_place.isEmpty()); }
    int id() const override { return m_place.isEmpty() ? -1 : 2; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = static_cast<const Step*>(other);
        if (later->m_place == m_place)
            m_after = later->m_after;
        return later->m_place == m_place;
    }

private:
    void show(const Json& content, bool reloads) const {
        if (m_file == m_document.file()) // the plan may name another by now
            m_document.apply(content, reloads);
    }

    ManifestDocument& m_document;
    QString m_file;
    Json m_before;
    Json m_after;
    QString m_place;
    bool m_wasDone = false;
};

Result<void> ManifestDocument::open(const QString& path) {
    const Result<Json> content = QFileInfo::exists(path) ? loadManifest(path) : Json::object();
    m_file = content ? QFileInfo(path).absoluteFilePath() : QString();
    m_folder = QFileInfo(path).absolutePath();
    m_saved = content.value_or(Json::object());
    apply(m_saved, true);
    PAIRBENCH_TRY(content);
    return {};
}

Result<void> ManifestDocument::save() {
    PAIRBENCH_TRY(saveReport(m_file, toJsonDocument(m_content)));
    m_saved = m_content;
    return {};
}

bool ManifestDocument::changedOnDisk() const {
    return QFileInfo::exists(m_file) && loadManifest(m_file).value_or(Json()) != m_saved;
}

ManifestEntry ManifestDocument::entry(const QString& id) const {
    return entryOf(m_content, id);
}

void ManifestDocument::setContent(const Json& content, const QString& place) {
    if (content != m_content)
        m_history.push(new Step(*this, content, place));
}

void ManifestDocument::setEntry(const QString& id, const ManifestEntry& entry, const QString& place) {
    Json content = m_content;
    content[id.toStdString()] = toJson(entry);
    setContent(content, place);
}

void ManifestDocument::setFromGit(bool isFromGit) {
    if (std::exchange(m_isFromGit, isFromGit) != isFromGit)
        review();
}

void ManifestDocument::apply(const Json& content, bool reloads) {
    m_content = content;
    if (reloads)
        emit replaced();
    emit edited();
    review();
}

void ManifestDocument::review() {
    const auto work = [content = m_content, folder = m_folder, isFromGit = m_isFromGit] {
        QHash<QString, std::vector<ManifestFault>> faults;
        for (const QString& id : workloadsOf(content))
            faults[id] = openFaultsOf(entryOf(content, id), folder, isFromGit);
        return std::pair(faults, whatIsOpen(content, folder, isFromGit));
    };
    m_reviewing.run(work, [this](const auto& found) {
        std::tie(m_faults, m_left) = found;
        emit reviewed();
    });
}

} // namespace pairbench

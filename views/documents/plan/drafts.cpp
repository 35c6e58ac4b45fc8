#include "views/documents/plan/drafts.h"

#include "model/core/files.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace pairbench {
namespace {

QString draftsFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pairbench-drafts";
}

} // namespace

std::vector<LeftDraft> leftDrafts() {
    std::vector<LeftDraft> drafts;
    for (const QFileInfo& file : QDir(draftsFolder()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        QLockFile lock(file.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (const Result<Json> draft = readJsonFile(file.filePath()); draft && lock.tryLock())
            drafts.push_back({file.filePath(), plainText(memberOf(*draft, "file")),
                              plainText(memberOf(*draft, "folder")), plainText(memberOf(*draft, "text"))});
    }
    return drafts;
}

DraftKeeper::DraftKeeper(PlanDocument& document)
    : m_document(document),
      m_path(draftsFolder() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces) + ".json"),
      m_lock(m_path + ".lock") {
    m_delay.setSingleShot(true);
    m_delay.setInterval(500);
    connect(&document, &PlanDocument::edited, this, [this] {
        m_isDiscarded = false;
        if (!m_delay.isActive())
            m_delay.start();
    });
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::write);
}

DraftKeeper::~DraftKeeper() {
    write();
}

void DraftKeeper::discard() {
    m_isDiscarded = true;
    write();
}

void DraftKeeper::write() {
    if (m_isDiscarded || !m_document.isModified()) {
        QFile::remove(m_path);
        return;
    }
    // A plan may hold secrets.
    if (!makeFolder(draftsFolder()) ||
        !QFile::setPermissions(draftsFolder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner))
        return;
    if (m_lock.isLocked() || m_lock.tryLock())
        std::ignore = replaceFile(m_path, toJsonDocument({{"file", m_document.source().file},
                                                          {"folder", m_document.source().folder},
                                                          {"text", m_document.text()}}));
}

} // namespace pairbench

#include "model/ledger/campaign_follower.h"

#include "model/core/clock.h"
#include "model/ledger/campaign_tail.h"
#include "model/store/journal.h"

#include <QDir>

namespace pairbench {
CampaignFollower::CampaignFollower(const CampaignFolder& folder) : m_folder(folder) {
    QMetaObject::invokeMethod(
        this, [this] { m_thread = std::jthread([this](const std::stop_token& stop) { follow(stop); }); },
        Qt::QueuedConnection);
}

void CampaignFollower::follow(const std::stop_token& stop) {
    const Checked<std::unique_ptr<CampaignTail>> tail = CampaignTail::open(m_folder, *this);
    if (!tail) {
        emit finished({.folder = m_folder, .problems = tail.error()});
        return;
    }
    for (bool running = true; running && !stop.stop_requested();) {
        running = isBeingWritten(m_folder);
        if (const Result<void> read = (*tail)->catchUp(stop); !read) {
            emit finished({(*tail)->ledger().summary(), m_folder, {read.error()}});
            return;
        }
        for (int nap = 0; running && nap < 10 && !stop.stop_requested(); ++nap)
            std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    if (!stop.stop_requested())
        emit finished({(*tail)->ledger().summary(), m_folder});
}

std::optional<CampaignFolder> findRunningCampaign(const Store& store) {
    constexpr qsizetype mostLookedAt = 20;
    for (const QString& id : store.names().mid(0, mostLookedAt)) {
        if (CampaignFolder folder(store.measurements() + '/' + id);
            isBeingWritten(folder) && QFileInfo::exists(folder.header()))
            return folder;
    }
    return std::nullopt;
}

} // namespace pairbench

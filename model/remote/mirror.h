#pragma once

#include "model/ledger/campaign_tail.h"
#include "model/remote/ssh_connection.h"
#include "model/store/journal.h"

namespace pairbench {

/// The local copy of a campaign that runs on another host. It holds the journal's lock, like any runner.
class Mirror {
public:
    Mirror(CampaignFolder folder, RemoteLink link, CampaignEvents& events)
        : m_folder(std::move(folder)), m_link(std::move(link)), m_events(events) {}

    /// Takes up what has been copied before, if anything.
    Result<void> reopen();
    std::map<QString, QString> files() const;
    /// From now on the campaign can be found again from here, even while it is still being built.
    Result<void> noteLink() const;
    /// It has stopped over there. Nothing is left of a campaign that never came to be.
    void noteEnd() const;

    /// Throws std::exception on a message that is malformed.
    Result<void> take(const Json& message);
    /// Gives the events of what has been taken.
    Result<void> catchUp() { return m_tail ? m_tail->catchUp() : Result<void>(); }

    CampaignOutcome outcome(Problems problems) const;

private:
    Result<void> append(const QString& name, qint64 at, const QByteArray& lines);
    Result<void> write(const QString& name, qint64 at, const QByteArray& bytes,
                       std::optional<qint64> modified);
    void removeAllBut(const QStringList& names) const;
    Result<void> begin();

    CampaignFolder m_folder;
    RemoteLink m_link;
    CampaignEvents& m_events;
    std::optional<Journal> m_journal;
    std::unique_ptr<CampaignTail> m_tail;
};

} // namespace pairbench

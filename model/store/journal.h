#pragma once

#include "model/core/clock.h"
#include "model/core/extension.h"
#include "model/core/files.h"
#include "model/store/store.h"

#include <functional>

namespace pairbench {

/// Hands each entry of runs.jsonl to `take`, and returns how many bytes they fill.
/// A last line that a crash tore is left out; damage anywhere else is a problem.
Result<qint64> readJournal(const CampaignFolder& folder,
                           const std::function<Result<void>(const JournalEntry&)>& take, qint64 fromByte = 0);

/// Whether some process has the journal open for writing now.
bool isBeingWritten(const CampaignFolder& folder);

/// The one writer of a campaign. The kernel drops its lock when the process dies.
class Journal {
public:
    static Result<Journal> open(const CampaignFolder& folder);

    /// Cuts the journal back to what readJournal() accepted. The torn rest is kept in runs.jsonl.torn.
    Result<void> continueAfter(qint64 bytes);

    /// Durable when it returns.
    Result<void> append(const Json& record) { return appendLines(toJsonLine(record)); }
    Result<void> appendLines(const QByteArray& lines);

    /// Safe from the end of this process when it returns, and from a power cut after `sync`. It syncs too,
    /// unless that was done a moment ago: a sync can take longer than a short run.
    Result<void> appendRun(const QByteArray& line);
    Result<void> sync();

    qint64 bytes() const { return m_bytes; }

private:
    Journal(CampaignFolder folder, FileDescriptor file)
        : m_folder(std::move(folder)), m_file(std::move(file)) {}

    CampaignFolder m_folder;
    FileDescriptor m_file;
    qint64 m_bytes = 0;
    std::optional<Stopwatch> m_sinceSync;
};

} // namespace pairbench

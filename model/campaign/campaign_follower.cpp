#include "model/campaign/campaign_follower.h"

#include "model/campaign/ledger.h"
#include "model/core/clock.h"
#include "model/store/journal.h"
#include "model/store/telemetry_reader.h"

#include <QDir>

namespace pairbench {
namespace {

using namespace std::chrono_literals;
constexpr size_t samplesAtOnce = 500; // hours of them in one go would stall the receiver

} // namespace

CampaignFollower::CampaignFollower(const CampaignFolder& folder) : m_folder(folder) {
    QMetaObject::invokeMethod(
        this, [this] { m_thread = std::jthread([this](const std::stop_token& stop) { follow(stop); }); },
        Qt::QueuedConnection);
}

void CampaignFollower::follow(const std::stop_token& stop) {
    Checked<Ledger> ledger = Ledger::unstarted(m_folder);
    if (!ledger) {
        emit finished({.folder = m_folder, .problems = ledger.error()});
        return;
    }
    emit started({m_folder, devicesOf(ledger->header().system), {}});
    emit summaryChanged(ledger->summary());
    TelemetryReader telemetry(m_folder);
    const auto take = [&](const RunRecord& record) {
        emit runStarted(spanOf(record));
        emit runFinished(spanOf(record));
        return ledger->add(record);
    };
    for (bool running = true; running && !stop.stop_requested();) {
        running = isBeingWritten(m_folder);
        for (auto samples = telemetry.read(samplesAtOnce); !samples.empty() && !stop.stop_requested();
             samples = telemetry.read(samplesAtOnce)) {
            for (const DeviceSample& sample : samples)
                emit sampled(sample);
            std::this_thread::sleep_for(5ms);
        }
        const Result<qint64> bytes = readJournal(m_folder, take, ledger->journalBytes());
        if (!bytes) {
            emit finished({ledger->summary(), m_folder, {bytes.error()}});
            return;
        }
        if (*bytes != ledger->journalBytes()) {
            ledger->setJournalBytes(*bytes);
            emit summaryChanged(ledger->summary());
        }
        for (int nap = 0; running && nap < 10 && !stop.stop_requested(); ++nap)
            std::this_thread::sleep_for(30ms);
    }
    if (!stop.stop_requested())
        emit finished({ledger->summary(), m_folder});
}

std::optional<CampaignFolder> findRunningCampaign(const Store& store) {
    constexpr qsizetype mostLookedAt = 20;
    for (const QString& id : QDir(store.measurements())
                                 .entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)
                                 .mid(0, mostLookedAt)) {
        if (const CampaignFolder folder(store.measurements() + '/' + id);
            isBeingWritten(folder) && QFileInfo::exists(folder.header()))
            return folder;
    }
    return std::nullopt;
}

} // namespace pairbench

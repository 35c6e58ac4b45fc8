#pragma once

#include "model/ledger/timeline_record.h"
#include "views/timeline/trace.h"

namespace pairbench {

/// All that a timeline knows. Its times count in seconds from the first.
class TimelineData {
public:
    struct Band {
        Span span;
        bool isOpen = true;
        QString workload;
        QString device;
        RunSlot slot;
        bool counts = true;
        QString error{};
    };
    struct Signals {
        DeviceInfo device;
        bool isCandidate = false;
        std::map<Sensor, Trace> sensors{};
        Trace others{}; // the load of other programs
        double latest = -1e18;
    };

    TimelineData() = default;
    explicit TimelineData(const CampaignStart& start, const TimelineRecord& past = {});

    void addSample(const DeviceSample& sample);
    void beginRun(const RunSpan& run);
    void endRun(const RunSpan& run);
    void setWaits(const Waits& current);
    void addLooks(const Summary& summary);

    Span spanOf(const Band& band) const { return {band.span.from, band.isOpen ? latest : band.span.to}; }

    Lineup arms;
    std::vector<Signals> devices;
    std::vector<Band> bands;
    std::vector<PastWait> waits;
    std::map<QString, std::vector<Look>> looks;
    double latest = 0;

private:
    double sinceStart(double time);

    std::optional<double> m_origin;
    double m_recordedUntil = 0; // a run that began by then is known
    std::map<int, size_t> m_waitOfNumber;
    std::map<QString, std::shared_ptr<const WorkloadResult>> m_lookedAt;
};

} // namespace pairbench

#pragma once

#include "model/runner/lane_pool.h"
#include "model/runner/run_context.h"

namespace pairbench {

/// What surrounds all runs of a campaign: the plan's `setup` and `teardown`, and its devices, sampled.
class CampaignStage : public QObject {
public:
    using SampleSink = std::function<void(const DeviceSample&)>;
    using Runs = std::function<QCoro::Task<>(LanePool*)>;

    /// The logs of `setup` and `teardown` go into `logFolder`.
    CampaignStage(RunContext& context, QString logFolder);

    /// Problems go to the context. `runs` is left out when `setup` fails.
    QCoro::Task<> host(Runs runs, SampleSink keep);

private:
    /// Its fault, if any.
    QCoro::Task<Text> runOnce(QStringList words, QString name);

    RunContext& m_context;
    QString m_logFolder;
    LanePool m_pool;
    Executor* m_setup = nullptr; // while that runs
};

} // namespace pairbench

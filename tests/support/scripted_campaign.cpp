#include "tests/support/scripted_campaign.h"

#include <QFile>

namespace pairbench::test {
namespace {

class ScriptedExecutor : public Executor {
public:
    explicit ScriptedExecutor(std::function<std::optional<QByteArray>(const QStringList&)> script)
        : m_script(std::move(script)) {}

    Result<void> start() override { return {}; }
    QCoro::Task<Result<LaunchResult>> run(LaunchRequest request) override {
        const std::optional<QByteArray> printed = m_script(request.arguments.mid(1));
        if (QFile log(request.stdoutPath); log.open(QIODevice::WriteOnly))
            log.write(printed.value_or(QByteArray()));
        co_return LaunchResult{.code = printed ? 0 : 1, .wallMs = 1};
    }
    void stopRun() override {}
    qint64 processId() const override { return 0; }

private:
    std::function<std::optional<QByteArray>(const QStringList&)> m_script;
};

} // namespace

Json ScriptedCampaign::run(const QString& plan, const Script& script) {
    const Workbench workbench{.store = Store(path("store")),
                              .launcher = builtProgram("pairbench-launch"),
                              .environment = Environment::inherited(),
                              .lockFolder = path(),
                              .makeExecutor = [&] { return std::make_unique<ScriptedExecutor>(script); }};
    CampaignEvents events;
    Controls controls;
    const Job job{workbench, events, controls};
    const PlanSource source =
        loadPlanSource(write("plan.yaml", QString("device: cpu\n" + plan).toUtf8())).value();
    const CampaignOutcome outcome = runOnThisMachine(createCampaign({source}, job), job);
    if (!outcome.problems.empty())
        throw std::runtime_error(outcome.problems.front().describe().english().toStdString());
    return toJson(*outcome.summary);
}

Json ScriptedCampaign::runCosts(const QString& keys, const std::map<QString, double>& costs) {
    return run(keys + "\nworkloads: [{id: w, command: 'true {arm}', reader: json}]",
               [&](const QStringList& arguments) {
                   const double cost = costs.at(arguments.front());
                   return cost > 0 ? std::optional(toJsonLine({{"median_ms", withNoise(cost)}}))
                                   : std::nullopt;
               });
}

} // namespace pairbench::test

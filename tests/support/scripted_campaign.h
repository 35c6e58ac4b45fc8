#pragma once

#include "model/report/summary_json.h"
#include "model/runner/campaign_runner.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {

/// Runs the whole engine in this process. Each launch is answered by `script`, which gets the command's
/// arguments and gives what it prints, or nothing for a failure.
class ScriptedCampaign : public Sandbox {
protected:
    using Script = std::function<std::optional<QByteArray>(const QStringList& arguments)>;

    /// The summary. `plan` is YAML; its commands may start with any program that exists.
    Json run(const QString& plan, const Script& script);
    /// The same with {"median_ms": …} of the cost of the arm that the first argument names, with a little
    /// noise.
    Json runCosts(const QString& keys, const std::map<QString, double>& costs);
    double withNoise(double cost) { return cost * (1 + 0.002 * std::sin(1.7 * std::pow(++m_launches, 2))); }

private:
    int m_launches = 0;
};

} // namespace pairbench::test

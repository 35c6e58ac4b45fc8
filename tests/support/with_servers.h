#pragma once

#include "tests/support/servers.h"
#include "tests/support/window_driver.h"

#include <QFile>

namespace pairbench::test {

/// Skips where the servers cannot start, unless PAIRBENCH_REQUIRE_SERVERS is set.
class WithServers : public Window {
protected:
    explicit WithServers(const QString& kind) : servers(kind) { servers.addClientsTo(environment); }

    void SetUp() override {
        if (!servers.obstacle.isEmpty() && !qEnvironmentVariableIsSet("PAIRBENCH_REQUIRE_SERVERS"))
            GTEST_SKIP() << servers.obstacle.toStdString();
        ASSERT_EQ(servers.obstacle, "");
    }

    /// Pair 2's second run waits until the file "go" exists, and says so with the file "waiting".
    void writeWaitingPlan(const QByteArray& keys = {}) const {
        writeScript(
            "bench",
            R"(if [ "$1" = 2-candidate ] && [ ! -e go ]; then : >waiting; until [ -e go ]; do sleep 0.05; done; fi
echo '{"median_ms": 10.000}')");
        writePlan("pairs: 6\n" + keys, R"({id: work, command: "./bench {pair}-{arm}", reader: json})");
    }
    bool comesToWait() const {
        return eventually([&] { return QFile::exists(path("waiting")); });
    }

    /// Each valid run of a workload's last attempts, as "0b 0c 1c".
    QString countedRuns() const {
        std::map<int, QStringList> pairs;
        std::map<int, int> attempts;
        for (const Json& run : journal()) {
            const int pair = run["pair"];
            if (std::exchange(attempts[pair], run["attempt"].get<int>()) != run["attempt"])
                pairs[pair].clear();
            pairs[pair] << QString::number(pair) + textAt(run, "arm").front();
        }
        QStringList all;
        for (const auto& [pair, runs] : pairs)
            all << runs;
        return all.join(' ');
    }
    static constexpr const char* sixPairs = "0b 0c 1c 1b 2b 2c 3c 3b 4b 4c 5c 5b";

    Servers servers;
};

} // namespace pairbench::test

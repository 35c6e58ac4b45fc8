#pragma once

#include "model/core/files.h"
#include "model/core/json.h"

#include <QProcess>
#include <QTemporaryDir>
#include <gmock/gmock.h>

#include <functional>

// So that a failed expectation shows the text.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace nlohmann {
inline void PrintTo(const ordered_json& json, std::ostream* out) {
    *out << json.dump();
}
} // namespace nlohmann

namespace pairbench::test {

MATCHER_P(Says, part, "") {
    return QString(arg).contains(part);
}

/// A program of the product, or with `helper` one that was built for the tests.
QString builtProgram(const QString& name, bool helper = false);

/// Keeps the event loop turning. False when the condition has not come true within a minute.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

bool isAlive(qint64 pid);

/// Any JSON as text, to look for words in it.
QString textOf(const Json& json);

struct Finished {
    int code = -1;
    QString out;
    QString err;

    /// Strict: it fails the test unless the output is exactly one document.
    Json json() const;
};

/// A folder of its own, with a space and an accent in its path, in which `pairbench` is run as a user would.
class Sandbox : public testing::Test {
protected:
    Sandbox();

    QString path(const QString& name = {}) const;
    QString write(const QString& name, const QByteArray& content) const;
    QString writeScript(const QString& name, const QByteArray& body) const;
    QString read(const QString& name) const;

    /// Runs a line of shell in the sandbox, and fails the test if that fails.
    QString shell(const QString& line) const;

    /// plan.yaml: two arms on the CPU, with `keys` at the top level and `workloads` as the list's items.
    QString writePlan(const QByteArray& keys, const QByteArray& workloads) const;

    std::unique_ptr<QProcess> start(const QStringList& arguments) const;
    static Finished finish(QProcess& process);
    Finished pairbench(const QStringList& arguments) const { return finish(*start(arguments)); }
    Finished runPlan(const QStringList& extra = {}) const {
        return pairbench(QStringList{"run", "plan.yaml", "--json"} + extra);
    }

    /// The newest campaign's folder, relative to the sandbox.
    QString campaign() const;
    std::vector<Json> journal() const;

    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    QString program = builtProgram("pairbench");
    QStringList wrapper; // put before it

private:
    QTemporaryDir m_folder;
};

/// A process outside any workload, which is ended with its owner.
class Bystander {
public:
    explicit Bystander(const QString& program = "sleep", const QStringList& arguments = {"600"});
    ~Bystander();

    qint64 pid() const { return m_process.processId(); }

private:
    QProcess m_process;
};

} // namespace pairbench::test

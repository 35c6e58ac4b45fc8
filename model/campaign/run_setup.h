#pragma once

#include "model/devices/pinning.h"
#include "model/evidence/identity.h"
#include "model/plan/plan.h"
#include "model/process/boundary.h"
#include "model/process/environment.h"
#include "model/process/launcher.h"

namespace pairbench {

/// An invocation made concrete for one run: its placeholders filled, its paths absolute.
class RunSetup {
public:
    RunSetup(const Plan& plan, const Workload& workload, const Arm& arm, RunValues values,
             Environment inherited, const GpuPin* pin = nullptr);

    const QString& workingDirectory() const { return m_workingDirectory; }
    /// With the wrappers in front.
    QStringList commandLine() const;

    /// The same of its server; empty without one.
    QStringList serverLine() const {
        return fill(m_invocation.service.wrapper) + fill(m_invocation.service.command);
    }

    Boundary boundary() const { return Boundary(commandLine(), std::ssize(m_invocation.wrapper)); }
    /// A variable in which the arms differ and that would not reach the program, with what keeps it back.
    std::pair<QString, QString> lostVariable() const;
    /// The command line with the changes to the environment, as one could type it into a shell.
    QString shellLine() const;
    // Where the workload's own standard streams lead; empty as a rule.
    QString inputFile() const;
    QString outputFile() const;
    /// Any of the plan's commands with the changes to the environment.
    QString shellLine(const QStringList& words) const;
    /// A request without log paths.
    Result<LaunchRequest> request(const QStringList& words) const;
    LaunchRequest requestFor(const QString& program, const QStringList& words) const;
    QStringList fill(const RunTexts& texts) const { return fillAll(texts, m_values); }

    /// The workload's own.
    Result<LaunchRequest> timedRequest() const;

    Result<LaunchRequest> serverRequest() const;

    Result<BuildIdentity> identity(BuildIdentifier& identifier) const;
    bool isFromGit() const { return m_isFromGit; }
    /// The real paths of what `identity` and the command name, beside the arm's own tree.
    QStringList sharedOnPurpose() const;
    /// Where the report may appear: a relative path starts at the plan's folder or the working directory.
    QStringList reportPaths() const;

private:
    Result<QString> find(const QString& program) const;
    int perfCounters() const;
    bool differsAmongArms(const QString& variable) const;

    const Plan& m_plan;
    const Workload& m_workload;
    const Invocation& m_invocation;
    bool m_isFromGit;
    RunValues m_values;
    Environment m_environment;
    QString m_workingDirectory;
    QStringList m_carried;                      // the variables that must reach into a container
    mutable std::map<QString, QString> m_found; // so that the program which is hashed is the one that runs
};

} // namespace pairbench

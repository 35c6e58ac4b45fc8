#include "model/remote/slurm_queue.h"

#include "model/devices/pinning.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include "model/process/tool.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <Qt>
#include <unistd.h>

namespace pairbench {

namespace {

QString userOption() {
    return "--user=" + QString::number(::getuid());
}

// Each with the one value that agrees with ours, if there is one.
const std::map<QString, QString> reservedOptions{
    {"--array", {}},    {"--chdir", {}},  {"--comment", {}}, {"--export", "ALL"},
    {"--job-name", {}}, {"--nodes", "1"}, {"--ntasks", "1"}, {"--open-mode", "append"},
    {"--output", {}},   {"--wait", {}},   {"--wrap", {}}};

} // namespace

bool QueuedTask::waitsInVain() const {
    static const QRegularExpression lasting(
        R"(\A(Partition(Time|Node)Limit|PartitionConfig|BadConstraints|Invalid(Account|QOS)|DependencyNeverSatisfied|(QOS|Assoc)M(ax|in)\w*Per(Job|Node)\w*)\z)");
    return reason.contains(lasting);
}

SlurmQueue::SlurmQueue(CampaignFolder folder, SlurmPolicy policy, const Workbench& workbench)
    : m_folder(std::move(folder)),
      m_policy(std::move(policy)),
      m_program(workbench.program()),
      m_environment(workbench.environment) {
    QString clusters = m_policy.valueOf("--clusters").value_or(m_environment.value("SBATCH_CLUSTERS"));
    if (const Result<QByteArray> recorded = readFile(clustersFile()))
        clusters = QString::fromUtf8(*recorded);
    // Unlike sbatch's own option and variable, this one steers squeue and scancel too.
    if (!clusters.isEmpty())
        m_environment.set("SLURM_CLUSTERS", clusters);
    m_environment.unset("SBATCH_CLUSTERS");
    // The first would filter what we see or cancel; the others are about this machine or an enclosing job.
    static const QRegularExpression unwanted(R"(\A(SQUEUE_|SCANCEL_|SBATCH_WAIT\z|SLURM_(JOB_|STEP_)?GPUS))");
    for (const QByteArray& entry : workbench.environment.entries()) {
        if (const QString name = QString::fromUtf8(entry).section('=', 0, 0); name.contains(unwanted))
            m_environment.unset(name);
    }
    for (const Vendor vendor : {Vendor::Nvidia, Vendor::Amd, Vendor::Intel}) {
        for (const QString& mask : maskVariables(vendor))
            m_environment.unset(mask);
    }
}

QString SlurmQueue::jobName() const {
    return "pairbench-" + QFileInfo(m_folder.path()).fileName();
}

Result<QByteArray> SlurmQueue::call(const QStringList& words, const QByteArray& input,
                                    const std::map<QString, QString>& variables) const {
    Environment environment = m_environment;
    for (const auto& [name, value] : variables)
        environment.set(name, value);
    return askTool({words, "/", environment, 60, input});
}

Result<void> SlurmQueue::check() const {
    for (const auto& [option, ours] : reservedOptions) {
        if (const std::optional<QString> value = m_policy.valueOf(option);
            value && (ours.isEmpty() || *value != ours))
            return failure(
                Text::tr("Pairbench sets %1 itself, since each workload is one task on one node; remove it")
                    .with(option));
    }
    for (const char* tool : {"sbatch", "squeue", "scancel"}) {
        if (!findProgram(tool, "/", "/", m_environment))
            return failure(Text::tr("%1 is not in PATH; run this on a login node, or reach one with --host")
                               .with(QString(tool)));
    }
    PAIRBENCH_TRY(
        call(QStringList{"sbatch"} + m_policy.options + QStringList{"--test-only", "--nodes=1", "--ntasks=1"},
             "#!/bin/sh\ntrue\n"));
    return {};
}

Result<void> SlurmQueue::submit(const std::vector<size_t>& workloads,
                                const std::map<QString, QString>& variables) const {
    if (const QString clusters = m_environment.value("SLURM_CLUSTERS"); !clusters.isEmpty())
        PAIRBENCH_TRY(replaceFile(clustersFile(), clusters.toUtf8()));
    const size_t first = workloads.front();
    QStringList indices;
    for (const size_t workload : workloads)
        indices << QString::number(workload - first);
    const QString offset = QString::number(first);

    const QStringList options{
        "--job-name=" + jobName(),
        "--comment=" + offset,
        "--nodes=1",
        "--ntasks=1",
        "--export=ALL",
        "--chdir=/",
        "--open-mode=append",
        "--output=" + m_folder.tasks().replace('%', "%%") + "/task-" + offset + "-%a.log",
        "--array=" + indices.join(',') +
            (m_policy.concurrency ? '%' + QString::number(*m_policy.concurrency) : QString())};
    const QString script = "#!/bin/sh\nexec " +
                           joinShellWords({m_program, "slurm-task", m_folder.path(), "--first", offset}) +
                           '\n';
    PAIRBENCH_TRY(call(QStringList{"sbatch"} + m_policy.options + options, script.toUtf8(), variables));
    return {};
}

Result<std::vector<QueuedTask>> SlurmQueue::tasks() const {
    const Result<QByteArray> listing = call({"squeue", "--noheader", "--all", "--array", userOption(),
                                             "--name=" + jobName(), "--format=%k|%K|%i|%T|%N|%r"});
    PAIRBENCH_TRY(listing);
    std::vector<QueuedTask> found;
    for (const QString& line : QString::fromUtf8(*listing).split('\n', Qt::SkipEmptyParts)) {
        if (const QStringList fields = line.split('|'); fields.size() >= 6)
            found.push_back({fields[0].toULongLong() + fields[1].toULongLong(), fields[2], fields[3],
                             fields[4], fields[5] == "None" ? QString() : fields[5]});
    }
    return found;
}

Result<void> SlurmQueue::cancel(const QString& job) const {
    PAIRBENCH_TRY(call(QStringList{"scancel", userOption(), "--name=" + jobName()} +
                       (job.isEmpty() ? QStringList() : QStringList{job})));
    return {};
}

QString SlurmQueue::logOf(size_t workload, size_t first) const {
    return m_folder.tasks() + QString("/task-%1-%2.log").arg(first).arg(workload - first);
}

} // namespace pairbench

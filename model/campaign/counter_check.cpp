#include "model/campaign/counter_check.h"

#include "model/process/perf_counters.h"
#include "model/process/program_search.h"

#include <set>

namespace pairbench {
namespace {

Text obstacleToCounting(const QString& metric, const Plan& plan, const Environment& environment) {
    const auto counter = static_cast<int>(resourceMetrics::counters.indexOf(metric));
    if (metric == resourceMetrics::simulatedInstructions)
        return findProgram("valgrind", plan.folder, plan.folder, environment)
                   ? Text()
                   : Text::tr("simulated-instructions needs Valgrind; install the package valgrind");
    const FileDescriptor event(counter == ContextSwitches ? -1 : openPerfCounter(counter));
    const int error = errno;
    if (counter == ContextSwitches || event.get() >= 0)
        return {};
    const Text cause = error == EACCES || error == EPERM
                           ? Text::tr("counting %1 is not permitted here; set kernel.perf_event_paranoid to "
                                      "2, or give the container CAP_PERFMON")
                           : Text::tr("this machine has no counter for %1, as is usual in a virtual one");
    return Text::join({cause.with(metric.section('.', 1)),
                       Text::tr("simulated-instructions needs none, since it runs under Valgrind")},
                      "; ");
}

} // namespace

Problems findMissingCounters(const Plan& plan, const Environment& environment) {
    Problems problems;
    std::set<QString> tried;
    for (const Workload& workload : plan.workloads) {
        for (const QString& metric : workload.counters) {
            if (const Text obstacle =
                    tried.insert(metric).second ? obstacleToCounting(metric, plan, environment) : Text();
                !obstacle.isEmpty())
                problems.push_back({obstacle, plan.file, workload.line, workload.field + ".counters"});
        }
    }
    return problems;
}

} // namespace pairbench

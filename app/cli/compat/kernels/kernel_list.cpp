#include "app/cli/compat/kernels/kernel_list.h"

#include "model/plan/plan_source.h"
#include "model/plan/workload_fields.h"
#include "model/scripts/model_logs.h"

#include <QSet>

namespace pairbench {

QString KernelEntry::workloadId() const {
    return workloadIdFor(kernel + "__" + config);
}

Checked<KernelList> loadKernelList(const QString& path, const QString& filter) {
    const Result<PlanSource> source = loadPlanSource(path);
    if (!source)
        return std::unexpected(Problems{source.error()});
    Problems problems;
    const Field document(source->document, problems);
    const bool isOneKernel = document["configs"] && !document["workloads"];
    KernelList list;
    QSet<QString> seen;
    for (const Field& item : document[isOneKernel ? "configs" : "workloads"].items()) {
        const WorkloadFields fields{item, document["defaults"]};
        KernelEntry entry{(isOneKernel ? document : item)["kernel"].requiredText(),
                          item["config"].requiredText()};
        for (const char* key : {"warmup", "repeat", "timer"}) {
            if (const std::optional<QString> value = fields[key].text())
                entry.options << "--" + QString(key) << *value;
        }
        if (!entry.kernel.contains(filter) || (isOneKernel && item["default"].boolean() == false))
            continue;
        if (fields["num_gpus"].text().value_or("1") != "1")
            list.warnings.push_back(
                {Text::tr("%1 gets one GPU, whatever num_gpus says").with(entry.name()), path, item.line()});
        if (seen.contains(entry.workloadId()))
            list.warnings.push_back({Text::tr("%1 is listed twice; only the first is run").with(entry.name()),
                                     path, item.line()});
        else
            list.entries.push_back(entry);
        seen.insert(entry.workloadId());
    }
    if (problems.empty() && list.entries.empty())
        problems.push_back({filter.isEmpty()
                                ? Text::tr("no workloads to run: the file lists none under “workloads”")
                                : Text::tr("no workloads to run: no kernel's name holds “%1”").with(filter)});
    for (Problem& problem : problems)
        problem.file = path;
    if (!problems.empty())
        return std::unexpected(problems);
    return list;
}

} // namespace pairbench

#include "model/inquiry/selftest.h"
#include "model/report/formats.h"

namespace pairbench {

namespace {

Text claimOf(SelftestCheck::Kind kind) {
    return std::array{Text::tr("The busy sensor follows the load"),
                      Text::tr("The pin puts the work on the watched GPU"),
                      Text::tr("Our own work is seen as ours"),
                      Text::tr("A planted stranger is noticed"),
                      Text::tr("The same build twice is not rejected"),
                      Text::tr("A planted 10% slowdown is rejected")}
        .at(static_cast<size_t>(kind));
}

} // namespace

Report reportOf(const Selftest& selftest) {
    using enum SelftestCheck::Status;
    Report report;
    const size_t all = allNames<SelftestCheck::Kind>().size();
    report.headline = selftest.checks.size() < all ? Text::tr("Testing the GPU, which takes under a minute…")
                                                   : Text::tr("Passed: %1. Failed: %2. Not tried: %3.")
                                                         .with(selftest.count(Passed), selftest.count(Failed),
                                                               selftest.count(NotTried));
    if (const std::optional<DeviceInfo>& gpu = selftest.gpu)
        report.lines.push_back(
            Text::tr("%1, driver %2 %3").with(gpu->label(), gpu->driver, gpu->driverVersion));
    ReportTable table{Text::tr("Self-test"),
                      {{Text::tr("Result")}, {Text::tr("Check")}, {Text::tr("Details")}}};
    for (const SelftestCheck& check : selftest.checks) {
        const auto status = static_cast<size_t>(check.status);
        table.rows.push_back(
            {{std::array{Text::tr("passed"), Text::tr("FAILED"), Text::tr("not tried")}.at(status),
              std::nullopt,
              std::array{Verdict::Accepted, Verdict::Rejected, Verdict::Inconclusive}.at(status)},
             {claimOf(check.kind)},
             {check.detail}});
    }
    report.tables.push_back(table);
    return report;
}

Json toJson(const Selftest& selftest) {
    Json gpu = selftest.gpu ? toJson(*selftest.gpu) : Json();
    if (selftest.gpu) {
        gpu.erase("uuid");
        gpu["pci_ids"] = selftest.gpu->pciIds;
        gpu["divided"] = !selftest.gpu->parts.empty();
    }
    return {{"pairbench", PAIRBENCH_VERSION},
            {"os", selftest.system.operatingSystem},
            {"kernel", selftest.system.kernel},
            {"container", selftest.system.container},
            {"virtual_machine", selftest.system.virtualMachine},
            {"gpu", gpu},
            {"seconds", std::round(selftest.seconds)},
            {"checks", arrayOf(selftest.checks, [](const SelftestCheck& check) {
                 return Json{{"name", nameOf(check.kind)},
                             {"status", nameOf(check.status)},
                             {"detail", check.detail.english()}};
             })}};
}

} // namespace pairbench

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/report/device_wording.h"

namespace pairbench {
namespace {

void printFacts(const Text& title, const Text& subject, const std::vector<Fact>& facts) {
    Table table;
    table.addColumn(title);
    table.addColumn(subject);
    for (const Fact& fact : facts)
        table.addRow({"  " + fact.name.translated(), fact.value.translated()});
    print();
    table.print();
}

} // namespace

int doctorCommand(const Arguments& arguments, const Workbench& workbench) {
    const Survey survey = surveyMachine(workbench.machine, workbench.environment);
    if (arguments.json) {
        printJson(toJson(survey));
        return exitCode::passed;
    }
    print(adviceHeadline(survey).translated());
    for (const Advice& advice : survey.advice)
        printParagraph("• ", Text::join({advice.finding, advice.remedy}, " ").translated());
    printFacts(Text::tr("This machine"), {}, systemFacts(survey.system));
    for (const DeviceInfo& device : survey.system.devices)
        printFacts(device.id, device.name, deviceFacts(device));
    return exitCode::passed;
}

} // namespace pairbench

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "model/devices/tolerance.h"
#include "model/report/device_wording.h"

namespace pairbench {

int devicesCommand(const Arguments& arguments, const Workbench& workbench) {
    const Survey survey = surveyMachine(workbench.machine, workbench.environment);
    for (const Advice& advice : survey.advice) {
        if (advice.code == "discovery")
            printError(printable(advice.finding.translated()));
    }
    if (arguments.json) {
        printJson(devicesJson(survey));
        return exitCode::passed;
    }
    if (survey.samples.size() == 1)
        print(Text::tr("No GPU was found.").translated());
    for (size_t index = 0; index < survey.samples.size(); ++index) {
        const DeviceInfo& device = survey.system.devices[index];
        const DeviceSample& sample = survey.samples[index];
        Table table;
        table.addColumn(device.id);
        table.addColumn(device.name);
        for (const Sensor sensor : shownSensors(device))
            table.addRow(
                {"  " + sensorName(sensor).translated(), readingText(sensor, sample[sensor]).translated()});
        if (!sample.clients.empty())
            table.addRow(
                {"  " + Text::tr("Used by").translated(), describeClients(sample.clients).translated()});
        if (index > 0)
            print();
        table.print();
    }
    return exitCode::passed;
}

} // namespace pairbench

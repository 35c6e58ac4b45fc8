#include "views/devices/devices_panel.h"

#include "model/devices/tolerance.h"
#include "model/report/device_wording.h"
#include "model/report/form_terms.h"
#include "views/devices/selftest_dialog.h"

#include <QHBoxLayout>

namespace pairbench {
namespace {

QString escaped(const Text& text) {
    return text.translated().toHtmlEscaped();
}

// Two lists side by side.
QString factTable(const std::vector<Fact>& left, const std::vector<Fact>& right = {}) {
    const auto cells = [](const std::vector<Fact>& facts, size_t row, int valueWidth) {
        const Fact fact = row < facts.size() ? facts[row] : Fact();
        return QString("<td width='14%'>%1</td><td width='%2%'>%3</td>")
            .arg(escaped(fact.name), QString::number(valueWidth), escaped(fact.value));
    };
    QString html = "<table width='100%' cellpadding='2'>";
    for (size_t row = 0; row < std::max(left.size(), right.size()); ++row)
        html += "<tr>" + cells(left, row, 26) + cells(right, row, 46) + "</tr>";
    return html + "</table>";
}

QString deviceSection(const DeviceInfo& device, const DeviceSample& sample) {
    std::vector<Fact> readings;
    for (const Sensor sensor : shownSensors(device))
        readings.push_back({sensorName(sensor), readingText(sensor, sample[sensor])});
    std::vector<Fact> facts = deviceFacts(device);
    if (!sample.clients.empty())
        facts.push_back({DevicesPanel::tr("Used by"), describeClients(sample.clients)});
    return "<h3>" + device.label().toHtmlEscaped() + "</h3>" + factTable(readings, facts);
}

} // namespace

DevicesPanel::DevicesPanel(Workbench workbench, QWidget* parent)
    : Page(tr("Looking at this machine…")), m_workbench(std::move(workbench)) {
    setParent(parent);
    m_report->setObjectName("devices");
    m_report->setAccessibleName(tr("Devices"));
    m_report->document()->setDocumentMargin(12);
    body()->addWidget(m_report);
    m_gpus->setAccessibleName(tr("The GPU to test"));
    m_gpus->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_selftest->setObjectName("selftest");
    m_selftest->setToolTip(tr("Checks in under a minute that sensors, pins and verdicts work on the GPU."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_gpus);
    buttons->addWidget(m_selftest);
    buttons->addStretch();
    buttons->addWidget(m_again);
    body()->addLayout(buttons);
    connect(m_selftest, &QPushButton::clicked, this, [this] {
        auto* dialog = new SelftestDialog(
            m_workbench, m_gpus->count() > 1 ? m_gpus->currentData().toString() : "auto", this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    });
    connect(m_again, &QPushButton::clicked, this, &DevicesPanel::survey);
}

void DevicesPanel::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    survey();
}

void DevicesPanel::survey() {
    if (m_surveying.isPending())
        return;
    m_again->setEnabled(false);
    m_surveying.run(
        [workbench = m_workbench] { return surveyMachine(workbench.machine, workbench.environment); },
        [this](const Survey& found) { present(found); });
}

void DevicesPanel::present(const Survey& survey) {
    QString html = "<h3>" + escaped(adviceHeadline(survey)) + "</h3>";
    for (const Advice& advice : survey.advice)
        html += "<p style='margin: 4px 0'><b>⚠ " + escaped(advice.finding) + "</b> " +
                inFormTerms(advice.remedy).toHtmlEscaped() + "</p>";
    if (survey.samples.size() == 1)
        html += "<p>" + tr("No GPU was found.").toHtmlEscaped() + "</p>";
    for (size_t index = 0; index < survey.samples.size(); ++index)
        html += deviceSection(survey.system.devices[index], survey.samples[index]);
    m_report->setHtml(html + "<h3>" + tr("This machine").toHtmlEscaped() + "</h3>" +
                      factTable(systemFacts(survey.system)));
    m_gpus->clear();
    std::vector<DeviceInfo> devices = survey.system.devices;
    std::ranges::stable_sort(devices, {}, &DeviceInfo::integrated);
    for (const DeviceInfo& device : devices) {
        if (device.isGpu())
            m_gpus->addItem(device.label(), device.id);
    }
    m_gpus->setVisible(m_gpus->count() > 1);
    m_again->setEnabled(true);
    setEmpty(false);
}

} // namespace pairbench

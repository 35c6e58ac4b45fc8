#include "views/devices/devices_page.h"

#include "model/devices/idle_gate.h"
#include "model/report/device_wording.h"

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
        facts.push_back({DevicesPage::tr("Used by"), describeClients(sample.clients)});
    return "<h3>" + device.label().toHtmlEscaped() + "</h3>" + factTable(readings, facts);
}

} // namespace

DevicesPage::DevicesPage(Workbench workbench)
    : Page(tr("Looking at this machine…")), m_workbench(std::move(workbench)) {
    m_report->setObjectName("devices");
    m_report->setAccessibleName(tr("Devices"));
    m_report->document()->setDocumentMargin(12);
    body()->addWidget(m_report);
    body()->addWidget(m_again, 0, Qt::AlignRight);
    connect(m_again, &QPushButton::clicked, this, &DevicesPage::survey);
}

void DevicesPage::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    survey();
}

void DevicesPage::survey() {
    if (m_surveying.isPending())
        return;
    m_again->setEnabled(false);
    m_surveying.run(
        [workbench = m_workbench] { return surveyMachine(workbench.machine, workbench.environment); },
        [this](const Survey& found) { present(found); });
}

void DevicesPage::present(const Survey& survey) {
    QString html = "<h3>" + escaped(adviceHeadline(survey)) + "</h3>";
    for (const Advice& advice : survey.advice)
        html += "<p style='margin: 4px 0'><b>⚠ " + escaped(advice.finding) + "</b> " +
                escaped(advice.remedy) + "</p>";
    if (survey.samples.size() == 1)
        html += "<p>" + tr("No GPU was found.").toHtmlEscaped() + "</p>";
    for (size_t index = 0; index < survey.samples.size(); ++index)
        html += deviceSection(survey.system.devices[index], survey.samples[index]);
    m_report->setHtml(html + "<h3>" + tr("This machine").toHtmlEscaped() + "</h3>" +
                      factTable(systemFacts(survey.system)));
    m_again->setEnabled(true);
    setEmpty(false);
}

} // namespace pairbench

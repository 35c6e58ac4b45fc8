#include "views/documents/plan/destination_bar.h"

#include "model/devices/discovery.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace pairbench {

DestinationBar::DestinationBar(PlanDocument& document, const Machine& machine)
    : m_document(document),
      m_device(new QComboBox),
      m_host(new QComboBox),
      m_slurm(new QCheckBox(QStringLiteral("Slurm"))),
      m_label(new QLineEdit) {
    m_device->setObjectName("devicePicker");
    m_device->setAccessibleName(tr("Device"));
    m_host->setEditable(true);
    m_host->setInsertPolicy(QComboBox::NoInsert);
    m_host->setAccessibleName(tr("Host"));
    m_host->addItems(QStringList{QString()} + QSettings().value("hosts").toStringList());
    m_host->lineEdit()->setObjectName("host");
    m_host->lineEdit()->setPlaceholderText(tr("this machine, or an SSH host"));
    for (QComboBox* box : {m_device, m_host})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_slurm->setObjectName("slurm");
    m_label->setObjectName("runLabel");
    m_label->setAccessibleName(tr("Label"));
    m_label->setPlaceholderText(tr("Label"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(new QLabel(tr("Run on")));
    layout->addWidget(m_device, 3);
    layout->addWidget(m_host, 3);
    layout->addWidget(m_slurm);
    layout->addWidget(m_label, 2);
    for (const QLineEdit* line : {m_host->lineEdit(), m_label})
        connect(line, &QLineEdit::returnPressed, this, &DestinationBar::accepted);
    connect(m_device, &QComboBox::activated, this, [this] {
        const QStringList ids = m_device->currentData().toString().split(", ");
        m_document.restructure({"device"}, ids.size() > 1 ? Node::list(ids)
                                                          : Node{Node::Kind::Scalar, ids.front(), true});
    });
    connect(&document, &PlanDocument::edited, this, &DestinationBar::showDevice);
    listDevices({});
    m_discovering.run([machine] { return infoOf(discoverDevices(machine).devices); },
                      [this](const std::vector<DeviceInfo>& devices) { listDevices(devices); });
}

void DestinationBar::listDevices(const std::vector<DeviceInfo>& devices) {
    m_device->clear();
    m_device->addItem(tr("a GPU, else the CPU"), "auto");
    if (std::ranges::count_if(devices, &DeviceInfo::isGpu) > 1)
        m_device->addItem(tr("every free GPU"), "pool");
    for (const DeviceInfo& device : devices)
        m_device->addItem(device.isGpu() ? device.label() : tr("CPU: %1").arg(device.name), device.id);
    showDevice();
}

void DestinationBar::showDevice() {
    const Node* stated = m_document.at({"device"});
    QStringList ids{!stated ? "auto" : stated->text};
    for (const Node& item : stated ? stated->children : std::vector<Node>())
        ids << item.text;
    ids.removeAll(QString());
    const int known = m_device->findData(ids.join(", "));
    m_device->setPlaceholderText(ids.join(", "));
    m_device->setCurrentIndex(known);
}

CampaignRequest DestinationBar::request(const RunOptions& options) const {
    CampaignRequest wanted{m_document.source(), options, m_label->text().trimmed(),
                           m_host->currentText().trimmed()};
    wanted.options.slurm = m_slurm->isChecked();
    return wanted;
}

void DestinationBar::remember(const QString& host) {
    if (host.isEmpty() || m_host->findText(host) >= 0)
        return;
    m_host->insertItem(1, host);
    QSettings().setValue("hosts", (QStringList{host} + QSettings().value("hosts").toStringList()).mid(0, 10));
}

} // namespace pairbench

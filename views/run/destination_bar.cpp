#include "views/run/destination_bar.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>

namespace pairbench {

DestinationBar::DestinationBar() : m_host(new QComboBox), m_slurm(new QCheckBox(tr("through Slurm"))) {
    m_host->setEditable(true);
    m_host->setInsertPolicy(QComboBox::NoInsert);
    m_host->setAccessibleName(tr("Host"));
    m_host->setMinimumContentsLength(32);
    m_host->addItems(QStringList{QString()} + QSettings().value("hosts").toStringList());
    m_host->lineEdit()->setObjectName("host");
    m_host->lineEdit()->setPlaceholderText(tr("this machine, or an SSH host"));
    m_slurm->setObjectName("slurm");
    connect(m_host->lineEdit(), &QLineEdit::returnPressed, this, &DestinationBar::accepted);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(9, 9, 9, 0);
    layout->addWidget(new QLabel(tr("Run on")));
    layout->addWidget(m_host);
    layout->addWidget(m_slurm);
    layout->addStretch();
}

QString DestinationBar::host() const {
    return m_host->currentText().trimmed();
}

bool DestinationBar::usesSlurm() const {
    return m_slurm->isChecked();
}

void DestinationBar::remember(const QString& host) {
    if (host.isEmpty() || m_host->findText(host) >= 0)
        return;
    m_host->insertItem(1, host);
    QSettings().setValue("hosts", (QStringList{host} + QSettings().value("hosts").toStringList()).mid(0, 10));
}

} // namespace pairbench

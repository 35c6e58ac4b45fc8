#pragma once

#include <QWidget>

class QCheckBox;
class QComboBox;

namespace pairbench {

/// Where the next campaign runs. It starts out as this machine, and offers the hosts that were used before.
class DestinationBar : public QWidget {
    Q_OBJECT

public:
    DestinationBar();

    /// Empty for this machine.
    QString host() const;
    bool usesSlurm() const;
    void remember(const QString& host);

signals:
    void accepted();

private:
    QComboBox* m_host;
    QCheckBox* m_slurm;
};

} // namespace pairbench

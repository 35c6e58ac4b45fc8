#pragma once

#include "model/campaign/extend_campaign.h"

#include <QDialog>

class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace pairbench {

/// Asks how many pairs to add to what a campaign left undecided.
class ExtendDialog : public QDialog {
    Q_OBJECT
public:
    ExtendDialog(const Summary& summary, QWidget* parent);

    ExtendRequest request() const;

private:
    QSpinBox* m_pairs;
    QSpinBox* m_seconds;
    QLineEdit* m_cases;
};

} // namespace pairbench

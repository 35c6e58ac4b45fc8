#pragma once

#include "model/archive/campaign_entry.h"

#include <QLineEdit>
#include <QWidget>

namespace pairbench {

/// A campaign's label and note. They are saved when the cursor leaves them.
class AnnotationEditor : public QWidget {
    Q_OBJECT
public:
    AnnotationEditor();
    void showEntry(const std::optional<CampaignEntry>& entry);

signals:
    void saved();

private:
    void save();

    std::optional<CampaignEntry> m_entry;
    QLineEdit* m_label = new QLineEdit;
    QLineEdit* m_note = new QLineEdit;
};

} // namespace pairbench

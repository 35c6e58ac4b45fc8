#pragma once

#include "model/evidence/manifest_editing.h"
#include "views/documents/manifest/manifest_document.h"
#include "views/documents/manifest/manifest_field.h"

#include <QWidget>

class QComboBox;

namespace pairbench {

struct ConditionRow {
    ComparisonField field;
    QString label;
    QString hint;
};

/// Every field of one workload's entry, with the arms side by side.
class EntryForm : public QWidget {
    Q_OBJECT

public:
    EntryForm(ManifestDocument& document, Environment environment);

    static std::vector<ConditionRow> conditions();
    void showEntry(const QString& id);

signals:
    /// What is being read; empty when that is over.
    void busy(const QString& text);

private:
    QWidget* comparisonSection();
    QWidget* armsSection();
    QWidget* fillButton(const Arm& arm);
    ManifestField* addField(const ManifestKey& key, const QString& label, ManifestField::Kind kind,
                            const QString& hint);

    void setValue(const ManifestKey& key, const Json& value);
    void fill(const Arm& arm, FillSource source, const QString& title);
    void fillWithHash(const ManifestKey& key);
    /// Replaces the entry with what `work` makes of it, in the background.
    void rework(const QString& path, const std::function<Result<ManifestEntry>(ManifestEntry)>& work);
    void showFaults();

    ManifestDocument& m_document;
    Environment m_environment;
    QString m_id;
    QString m_lastFolder;
    QComboBox* m_kind;
    ErrorLabel* m_kindFault;
    std::vector<std::pair<ManifestKey, ManifestField*>> m_fields;
    LatestRequest m_filling;
};

} // namespace pairbench

#include "views/documents/campaign/annotation_editor.h"

#include "model/store/annotations.h"
#include "views/widgets/dialogs.h"

#include <QHBoxLayout>
#include <QLabel>

namespace pairbench {

AnnotationEditor::AnnotationEditor() {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    for (const auto& [line, name, title] :
         {std::tuple{m_label, "label", tr("Label")}, {m_note, "note", tr("Note")}}) {
        line->setObjectName(name);
        line->setAccessibleName(title);
        row->addWidget(new QLabel(title));
        row->addWidget(line, line == m_note ? 3 : 1);
        connect(line, &QLineEdit::editingFinished, this, &AnnotationEditor::save);
    }
    m_note->setPlaceholderText(tr("What a reader should know; reports show it"));
    setEnabled(false);
}

void AnnotationEditor::showEntry(const std::optional<CampaignEntry>& entry) {
    // The list is read again now and then, which must not undo what is being typed or was just saved.
    if (entry && m_entry && entry->id == m_entry->id)
        return;
    save();
    m_entry = entry;
    m_label->setText(entry ? entry->label : QString());
    m_note->setText(entry ? entry->note : QString());
    setEnabled(entry.has_value());
}

void AnnotationEditor::save() {
    if (!m_entry || (m_entry->label == m_label->text() && m_entry->note == m_note->text()))
        return;
    m_entry->label = m_label->text();
    m_entry->note = m_note->text();
    if (const Result<void> written = writeAnnotations(m_entry->folder, {m_entry->label, m_entry->note});
        !written)
        showProblems(this, tr("The note was not saved"), {written.error(), {m_entry->note}});
    emit saved();
}

} // namespace pairbench

#include "views/documents/plan/plan_text_view.h"

#include "views/widgets/colors.h"
#include "views/widgets/labels.h"

#include <QFontDatabase>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace pairbench {

PlanTextView::PlanTextView(PlanDocument& document) : m_document(document) {
    setObjectName("planText");
    setAccessibleName(tr("The plan as text"));
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
    setUndoRedoEnabled(false);
    connect(this, &QPlainTextEdit::textChanged, this, [this] {
        // Not toPlainText(), which turns a no-break space into a space.
        if (const QScopedValueRollback syncing(m_syncing); !std::exchange(m_syncing, true))
            m_document.setText(this->document()
                                   ->toRawText()
                                   .replace(QChar::ParagraphSeparator, '\n')
                                   .replace(QChar::LineSeparator, '\n'));
    });
    connect(&document, &PlanDocument::edited, this, &PlanTextView::load);
    connect(&document, &PlanDocument::problemsChanged, this, &PlanTextView::markProblems);
}

void PlanTextView::showEvent(QShowEvent* event) {
    QPlainTextEdit::showEvent(event);
    load();
}

bool PlanTextView::event(QEvent* event) {
    return isUndoOverride(*event) ? false : QPlainTextEdit::event(event);
}

void PlanTextView::load() {
    if (m_syncing || !isVisible())
        return;
    const QScopedValueRollback syncing(m_syncing, true);
    const int scrolled = verticalScrollBar()->value();
    setPlainText(m_document.text());
    verticalScrollBar()->setValue(scrolled);
    markProblems();
}

void PlanTextView::markProblems() {
    QList<QTextEdit::ExtraSelection> marks;
    // After an edit in a form, the lines of the problems are those of a text that is gone.
    for (const Problem& problem : m_document.source().text.isEmpty() ? Problems() : m_document.problems()) {
        const QTextBlock line = document()->findBlockByNumber(problem.line - 1);
        if (!line.isValid())
            continue;
        QTextEdit::ExtraSelection& mark =
            marks.emplace_back(QTextEdit::ExtraSelection{QTextCursor(line), {}});
        mark.format.setBackground(withAlpha(verdictColor(Verdict::Rejected, palette()), 50));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    setExtraSelections(marks);
}

} // namespace pairbench

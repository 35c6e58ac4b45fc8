#include "views/plan/plan_form.h"

#include "model/core/numbers.h"
#include "model/plan/shell_words.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace pairbench {
namespace {

using Kind = PlanForm::Kind;

// Empty for a value that one line cannot hold, which the form then leaves alone.
std::optional<QString> lineOf(const Node* node, Kind kind) {
    if (!node)
        return QString();
    QStringList items;
    for (const Node& item : node->children)
        items << item.text;
    const QString text = !node->isList()         ? node->text.trimmed()
                         : kind == Kind::Command ? joinShellWords(items)
                                                 : items.join(", ");
    const bool fits =
        !node->isMap() && !text.contains('\n') && std::ranges::all_of(node->children, &Node::isScalar);
    return fits ? std::optional(text) : std::nullopt;
}

// A point always works, and is what gets saved. Group separators never do: 1,050 could mean two things.
QString withDecimalPoint(const QString& typed) {
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isLocal = false;
    const double value = locale.toDouble(typed, &isLocal);
    return isLocal && !parseNumber(typed) ? numberText(value) : typed;
}

std::optional<Node> nodeOf(const QString& typed, Kind kind) {
    const QString text = typed.trimmed();
    if (text.isEmpty())
        return std::nullopt;
    if (kind == Kind::List && text.contains(','))
        return Node::list(QString(text).remove(' ').split(',', Qt::SkipEmptyParts));
    return Node::scalar(kind == Kind::Number ? withDecimalPoint(text) : text);
}

std::optional<QString> linesOf(const Node* map) {
    QStringList lines;
    for (const Node& entry : map ? map->children : std::vector<Node>()) {
        if (!map->isMap() || !entry.children.empty() || entry.text.contains('\n'))
            return std::nullopt;
        lines << (entry.isScalar() ? entry.key + '=' + entry.text : entry.key);
    }
    return lines.join('\n');
}

// A line without "=" becomes a key without a value, which the plan's check then points out.
std::optional<Node> mapOf(const QString& lines) {
    Node map = Node::map();
    for (const QString& line : lines.split('\n')) {
        if (!line.trimmed().isEmpty())
            map.set(line.section('=', 0, 0).trimmed(),
                    line.contains('=') ? Node::scalar(line.section('=', 1)) : Node());
    }
    return map.children.empty() ? std::nullopt : std::optional(map);
}

} // namespace

PlanForm::PlanForm(PlanDocument& document, PlanPath base, PlanPath fallback)
    : m_document(document), m_base(std::move(base)), m_fallback(std::move(fallback)) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&document, &PlanDocument::replaced, this, &PlanForm::load);
    connect(&document, &PlanDocument::problemsChanged, this, &PlanForm::showProblems);
}

void PlanForm::setBase(PlanPath base) {
    m_base = std::move(base);
    load();
}

const Node* PlanForm::inherited(const QString& key) const {
    return m_fallback.isEmpty() ? nullptr : m_document.at(m_fallback + PlanPath{key});
}

void PlanForm::addRow(const QString& label, const QString& key, QWidget* editor, std::function<void()> load) {
    editor->setObjectName(key);
    editor->setAccessibleName(label);
    auto* error = new ErrorLabel;
    error->setObjectName(key + "Error");
    auto* field = new QVBoxLayout;
    field->setSpacing(2);
    field->addWidget(editor);
    field->addWidget(error);
    auto* caption = new QLabel(label);
    caption->setMinimumHeight(QLineEdit().sizeHint().height());
    m_layout->addRow(caption, field);
    m_rows.push_back({key, error, std::move(load)});
}

void PlanForm::addLine(const QString& label, const QString& key, Kind kind, const QString& hint) {
    auto* editor = new QLineEdit;
    editor->setMaxLength(INT_MAX);
    connect(editor, &QLineEdit::textEdited, this,
            [this, key, kind](const QString& text) { m_document.set(pathOf(key), nodeOf(text, kind)); });
    addRow(label, key, editor, [this, editor, key, kind, hint] {
        const std::optional<QString> text = lineOf(m_document.at(pathOf(key)), kind);
        const QString fallback = lineOf(inherited(key), kind).value_or(QString());
        editor->setText(text.value_or(QString()));
        editor->setCursorPosition(0);
        editor->setEnabled(text.has_value());
        editor->setPlaceholderText(!text                ? tr("Kept as it is in the file")
                                   : fallback.isEmpty() ? hint
                                                        : fallback);
    });
}

void PlanForm::addChoice(const QString& label, const QString& key, const QStringList& choices,
                         const QString& help) {
    auto* editor = new QComboBox;
    editor->setToolTip(plainToolTip(help));
    connect(editor, &QComboBox::textActivated, this,
            [this, key](const QString& text) { m_document.set(pathOf(key), Node::scalar(text)); });
    addRow(label, key, editor, [this, editor, key, choices] {
        const Node* own = m_document.at(pathOf(key));
        const Node* value = own ? own : inherited(key);
        const QString chosen = value && value->isScalar() ? value->text : choices.front();
        editor->clear();
        editor->addItems(choices.contains(chosen) ? choices : choices + QStringList{chosen});
        editor->setCurrentText(chosen);
    });
}

void PlanForm::addPairs(const QString& label, const QString& key, const QString& hint) {
    auto* editor = new QPlainTextEdit;
    editor->setTabChangesFocus(true);
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    editor->setFixedHeight(fontMetrics().lineSpacing() * 3 + 14);
    connect(editor, &QPlainTextEdit::textChanged, this,
            [this, editor, key] { m_document.set(pathOf(key), mapOf(editor->toPlainText())); });
    addRow(label, key, editor, [this, editor, key, hint] {
        const std::optional<QString> text = linesOf(m_document.at(pathOf(key)));
        const QSignalBlocker loading(editor);
        editor->setPlainText(text.value_or(QString()));
        editor->setEnabled(text.has_value());
        editor->setPlaceholderText(text ? hint : tr("Kept as it is in the file"));
    });
}

void PlanForm::load() {
    for (const Row& row : m_rows)
        row.load();
    showProblems();
}

void PlanForm::showProblems() {
    for (const Row& row : m_rows) {
        const QString field = fieldName(pathOf(row.key));
        QStringList messages;
        for (const Problem& problem : m_document.problems()) {
            if (problem.field == field || problem.field.startsWith(field + '.') ||
                problem.field.startsWith(field + '['))
                messages << problem.message.translated();
        }
        row.error->setError(messages.join('\n'));
    }
}

} // namespace pairbench

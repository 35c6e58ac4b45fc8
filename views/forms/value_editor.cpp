#include "views/forms/value_editor.h"

#include "model/core/numbers.h"
#include "model/plan/shell_words.h"
#include "model/plan/yaml_document.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QFileDialog>
#include <QMenu>
#include <QRegularExpression>

namespace pairbench {
namespace {

using Kind = ValueEditor::Kind;

bool isQuoted(Kind kind) {
    return kind == Kind::Command || kind == Kind::Words || kind == Kind::Files;
}

// Text that merely starts like a list stands in quotes.
bool isInYaml(const QString& line, Kind kind) {
    static const QRegularExpression start(R"(\A["']?\[)");
    return (kind == Kind::Variable || kind == Kind::List) && line.contains(start);
}

// Empty for a value that one line cannot hold, which the form then leaves alone.
std::optional<QString> lineOf(const Node* node, Kind kind) {
    if (!node)
        return QString();
    if (isInYaml(node->text, kind) || (node->isList() && kind == Kind::Variable) ||
        (kind == Kind::List && std::ranges::any_of(node->children, &Node::isList)))
        return writeYamlFlow(*node);
    QStringList items = node->isScalar() && kind != Kind::Command ? QStringList{node->text} : QStringList();
    for (const Node& item : node->children)
        items << item.text;
    const QString text = kind == Kind::Command && !node->isList() ? node->text.trimmed()
                         : isQuoted(kind)                         ? joinShellWords(items)
                                                                  : items.join(", ");
    const bool splitsOtherwise = kind == Kind::List && items.join("").contains(',');
    const bool fits = !node->isMap() && !text.contains('\n') && !splitsOtherwise &&
                      std::ranges::all_of(node->children, &Node::isScalar);
    return fits ? std::optional(text) : std::nullopt;
}

// A point always works, and is what gets saved. Group separators never do: 1,050 could mean two things.
QString withDecimalPoint(const QString& typed) {
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isLocal = false;
    const QString sign =
        QStringView(u"%x×").contains(typed.back()) ? typed.right(1) : QString(); // of a limit
    const QString number = typed.chopped(sign.size());
    const double value = locale.toDouble(number, &isLocal);
    return isLocal && !parseNumber(number) ? (number.startsWith('+') ? "+" : "") + numberText(value) + sign
                                           : typed;
}

} // namespace

ValueEditor::ValueEditor(const PlanDocument& document, Kind kind) : m_document(document), m_kind(kind) {
    setMaxLength(INT_MAX);
    if (kind == Kind::Text || kind == Kind::Number || kind == Kind::List || kind == Kind::Words)
        return;
    QAction* browse = addAction(actionIcon("open"), TrailingPosition);
    browse->setObjectName("browse");
    browse->setShortcut(Qt::ALT | Qt::Key_Down);
    browse->setShortcutContext(Qt::WidgetShortcut);
    browse->setText(tr("Browse (%1)").arg(browse->shortcut().toString(QKeySequence::NativeText)));
    connect(browse, &QAction::triggered, this, [this] {
        if (m_kind != Kind::Value && m_kind != Kind::Variable)
            return pick(m_kind == Kind::Folder);
        QMenu menu(this);
        menu.addAction(tr("A &File…"), this, [this] { pick(false); });
        menu.addAction(tr("A F&older…"), this, [this] { pick(true); });
        menu.exec(mapToGlobal(rect().bottomRight()));
    });
}

void ValueEditor::load(const Node* node, const Node* inherited, const QString& hint) {
    const std::optional<QString> line = lineOf(node, m_kind);
    const QString fallback = lineOf(inherited, m_kind).value_or(QString());
    if (text() != line.value_or(QString())) {
        setText(line.value_or(QString()));
        setCursorPosition(0);
    }
    setEnabled(line.has_value());
    setPlaceholderText(!line ? tr("Edit this in the YAML") : fallback.isEmpty() || node ? hint : fallback);
}

std::optional<Node> ValueEditor::value() const {
    const QString typed = text().trimmed();
    if (typed.isEmpty())
        return std::nullopt;
    if (const Result<Node> parsed = isInYaml(typed, m_kind) ? parseYamlDocument(typed) : failure({}))
        return *parsed;
    if (m_kind == Kind::List && typed.contains(',')) {
        QStringList items = typed.split(',');
        std::ranges::transform(items, items.begin(), [](const QString& item) { return item.trimmed(); });
        items.removeAll(QString());
        return Node::list(items);
    }
    if (const Result<QStringList> words = splitShellWords(typed);
        words && isQuoted(m_kind) && m_kind != Kind::Command)
        return Node::list(*words);
    return Node::scalar(m_kind == Kind::Number ? withDecimalPoint(typed) : typed);
}

// Undo and redo are those of the whole plan, wherever the cursor is.
bool ValueEditor::event(QEvent* event) {
    return isUndoOverride(*event) ? false : QLineEdit::event(event);
}

void ValueEditor::pick(bool folder) {
    const PlanSource& source = m_document.source();
    QString path = folder ? QFileDialog::getExistingDirectory(this, tr("Choose a folder"), source.folder)
                          : QFileDialog::getOpenFileName(this, tr("Choose a file"), source.folder);
    if (path.isEmpty())
        return;
    // A plan that has no file yet may be saved anywhere.
    if (const QString relative = QDir(source.folder).relativeFilePath(path);
        !source.file.isEmpty() && !relative.startsWith(".."))
        path = m_kind == Kind::Command || m_kind == Kind::Value || m_kind == Kind::Variable
                   ? "{plan_dir}/" + Placeholders::escape(relative)
                   : Placeholders::escape(relative);
    else
        path = Placeholders::escape(path);
    const QStringList words = splitShellWords(text()).value_or(QStringList());
    setText(m_kind == Kind::Command ? joinShellWords(QStringList{path} + words.mid(1))
            : m_kind == Kind::Files ? joinShellWords(words + QStringList{path})
                                    : path);
    emit textEdited(text());
}

} // namespace pairbench

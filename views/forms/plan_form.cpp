#include "views/forms/plan_form.h"

#include "model/plan/yaml_document.h"
#include "model/report/form_terms.h"
#include "views/widgets/fold.h"
#include "views/widgets/labels.h"
#include "views/widgets/revision_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScopedValueRollback>

namespace pairbench {

namespace {

ValueEditor::Kind editorFor(KeyType::Kind type) {
    using From = KeyType::Kind;
    using To = ValueEditor::Kind;
    static const std::map<From, To> editors{
        {From::File, To::File},          {From::Folder, To::Folder},     {From::Number, To::Number},
        {From::Integer, To::Number},     {From::Limit, To::Number},      {From::Command, To::Command},
        {From::ArmCommand, To::Command}, {From::Words, To::Words},       {From::Files, To::Files},
        {From::List, To::List},          {From::Environment, To::Value}, {From::Variables, To::Variable},
        {From::Matrix, To::List}};
    return editors.contains(type) ? editors.at(type) : To::Text;
}

// A form lies at the plan, the arms, an arm or a workload, and reaches any other map by that map's key.
QString nameInForm(const PlanKey& key) {
    const auto parent =
        std::ranges::find(planKeys(), key.scope, [](const PlanKey& any) { return any.type.inner; });
    const bool isBase =
        std::ranges::count(std::array{Scope::Plan, Scope::Arms, Scope::Arm, Scope::Workload, Scope::Defaults},
                           key.scope) > 0;
    return isBase ? key.name : nameInForm(*parent) + '.' + key.name;
}

std::vector<TableColumn> tableColumnsOf(Scope item) {
    std::vector<TableColumn> columns;
    for (const PlanKey* key : keysOf(item)) {
        if (key->row.part == FormPart::Column)
            columns.push_back({key->row.label.translated(), key->name, editorFor(key->type.kind),
                               key->type.choices, key->row.width});
    }
    if (columns.size() < keysOf(item).size())
        columns.push_back({PlanForm::tr("Other keys"), {}, ValueEditor::Kind::Text, {}, 2});
    return columns;
}

} // namespace

PlanForm::PlanForm(PlanDocument& document, PlanPath base, PlanPath fallback)
    : m_document(document), m_base(std::move(base)), m_fallback(std::move(fallback)) {
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    connect(&document, &PlanDocument::replaced, this, &PlanForm::load);
    connect(&document, &PlanDocument::edited, this, &PlanForm::loadWhatChanged);
    connect(&document, &PlanDocument::problemsChanged, this, &PlanForm::showProblems);
}

void PlanForm::setBase(PlanPath base) {
    m_base = std::move(base);
    load();
}

const Node* PlanForm::inherited(const QString& key) const {
    return m_fallback.isEmpty() ? nullptr : m_document.at(m_fallback + key.split('.'));
}

QString PlanForm::effectiveText(const QString& key) const {
    const Node* own = m_document.at(pathOf(key));
    const Node* value = own ? own : inherited(key);
    return value ? value->text : QString();
}

void PlanForm::set(const QString& key, std::optional<Node> value) {
    PlanPath path = pathOf(key);
    // A map that would be left empty goes too.
    for (qsizetype levels = key.count('.'); !value && levels > 0; --levels) {
        const Node* parent = m_document.at(path.first(path.size() - 1));
        if (!parent || parent->children.size() != 1 || !parent->find(path.last()))
            break;
        path.removeLast();
    }
    const QScopedValueRollback editing(m_editedKey, key);
    m_document.set(path, std::move(value));
}

void PlanForm::addRow(const QString& label, const QString& key, QWidget* editor, std::function<void()> load) {
    if (!key.isEmpty()) {
        editor->setObjectName(key);
        editor->setAccessibleDescription(key);
    }
    if (editor->accessibleName().isEmpty())
        editor->setAccessibleName(label);
    auto* error = new ErrorLabel;
    error->setObjectName(key + "Error");
    auto* field = new QWidget;
    auto* layout = new QVBoxLayout(field);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    layout->addWidget(editor);
    layout->addWidget(error);
    auto* caption = new QLabel(label);
    caption->setMinimumHeight(fontMetrics().height() + 8);
    caption->setToolTip(key.isEmpty() ? key : tr("The key %1").arg(key));
    m_layout->addRow(caption, field);
    m_rows.push_back({key, field, error, std::move(load)});
}

void PlanForm::addWidget(const QString& label, QWidget* widget, std::function<void()> load) {
    addRow(label, {}, widget, std::move(load));
}

void PlanForm::addKeys(FormPart part) {
    for (const PlanKey* key : keysOf(part))
        addKey(*key);
}

void PlanForm::addKey(const PlanKey& key) {
    const QString name = nameInForm(key);
    const QString label = key.row.label.translated();
    const QString hint = key.row.hint.translated();
    switch (key.type.kind) {
    case KeyType::Kind::Switch: // with a hint, its default is neither on nor off
        return hint.isEmpty() ? addSwitch(label, name, key.type.isOn)
                              : addChoice(label, name, {"true", "false"}, key.row.help.translated(), hint);
    case KeyType::Kind::Choice:
        return addChoice(label, name, key.type.choices, key.row.help.translated(), hint);
    case KeyType::Kind::Environment:
    case KeyType::Kind::Variables:
    case KeyType::Kind::Matrix:
        return addTable(label, name, {{tr("name"), {}}, {hint, {}, editorFor(key.type.kind), {}, 2}});
    case KeyType::Kind::Exclusions:
        return addTable(label, name, {{hint, {}}});
    case KeyType::Kind::Items:
        return addTable(label, name, tableColumnsOf(key.type.inner));
    default:
        addLine(label, name, editorFor(key.type.kind), hint);
    }
}

void PlanForm::addFaults(const QString& key) {
    auto* nothing = new QWidget;
    addRow({}, key, nothing, [] {});
    nothing->hide();
    m_layout->labelForField(m_rows.back().field)->hide();
    m_rows.back().hasEditor = false;
}

QLineEdit* PlanForm::addLine(const QString& label, const QString& key, Kind kind, const QString& hint) {
    auto* editor = new ValueEditor(m_document, kind);
    connect(editor, &QLineEdit::textEdited, this, [this, editor, key] { set(key, editor->value()); });
    addRow(label, key, editor,
           [this, editor, key, hint] { editor->load(m_document.at(pathOf(key)), inherited(key), hint); });
    if (kind == Kind::Number)
        editor->setMaximumWidth(
            std::max(fontMetrics().horizontalAdvance(hint) + 24, fontMetrics().height() * 8));
    return editor;
}

void PlanForm::addChoice(const QString& label, const QString& key, const QStringList& choices,
                         const QString& help, const QString& unset) {
    auto* editor = new QComboBox;
    editor->setToolTip(plainToolTip(help));
    editor->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    editor->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(editor, &QComboBox::textActivated, this, [this, key, unset](const QString& text) {
        set(key, text == unset ? std::nullopt : std::optional(Node::scalar(text)));
    });
    addRow(label, key, editor,
           [this, editor, key, all = unset.isEmpty() ? choices : QStringList{unset} + choices] {
               const QString chosen = effectiveText(key).isEmpty() ? all.front() : effectiveText(key);
               editor->clear();
               editor->addItems(all.contains(chosen) ? all : all + QStringList{chosen});
               editor->setCurrentText(chosen);
           });
}

void PlanForm::addRevision(const QString& label, const QString& key, RevisionBox* box) {
    connect(box, &RevisionBox::revisionEdited, this, [this, key](const QString& text) {
        set(key, text.isEmpty() ? std::nullopt : std::optional(Node{Node::Kind::Scalar, text, true}));
    });
    addRow(label, key, box, [this, box, key] { box->setEditText(effectiveText(key)); });
    box->setObjectName(m_base.last() + '.' + key);
}

void PlanForm::addSwitch(const QString& label, const QString& key, bool byDefault) {
    auto* box = new QCheckBox(label);
    box->setAccessibleName(label);
    connect(box, &QCheckBox::clicked, this, [this, key, byDefault](bool on) {
        set(key, on == byDefault && !inherited(key) ? std::nullopt
                                                    : std::optional(Node::scalar(on ? "true" : "false")));
    });
    addRow({}, key, box, [this, box, key, byDefault] {
        const QString text = effectiveText(key).toLower();
        box->setChecked(text.isEmpty() ? byDefault : text == "true" || text == "yes" || text == "on");
    });
}

void PlanForm::addTable(const QString& label, const QString& key, std::vector<TableColumn> columns) {
    auto* table = new PlanTable(m_document, std::move(columns));
    connect(table, &PlanTable::edited, this, [this, table, key] {
        set(key, table->value());
        showProblems();
    });
    addRow(label, key, table, [this, table, key] {
        // Unlike variables, these replace their default, so a change must start from it.
        const Node* own = m_document.at(pathOf(key));
        table->load(own || key == "env" || key == "variables" ? own : inherited(key));
    });
    table->setObjectName(m_base.isEmpty()           ? "plan." + key
                         : m_base.front() == "arms" ? m_base.last() + '.' + key
                                                    : key);
    m_rows.back().table = table;
}

QString PlanForm::valueText(const QString& key) const {
    const Node* node = key.isEmpty() ? nullptr : m_document.at(pathOf(key));
    return node ? writeYamlFlow(*node) : QString();
}

void PlanForm::loadWhatChanged() {
    for (Row& row : m_rows) {
        if (const QString now = row.hasEditor ? valueText(row.key) : QString();
            std::exchange(row.shown, now) != now && row.key != m_editedKey)
            row.load();
    }
}

void PlanForm::load() {
    for (Row& row : m_rows) {
        row.shown = row.hasEditor ? valueText(row.key) : QString();
        row.load();
        if (row.condition)
            m_layout->setRowVisible(row.field, row.condition());
    }
    showProblems();
}

void PlanForm::showProblems() {
    m_hasProblems = false;
    for (const Row& row : m_rows) {
        const QString field = fieldName(pathOf(row.key));
        QStringList messages{row.table ? row.table->complaint() : QString()};
        for (const Problem& problem : m_document.problems()) {
            const QString below = problem.field.mid(field.size());
            const bool hasOwnRow = !row.hasEditor && (below.count('.') > 1 || below.startsWith(".matrix") ||
                                                      below.startsWith(".exclude"));
            if (!row.key.isEmpty() && !hasOwnRow && problem.field.startsWith(field) &&
                (below.isEmpty() || below[0] == '.' || below[0] == '['))
                messages << Text::join({row.table || !row.hasEditor ? below.section('.', -1) : QString(),
                                        inFormTerms(problem.message)},
                                       ": ")
                                .translated();
        }
        messages.removeAll(QString());
        row.error->setError(messages.join('\n'));
        m_hasProblems = m_hasProblems || !messages.isEmpty();
    }
}

Fold* formFold(const QString& title, QWidget* content, const PlanDocument& document) {
    auto* fold = new Fold(title, content);
    // Queued, since a form that was made later hears of the problems later.
    QObject::connect(
        &document, &PlanDocument::problemsChanged, fold,
        [fold] {
            if (std::ranges::any_of(fold->findChildren<PlanForm*>(), &PlanForm::hasProblems))
                fold->setOpen(true);
        },
        Qt::QueuedConnection);
    return fold;
}

PlanForm* formOf(PlanDocument& document, FormPart part, const PlanPath& base) {
    auto* form = new PlanForm(document, base);
    form->addKeys(part);
    return form;
}

QWidget* columnsOf(const std::vector<QWidget*>& columns) {
    auto* whole = new QWidget;
    auto* layout = new QHBoxLayout(whole);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(24);
    for (QWidget* column : columns)
        layout->addWidget(column, 1, Qt::AlignTop);
    return whole;
}

} // namespace pairbench

#include "views/manifest/entry_form.h"

#include "model/core/hashing.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QStyle>

namespace pairbench {
namespace {

using Kind = ManifestField::Kind;

struct FieldSpec {
    QString key;
    QString label;
    QString hint;
    Kind kind = Kind::Line;
};

const Json& valueIn(const Json& entry, const QString& name) {
    return name.contains('.') ? memberOf(memberOf(entry, name.section('.', 0, 0)), name.section('.', 1))
                              : memberOf(entry, name);
}

Json withValue(Json object, const QString& name, const Json& value) {
    if (!object.is_object())
        object = Json::object();
    const QString key = name.section('.', 0, 0);
    if (name.contains('.'))
        object[key.toStdString()] = withValue(memberOf(object, key), name.section('.', 1), value);
    else if (value.is_null())
        object.erase(key.toStdString());
    else
        object[key.toStdString()] = value;
    return object;
}

void addCaption(QGridLayout& grid, const QString& text, int row, int column) {
    auto* caption = new QLabel(text);
    caption->setMinimumHeight(QLineEdit().sizeHint().height());
    grid.addWidget(caption, row, column, Qt::AlignTop);
}

} // namespace

EntryForm::EntryForm(ManifestDocument& document, Environment environment)
    : m_document(document),
      m_environment(std::move(environment)),
      m_kind(new QComboBox),
      m_kindFault(new ErrorLabel) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(comparisonSection());
    layout->addWidget(armsSection());
    layout->addStretch();
    connect(&document, &ManifestDocument::reviewed, this, &EntryForm::showFaults);
    connect(&document, &ManifestDocument::replaced, this, [this] {
        m_filling.discard();
        setEnabled(true);
        emit busy({});
    });
}

ManifestField* EntryForm::addField(const QString& name, const QString& label, Kind kind,
                                   const QString& hint) {
    auto* field = m_fields[name] = new ManifestField(name, label, kind, hint);
    connect(field, &ManifestField::edited, this, [this, name](const Json& value) { setValue(name, value); });
    return field;
}

QWidget* EntryForm::comparisonSection() {
    auto* box = new QGroupBox(tr("Comparison"));
    auto* grid = new QGridLayout(box);
    m_kind->setObjectName("comparison_kind");
    m_kind->setAccessibleName(tr("Kind"));
    m_kind->addItem(tr("application: the source may differ; libraries and compiler may not"), "application");
    m_kind->addItem(tr("runtime: libraries and compiler may differ; the source may not"), "runtime");
    connect(m_kind, &QComboBox::activated, this,
            [this] { setValue("comparison_kind", m_kind->currentData().toString()); });
    addCaption(*grid, tr("Kind"), 0, 0);
    grid->addWidget(m_kind, 0, 1, 1, 2);
    grid->addWidget(m_kindFault, 0, 3);

    int cell = 2;
    for (const FieldSpec& spec :
         std::vector<FieldSpec>{{"workload", tr("Workload"), tr("what is run")},
                                {"model_identity", tr("Model"), tr("a name or a hash, or “none”")},
                                {"timed_scope", tr("Timed scope"), tr("such as: kernel only")},
                                {"input_identity", tr("Input"), tr("a name or a hash")},
                                {"cache_state", tr("Cache state"), tr("such as: warm")},
                                {"oracle_identity", tr("Oracle"), tr("what outputs were checked against")},
                                {"allocation_policy", tr("Allocation"), tr("such as: preallocated")},
                                {"hardware_identity", tr("Hardware"), tr("GPU and driver")}}) {
        ManifestField* field = addField(spec.key, spec.label, spec.kind, spec.hint);
        if (QStringList{"model_identity", "input_identity", "oracle_identity"}.contains(spec.key)) {
            QAction* hash = field->line()->addAction(style()->standardIcon(QStyle::SP_DirOpenIcon),
                                                     QLineEdit::TrailingPosition);
            hash->setText(tr("Fill with a file's hash…"));
            connect(hash, &QAction::triggered, this, [this, name = spec.key] { fillWithHash(name); });
        }
        addCaption(*grid, spec.label, cell / 2, cell % 2 * 2);
        grid->addWidget(field, cell / 2, cell % 2 * 2 + 1);
        ++cell;
    }
    return box;
}

QWidget* EntryForm::armsSection() {
    const std::vector<FieldSpec> specs{
        {"source_revision", tr("Revision"), tr("from a checkout")},
        {"source_tree_sha256", tr("Source tree"), tr("from a checkout")},
        {"binary_sha256", tr("Binary"), tr("from a binary")},
        {"native_hashes", tr("Native libraries"), tr("from a runtime folder, if there is one"), Kind::Pairs},
        {"compiler_sha256", tr("Compiler"), tr("from a compiler")},
        {"toolchain_identity", tr("Toolchain"), tr("from a compiler"), Kind::Lines},
        {"rustc_identity", tr("Rust toolchain"), tr("will do instead of the toolchain"), Kind::Lines},
        {"build_environment", tr("Build variables"), tr("NAME=value on each line, if there are any"),
         Kind::Pairs},
        {"quality_report", tr("Quality report"), tr("from a quality report")},
        {"quality_report_sha256", tr("Report's hash"), tr("from a quality report")}};
    auto* box = new QGroupBox(tr("Builds"));
    auto* grid = new QGridLayout(box);
    for (const Arm arm : pairedArms) {
        const int column = arm == Arm::Baseline ? 1 : 2;
        grid->addWidget(fillButton(arm), 0, column);
        grid->setColumnStretch(column, 1);
        int row = 1;
        for (const FieldSpec& spec : specs) {
            if (arm == Arm::Baseline)
                addCaption(*grid, spec.label, row, 0);
            grid->addWidget(addField(nameOf(arm) + '.' + spec.key, spec.label, spec.kind, spec.hint), row++,
                            column);
        }
    }
    return box;
}

QWidget* EntryForm::fillButton(Arm arm) {
    auto* button =
        new QPushButton(arm == Arm::Baseline ? tr("Fill the Baseline From") : tr("Fill the Candidate From"));
    button->setMenu(new QMenu(button));
    for (const auto& [source, name, text] :
         {std::tuple{FillSource::Identity, "Identity", tr("A Captured Identity…")},
          {FillSource::Binary, "Binary", tr("A Binary…")},
          {FillSource::Runtime, "Runtime", tr("A Runtime Folder…")},
          {FillSource::Compiler, "Compiler", tr("A Compiler…")},
          {FillSource::Checkout, "Checkout", tr("A Checkout…")},
          {FillSource::QualityReport, "Report", tr("A Quality Report…")}}) {
        button->menu()
            ->addAction(text, this, [this, arm, chosen = source, title = text] { fill(arm, chosen, title); })
            ->setObjectName(nameOf(arm) + "From" + name);
    }
    return button;
}

void EntryForm::showEntry(const QString& id) {
    m_id = id;
    const Json& entry = memberOf(m_document.content(), id);
    m_kind->setCurrentIndex(m_kind->findData(plainText(memberOf(entry, "comparison_kind"))));
    for (const auto& [name, field] : m_fields)
        field->showValue(valueIn(entry, name));
    showFaults();
}

void EntryForm::setValue(const QString& name, const Json& value) {
    m_document.setEntry(m_id, withValue(memberOf(m_document.content(), m_id), name, value));
}

void EntryForm::fill(Arm arm, FillSource source, const QString& title) {
    const QString start = m_lastFolder.isEmpty() ? m_document.folder() : m_lastFolder;
    const QString path =
        source == FillSource::Runtime || source == FillSource::Checkout
            ? QFileDialog::getExistingDirectory(this, title, start)
            : QFileDialog::getOpenFileName(this, title, start, {}, nullptr, QFileDialog::DontResolveSymlinks);
    rework(path, [arm, source, path, folder = m_document.folder(), environment = m_environment](Json entry) {
        return fillEntry(std::move(entry), arm, source, path, folder, environment);
    });
}

void EntryForm::fillWithHash(const QString& name) {
    const QString path = QFileDialog::getOpenFileName(this, tr("Hash a file"), m_document.folder());
    rework(path, [name, path](Json entry) -> Result<Json> {
        const Result<QString> digest = HashCache().hashOf(path);
        PAIRBENCH_TRY(digest);
        return withValue(std::move(entry), name, "sha256:" + *digest);
    });
}

void EntryForm::rework(const QString& path, const std::function<Result<Json>(Json)>& work) {
    if (path.isEmpty())
        return;
    m_lastFolder = QFileInfo(path).path();
    setEnabled(false); // or what is typed meanwhile would be overwritten
    emit busy(tr("Reading %1…").arg(path));
    m_filling.run([work, entry = memberOf(m_document.content(), m_id)] { return work(entry); },
                  [this, id = m_id](const Result<Json>& entry) {
                      setEnabled(true);
                      emit busy({});
                      if (!entry)
                          showProblems(this, tr("Nothing was filled in"), {entry.error()});
                      else if (m_document.content().contains(id.toStdString()))
                          m_document.setEntry(id, *entry);
                      showEntry(m_id);
                  });
}

// An empty field shows by itself, and cannot yet be said to differ.
void EntryForm::showFaults() {
    const std::vector<ManifestFault> faults = m_document.faultsOf(m_id);
    const auto isOmitted = [&](const QString& name) {
        return std::ranges::any_of(faults, [&](const ManifestFault& fault) {
            return fault.isOmission && fault.fields.contains(name);
        });
    };
    QHash<QString, QStringList> texts;
    for (const ManifestFault& fault : faults) {
        for (const QString& name :
             std::ranges::any_of(fault.fields, isOmitted) ? QStringList() : fault.fields)
            texts[name] << fault.hint.translated();
    }
    for (const auto& [name, field] : m_fields)
        field->showFault(texts.value(name).join('\n'));
    m_kindFault->setError(texts.value("comparison_kind").join('\n'));
}

} // namespace pairbench

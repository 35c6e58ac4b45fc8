#include "views/documents/manifest/entry_form.h"

#include "model/core/hashing.h"
#include "model/scripts/conventions.h"
#include "views/widgets/dialogs.h"
#include "views/widgets/icons.h"
#include "views/widgets/labels.h"

#include <QComboBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QGroupBox>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>

namespace pairbench {
namespace {

using Kind = ManifestField::Kind;

template <typename Field>
struct FieldSpec {
    Field key;
    QString label;
    QString hint;
    Kind kind = Kind::Line;
};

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

ManifestField* EntryForm::addField(const ManifestKey& key, const QString& label, Kind kind,
                                   const QString& hint) {
    auto* field = new ManifestField(key.path(), label, kind, hint);
    m_fields.emplace_back(key, field);
    connect(field, &ManifestField::edited, this, [this, key](const Json& value) { setValue(key, value); });
    return field;
}

std::vector<ConditionRow> EntryForm::conditions() {
    using enum ComparisonField;
    return {{Model, tr("Model"), tr("a name or a hash, or “none”")},
            {Input, tr("Input"), tr("a name or a hash")},
            {TimedScope, tr("Timed scope"), tr("such as: kernel only")},
            {CacheState, tr("Cache state"), tr("such as: warm")},
            {AllocationPolicy, tr("Allocation"), tr("such as: preallocated")},
            {Oracle, tr("Checked against"), tr("filled in from the check")},
            {Hardware, tr("Hardware"), tr("filled in from the device")},
            {ComparisonField::Workload, tr("Workload"), tr("what is run")}};
}

QWidget* EntryForm::comparisonSection() {
    auto* box = new QGroupBox(tr("Comparison"));
    auto* grid = new QGridLayout(box);
    m_kind->setObjectName("comparison_kind");
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_kind->setAccessibleName(tr("Kind"));
    m_kind->addItem(tr("application: the source may differ; libraries and compiler may not"), "application");
    m_kind->addItem(tr("runtime: libraries and compiler may differ; the source may not"), "runtime");
    connect(m_kind, &QComboBox::activated, this,
            [this] { setValue(ComparisonField::Kind, m_kind->currentData().toString()); });
    addCaption(*grid, tr("Kind"), 0, 0);
    grid->addWidget(m_kind, 0, 1, 1, 2);
    grid->addWidget(m_kindFault, 0, 3);

    int cell = 2;
    using enum ComparisonField;
    for (const ConditionRow& spec : conditions()) {
        ManifestField* field = addField(spec.field, spec.label, ManifestField::Kind::Line, spec.hint);
        if (spec.field == Model || spec.field == Input || spec.field == Oracle) {
            QAction* hash = field->line()->addAction(actionIcon("open"), QLineEdit::TrailingPosition);
            hash->setText(tr("Fill with a file's hash…"));
            connect(hash, &QAction::triggered, this, [this, name = spec.field] { fillWithHash(name); });
        }
        addCaption(*grid, spec.label, cell / 2, cell % 2 * 2);
        grid->addWidget(field, cell / 2, cell % 2 * 2 + 1);
        ++cell;
    }
    return box;
}

QWidget* EntryForm::armsSection() {
    using enum BuildField;
    const std::vector<FieldSpec<BuildField>> specs{
        {SourceRevision, tr("Revision"), tr("from a checkout")},
        {SourceTree, tr("Source tree"), tr("from a checkout")},
        {Binary, tr("Binary"), tr("from a binary")},
        {NativeHashes, tr("Native libraries"), tr("from a runtime folder, if there is one"), Kind::Pairs},
        {Compiler, tr("Compiler"), tr("from a compiler")},
        {Toolchain, tr("Toolchain"), tr("from a compiler"), Kind::Lines},
        {Rustc, tr("Rust toolchain"), tr("will do instead of the toolchain"), Kind::Lines},
        {Environment, tr("Build variables"), tr("NAME=value on each line, if there are any"), Kind::Pairs},
        {QualityReport, tr("Quality report"), tr("from a quality report")},
        {QualityReportHash, tr("Report's hash"), tr("from a quality report")}};
    auto* box = new QGroupBox(tr("Builds"));
    auto* grid = new QGridLayout(box);
    for (const Arm& arm : pairedArms) {
        const int column = arm == Arm::Baseline ? 1 : 2;
        grid->addWidget(fillButton(arm), 0, column);
        grid->setColumnStretch(column, 1);
        int row = 1;
        for (const FieldSpec<BuildField>& spec : specs) {
            if (arm == Arm::Baseline)
                addCaption(*grid, spec.label, row, 0);
            grid->addWidget(addField({arm, spec.key}, spec.label, spec.kind, spec.hint), row++, column);
        }
    }
    return box;
}

QWidget* EntryForm::fillButton(const Arm& arm) {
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
            ->setObjectName(arm.name() + "From" + name);
    }
    return button;
}

void EntryForm::showEntry(const QString& id) {
    m_id = id;
    const ManifestEntry entry = m_document.entry(id);
    m_kind->setCurrentIndex(m_kind->findData(entry.text(ComparisonField::Kind)));
    for (const auto& [key, field] : m_fields)
        field->showValue(entry[key]);
    showFaults();
}

void EntryForm::setValue(const ManifestKey& key, const Json& value) {
    ManifestEntry entry = m_document.entry(m_id);
    entry.set(key, value);
    m_document.setEntry(m_id, entry, m_id + ' ' + key.path());
}

void EntryForm::fill(const Arm& arm, FillSource source, const QString& title) {
    const QString start = m_lastFolder.isEmpty() ? m_document.folder() : m_lastFolder;
    const QString path =
        source == FillSource::Runtime || source == FillSource::Checkout
            ? QFileDialog::getExistingDirectory(this, title, start)
            : QFileDialog::getOpenFileName(this, title, start, {}, nullptr, QFileDialog::DontResolveSymlinks);
    rework(path, [arm, source, path, folder = m_document.folder(),
                  environment = m_environment](ManifestEntry entry) {
        return fillEntry(std::move(entry), arm, source, path, folder, environment, scriptsCompilerLibrary);
    });
}

void EntryForm::fillWithHash(const ManifestKey& key) {
    const QString path = QFileDialog::getOpenFileName(this, tr("Hash a file"), m_document.folder());
    rework(path, [key, path](ManifestEntry entry) -> Result<ManifestEntry> {
        const Result<QString> digest = HashCache().hashOf(path);
        PAIRBENCH_TRY(digest);
        entry.set(key, QString("sha256:" + *digest));
        return entry;
    });
}

void EntryForm::rework(const QString& path, const std::function<Result<ManifestEntry>(ManifestEntry)>& work) {
    if (path.isEmpty())
        return;
    m_lastFolder = QFileInfo(path).path();
    setEnabled(false); // or what is typed meanwhile would be overwritten
    emit busy(tr("Reading %1…").arg(path));
    m_filling.run([work, entry = m_document.entry(m_id)] { return work(entry); },
                  [this, id = m_id](const Result<ManifestEntry>& entry) {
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
    const auto isOmitted = [&](const ManifestKey& key) {
        return std::ranges::any_of(faults, [&](const ManifestFault& fault) {
            return fault.isOmission && std::ranges::count(fault.fields, key) > 0;
        });
    };
    const auto textOf = [&](const ManifestKey& key) {
        QStringList hints;
        for (const ManifestFault& fault : faults) {
            if (std::ranges::count(fault.fields, key) > 0 && std::ranges::none_of(fault.fields, isOmitted))
                hints << fault.hint.translated();
        }
        return hints.join('\n');
    };
    for (const auto& [key, field] : m_fields)
        field->showFault(textOf(key));
    m_kindFault->setError(textOf(ComparisonField::Kind));
}

} // namespace pairbench

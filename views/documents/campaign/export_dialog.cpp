#include "views/documents/campaign/export_dialog.h"

#include "views/widgets/dialogs.h"
#include "views/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFontDatabase>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QTextBrowser>

namespace pairbench {

ExportDialog::ExportDialog(Summary summary, CampaignFolder folder, QWidget* parent)
    : QDialog(parent),
      m_summary(std::move(summary)),
      m_folder(std::move(folder)),
      m_formats(new QComboBox),
      m_preview(new QTextBrowser),
      m_problems(new ErrorLabel) {
    setWindowTitle(tr("Export results"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(parent->window()->size() * 0.85);
    m_formats->setObjectName("exportFormat");
    m_formats->setAccessibleName(tr("Format"));
    static const QRegularExpression menuMarks(R"(\(&\w\)|&|…)");
    for (const ExportFormat* each : exportFormats())
        m_formats->addItem(each->menuText.translated().remove(menuMarks), each->name);
    m_formats->setCurrentIndex(std::max(m_formats->findData(QSettings().value("exportFormat")), 0));
    m_preview->setObjectName("exportPreview");
    m_preview->setAccessibleName(tr("What it will write"));
    m_preview->setOpenLinks(false);
    m_preview->document()->setDefaultStyleSheet("td, th { padding: 1px 8px }");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* store = buttons->addButton(tr("Save…"), QDialogButtonBox::ActionRole);
    store->setObjectName("saveExport");
    store->setDefault(true);
    auto* layout = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_formats, m_preview, m_problems, buttons})
        layout->addWidget(part);
    connect(m_formats, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(store, &QPushButton::clicked, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    preview();
}

const ExportFormat& ExportDialog::format() const {
    return *exportFormats().at(m_formats->currentIndex());
}

void ExportDialog::preview() {
    constexpr qsizetype mostShown = 100'000;
    const ExportFormat* chosen = &format();
    const bool isPage = chosen == exportFormatNamed("html");
    m_previewing.discard();
    m_preview->setFont(chosen->text && !isPage ? QFontDatabase::systemFont(QFontDatabase::FixedFont)
                                               : font());
    m_preview->setLineWrapMode(chosen->text && !isPage ? QTextEdit::NoWrap : QTextEdit::WidgetWidth);
    if (!chosen->text)
        return m_preview->setPlainText(tr("A zip file with the plan, the manifest, every run with its logs, "
                                          "the telemetry, an HTML report and checksums.") +
                                       "\n\n" + chosen->caution.translated());
    m_previewing.run(
        [chosen, summary = m_summary, folder = m_folder] {
            return QString::fromUtf8(chosen->text(summary, folder));
        },
        [this, isPage](const QString& text) {
            static const QRegularExpression drawings("<svg.*?</svg>|<style>.*?</style>|<figure>.*?</figure>",
                                                     QRegularExpression::DotMatchesEverythingOption);
            if (isPage)
                m_preview->setHtml("<p><i>" + tr("A browser also shows its charts.").toHtmlEscaped() +
                                   "</i></p>" +
                                   text.mid(text.indexOf("<body>")).remove(drawings).left(mostShown));
            else
                m_preview->setPlainText(text.size() > mostShown ? text.left(mostShown) + "…" : text);
        });
}

void ExportDialog::save() {
    const QFileInfo suggestion(QDir(QSettings().value("exportFolder", QDir::currentPath()).toString()),
                               exportFileName(m_summary, format()));
    const QString path = askSavePath(this, windowTitle(), suggestion.filePath(),
                                     suggestion.suffix().toUpper() + " (*." + suggestion.suffix() + ')');
    if (path.isEmpty())
        return;
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    QSettings().setValue("exportFormat", format().name);
    setEnabled(false);
    m_saving.run([summary = m_summary, folder = m_folder, chosen = &format(),
                  path] { return exportToFile(summary, folder, *chosen, path); },
                 [this, path](const Checked<void>& saved) {
                     setEnabled(true);
                     if (!saved)
                         return m_problems->setError(problemLines(saved.error()));
                     emit said(tr("Exported to %1").arg(path));
                     accept();
                 });
}

} // namespace pairbench

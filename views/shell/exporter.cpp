#include "views/shell/exporter.h"

#include "views/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QSettings>
#include <QtConcurrentRun>

namespace pairbench {

// Each export has a request of its own, so that a later one never hides the failure of an earlier.
void Exporter::save(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format) {
    const auto work = [summary, folder, format](const QString& path) {
        return exportToFile(summary, folder, format, path);
    };
    const QFileInfo suggestion(QDir(QSettings().value("exportFolder", QDir::currentPath()).toString()),
                               exportFileName(summary, format));
    const QString path = askSavePath(m_window, tr("Export results"), suggestion.filePath(),
                                     suggestion.suffix().toUpper() + " (*." + suggestion.suffix() + ')');
    if (path.isEmpty())
        return;
    QSettings().setValue("exportFolder", QFileInfo(path).path());
    emit said(tr("Exporting…"));
    QtConcurrent::run(work, path)
        .then(this, [this, path, caution = format.caution](const Checked<void>& saved) {
            emit said(saved ? Text::join({tr("Exported to %1").arg(path), caution}, " · ").translated()
                            : QString());
            if (!saved)
                showProblems(m_window, tr("The results were not exported"), saved.error());
        });
}

void Exporter::copyMarkdown(const Summary& summary, const CampaignFolder& folder) {
    QtConcurrent::run(exportFormatNamed("md")->text, summary, folder)
        .then(this, [this](const QByteArray& text) {
            QApplication::clipboard()->setText(QString::fromUtf8(text));
            emit said(tr("The report is on the clipboard, as Markdown."));
        });
}

} // namespace pairbench

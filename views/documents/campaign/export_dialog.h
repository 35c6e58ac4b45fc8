#pragma once

#include "model/export/export.h"
#include "views/widgets/background.h"

#include <QDialog>

class QComboBox;
class QPushButton;
class QTextBrowser;

namespace pairbench {

class ErrorLabel;

/// Shows what an export will hold, and writes it off the window's thread.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Summary summary, CampaignFolder folder, QWidget* parent);

signals:
    void said(const QString& message);

private:
    const ExportFormat& format() const;
    void preview();
    void save();

    Summary m_summary;
    CampaignFolder m_folder;
    QComboBox* m_formats;
    QTextBrowser* m_preview;
    ErrorLabel* m_problems;
    LatestRequest m_previewing;
    LatestRequest m_saving;
};

} // namespace pairbench

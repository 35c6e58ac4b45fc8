#pragma once

#include "model/export/export.h"

#include <QWidget>

namespace pairbench {

/// Asks where a report should go, and writes it off the window's thread.
class Exporter : public QObject {
    Q_OBJECT
public:
    explicit Exporter(QWidget* window) : m_window(window) {}
    void save(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format);
    void copyMarkdown(const Summary& summary, const CampaignFolder& folder);

signals:
    void said(const QString& message);

private:
    QWidget* m_window;
};

} // namespace pairbench

#pragma once

#include "model/report/report.h"
#include "model/store/store.h"

namespace pairbench {

/// One way to hand a campaign on. It has one of the two functions.
struct ExportFormat {
    const char* name;
    const char* suffix;
    Text menuText;
    QByteArray (*text)(const Summary& summary, const CampaignFolder& folder) = nullptr;
    Checked<void> (*pack)(const CampaignFolder& folder, const QString& path) = nullptr;
    Text caution{}; // for whoever has just made one
};

/// In the order of the window's menu.
const std::vector<const ExportFormat*>& exportFormats();
QStringList exportFormatNames();
// Null when there is none.
const ExportFormat* exportFormatNamed(const QString& name);
const ExportFormat* exportFormatOfFile(const QString& path);

/// Such as pairbench-1790000000123456789.html
QString exportFileName(const Summary& summary, const ExportFormat& format);

Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format,
                           const QString& path);

/// With the label and the note that were given to the campaign later.
Report annotatedReport(Summary summary, const CampaignFolder& folder);

} // namespace pairbench

#pragma once

#include "model/report/campaign_report.h"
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
    /// What stands in for the report of a campaign that could not start. Null when nothing can.
    QByteArray (*failure)(const Report& why) = nullptr;
};

/// In the order of the window's menu.
const std::vector<const ExportFormat*>& exportFormats();
QStringList exportFormatNames();
// Null when there is none.
const ExportFormat* exportFormatNamed(const QString& name);
const ExportFormat* exportFormatOfFile(const QString& path);

/// Such as gemm-2026-03-01-142500-rejected.html
QString exportFileName(const Summary& summary, const ExportFormat& format);

Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, const ExportFormat& format,
                           const QString& path);

/// With the label and the note that were given to the campaign later. It points into the summary.
CampaignReport annotatedReport(const Summary& summary, const CampaignFolder& folder);
/// Empty for a campaign that ran where it lies.
Text originOf(const Summary& summary, const CampaignFolder& folder);
/// The problems, and what a failed build printed.
Report failureReport(const Problems& problems);

} // namespace pairbench

#pragma once

#include "model/store/store.h"
#include "model/verdict/summary.h"

namespace pairbench {

enum class ExportFormat { Json, Csv, Markdown, Html, Junit, Bundle };
constexpr auto namesOf(ExportFormat) {
    return std::array{"json", "csv", "md", "html", "junit", "bundle"};
}

/// Such as pairbench-1790000000123456789.html
QString exportFileName(const Summary& summary, ExportFormat format);
std::optional<ExportFormat> formatOfFile(const QString& path);

/// For any format but a bundle.
QByteArray exportText(const Summary& summary, const CampaignFolder& folder, ExportFormat format);

/// A bundle is refused for a campaign that is damaged: its new checksums would hide that.
Checked<void> exportToFile(const Summary& summary, const CampaignFolder& folder, ExportFormat format,
                           const QString& path);

} // namespace pairbench

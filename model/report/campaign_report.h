#pragma once

#include "model/report/presentation.h"
#include "model/report/report.h"

namespace pairbench {

/// All that a reviewer reads.
struct CampaignReport {
    Presentation front;
    Report details; // its first table has every result, in the order of `rows`
    std::vector<ResultRow> rows;
    QString repeatCommand; // empty for another tool's results
    std::vector<Report> explanations{};
};

/// It points into the summary.
CampaignReport campaignReport(const Summary& summary, const QString& label);

} // namespace pairbench

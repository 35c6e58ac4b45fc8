#pragma once

#include "model/report/report.h"
#include "model/store/store.h"

namespace pairbench {

/// One page with its style, script and charts inside. It asks the network for nothing.
QByteArray toHtml(const Report& report, const Summary& summary, const CampaignFolder& folder);

} // namespace pairbench

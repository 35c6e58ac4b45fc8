#pragma once

#include "model/store/store.h"

class QWidget;

namespace pairbench {

/// Shows the commands of a campaign that was not started here, and asks. True for any other.
bool mayRunCommandsOf(const CampaignFolder& folder, QWidget* window, const QString& planFolder = {});

} // namespace pairbench

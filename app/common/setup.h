#pragma once

#include "model/campaign/workbench.h"

namespace pairbench {

/// Names the application and loads the catalogue of the user's language, if there is one.
void setUpApplication();

/// `storeOption` is the value of --store, or empty.
Workbench makeWorkbench(const QString& storeOption);

} // namespace pairbench

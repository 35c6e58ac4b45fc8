#pragma once

#include "model/campaign/workbench.h"

namespace pairbench {

/// What can be copied to another host: the relocatable archive, or the folder that it was unpacked into and
/// that this program runs from.
Result<QString> findArchive(const Workbench& workbench);

Text deploymentQuestion(const QString& host);

/// Unpacks it in the user's cache there, where `--host` looks first, and gives that folder. It blocks.
Result<QString> deploy(const QString& host, const Workbench& workbench);

} // namespace pairbench

#pragma once

#include "app/cli/command_line.h"

namespace pairbench {

// Scripts that complete commands, options and their values.

QString bashCompletion(const std::vector<CommandHelp>& commands);
QString zshCompletion(const std::vector<CommandHelp>& commands);

} // namespace pairbench

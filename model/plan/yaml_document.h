#pragma once

#include "model/plan/node.h"

namespace pairbench {

/// Resolves aliases and `<<` merges.
Result<Node> parseYamlDocument(const QString& text);
QByteArray writeYamlDocument(const Node& document);

/// Whether writing the text's document again could lose something. Errs towards yes.
bool hasCommentsOrAnchors(const QString& text);

} // namespace pairbench

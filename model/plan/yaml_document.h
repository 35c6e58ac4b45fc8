#pragma once

#include "model/plan/node.h"

namespace pairbench {

/// Resolves aliases and `<<` merges.
Result<Node> parseYamlDocument(const QString& text);
QByteArray writeYamlDocument(const Node& document);
/// On one line, in brackets.
QString writeYamlFlow(const Node& node);

/// Whether writing the text's document again could lose something. Errs towards yes.
bool hasCommentsOrAnchors(const QString& text);

} // namespace pairbench

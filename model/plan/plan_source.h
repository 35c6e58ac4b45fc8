#pragma once

#include "model/plan/node.h"

namespace pairbench {

/// A plan's document and where it came from. It has not been checked yet.
struct PlanSource {
    Node document = Node::map();
    QString folder{};             // absolute; relative paths start here
    QString file{};               // absolute; empty when the plan has no file
    QString fileSha256{};         // of the file's text; empty when the document differs from the file
    bool losesTextOnSave = false; // the file has comments or anchors
};

Result<PlanSource> loadPlanSource(const QString& path);

/// Writes JSON when the name ends in .json, else YAML, and returns what was saved.
Result<PlanSource> savePlanSource(const Node& document, const QString& path);

} // namespace pairbench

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
    QString text{};               // that the document was read from; empty when it differs from that
};

Result<PlanSource> loadPlanSource(const QString& path);

/// `fileName` only tells the format.
Result<PlanSource> parsePlanText(const QString& text, const QString& fileName);

/// JSON when the name ends in .json, else YAML. It is the source's own text where that will do.
QString planText(const PlanSource& source, const QString& fileName);

/// Writes planText(), and returns what was saved.
Result<PlanSource> savePlanSource(const PlanSource& source, const QString& path);

} // namespace pairbench

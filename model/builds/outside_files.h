#pragma once

#include "model/plan/plan.h"

namespace pairbench {

/// The files and small folders outside the tree that a build's command or variables name, such as a script or
/// a toolchain file, each with a hash.
std::map<QString, QString> outsideFilesOf(const ArmSource& source);

/// Of a file's content, or of the names, sizes and times in a folder. Empty for anything else, and for a
/// folder as large as an SDK.
QString fingerprintOf(const QString& path);

} // namespace pairbench

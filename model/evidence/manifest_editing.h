#pragma once

#include "model/evidence/manifest_check.h"
#include "model/process/environment.h"

namespace pairbench {

// What an editor of manifests needs. All of it reads files, so it belongs off the window's thread.

enum class FillSource { Identity, Binary, Runtime, Compiler, Checkout, QualityReport };

/// The entry with those fields of one arm filled in that the file or folder at `path` can tell.
Result<ManifestEntry> fillEntry(ManifestEntry entry, const Arm& arm, FillSource source, const QString& path,
                                const QString& manifestFolder, const Environment& environment,
                                const QString& bundledCompiler);

/// Every fault that can be seen without running anything.
std::vector<ManifestFault> reviewEntry(const ManifestEntry& entry, const QString& manifestFolder);

/// The manifest as it must read in another folder, so that it still finds its reports.
Json movedManifest(Json manifest, const QString& oldFolder, const QString& newFolder);

} // namespace pairbench

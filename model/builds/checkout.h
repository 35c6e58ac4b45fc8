#pragma once

#include "model/builds/repository.h"
#include "model/core/problem.h"

namespace pairbench {

/// Makes `folder` a repository of its own with that commit and its submodules checked out, and `patch`
/// applied. It borrows the source's objects, where `git worktree` would leave a trace in the source.
Result<void> checkOut(const Repository& source, const QString& commit, const QByteArray& patch,
                      const QString& folder, const QStringList& skippedSubmodules);

/// A commit with a patch on top.
struct PatchedCommit {
    QString commit;
    QByteArray patch;
};

/// The patch that makes these paths of `base` what they are in `donor`, which must have each.
Result<QByteArray> overlayPatch(const Repository& source, const PatchedCommit& base,
                                const PatchedCommit& donor, const QStringList& paths);

/// What sets the files on disk apart from HEAD, new files that are not ignored and submodules included.
/// Nothing under the folders `excluded` counts.
Result<QByteArray> uncommittedEdits(const Repository& source, const QStringList& excluded);

} // namespace pairbench

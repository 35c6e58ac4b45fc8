#pragma once

#include "model/builds/repository.h"

#include <QSet>

namespace pairbench {

/// The files of the user's checkout that an arm's tree has in another version. A build or a run that reads
/// one is partly of the checkout, whatever revision it is called.
class CheckoutTwins {
public:
    CheckoutTwins(Repository checkout, SourceBuild build)
        : m_checkout(std::move(checkout)), m_build(std::move(build)) {}

    /// Real paths. It is quick, and may hold too many.
    QSet<QString> suspects() const;
    bool differs(const QString& realPath) const;

private:
    Repository m_checkout;
    SourceBuild m_build;
};

/// The same for the other copies of an arm's Python modules, such as installed ones: the real path of each of
/// their files, with the path that it would have in `tree`.
QHash<QString, QString> findModuleTwins(const QString& tree, const QStringList& importPath);

/// The checkout, and the other working trees of its repository.
std::vector<Repository> worktreesOf(const Repository& checkout);

/// Python opens only the compiled form of a module that has not changed. Any other path stays as it is.
QString sourceOf(const QString& path);

} // namespace pairbench

#include "model/builds/checkout_twins.h"

#include "model/core/files.h"
#include "model/core/hashing.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace pairbench {

namespace {

QSet<QString> namesIn(const Result<QByteArray>& listing) {
    const QStringList names = QString::fromUtf8(QByteArrayView(listing.value_or(QByteArray())))
                                  .split(QChar::Null, Qt::SkipEmptyParts);
    return {names.begin(), names.end()};
}

} // namespace

QSet<QString> CheckoutTwins::suspects() const {
    QSet<QString> names = namesIn(
        m_checkout.git({"diff-index", "--name-only", "-z", "--diff-filter=MT", m_build.commit.hash, "--"}));
    // git says nothing of what was built, nor of the files of a submodule.
    const QSet<QString> tracked = namesIn(m_checkout.git({"ls-files", "-z"}));
    for (const QString& name : filesUnder(m_build.folder)) {
        if (!tracked.contains(name))
            names << name;
    }
    const QString root = realPathOf(m_checkout.root());
    QSet<QString> paths;
    for (const QString& name : names) {
        if (const QString path = sourceOf(root + '/' + name); stampOf(path))
            paths << path;
    }
    return paths;
}

bool CheckoutTwins::differs(const QString& realPath) const {
    const QString root = realPathOf(m_checkout.root());
    const QString name = realPath.mid(root.size() + 1);
    // git reads its own files whenever it is asked about the checkout.
    if (!liesInside(realPath, root) || !stampOf(realPath) || name.startsWith(".git") ||
        name.contains("/.git"))
        return false;
    if (const QString own = m_build.folder + '/' + name; stampOf(own))
        return sha256OfFile(own).value_or(QString()) != sha256OfFile(realPath).value_or(QString());
    // `build.keep` has removed it. With uncommitted edits, the tree was the checkout.
    const Result<QString> committed =
        m_checkout.ask({"rev-parse", "--verify", "--quiet", m_build.commit.hash + ':' + name});
    return committed && (m_build.patchSha256.isEmpty() || m_build.hasOverlay) &&
           m_checkout.ask({"hash-object", "--", name}) != *committed;
}

QHash<QString, QString> findModuleTwins(const QString& tree, const QStringList& importPath) {
    static const QRegularExpression standardLibrary(
        R"(/lib(?:64)?/(?:python|pypy)[\d.t]*(?:/lib-dynload)?\z)");
    static const QRegularExpression code(R"(\.(?:py|so)\z)");
    QHash<QString, QString> homes; // by module
    for (const QString& home : {tree + "/lib", tree + "/python", tree, tree + "/src"}) {
        for (const QFileInfo& entry : QDir(home).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
            if (entry.isDir() ? QFileInfo::exists(entry.filePath() + "/__init__.py") : entry.suffix() == "py")
                homes[entry.baseName()] = home;
        }
    }
    QHash<QString, QString> twins;
    for (const QString& written : importPath) {
        const QString folder = realPathOf(written);
        if (folder.contains(standardLibrary) || liesInside(folder, realPathOf(tree)))
            continue;
        for (const auto& [module, home] : homes.asKeyValueRange()) {
            QStringList names{module + ".py"};
            for (const QString& name : filesUnder(folder + '/' + module).filter(code))
                names << module + '/' + name;
            for (const QString& name : names) {
                if (stampOf(folder + '/' + name))
                    twins[folder + '/' + name] = home + '/' + name;
            }
        }
    }
    return twins;
}

std::vector<Repository> worktreesOf(const Repository& checkout) {
    std::vector<Repository> all{checkout};
    for (const QString& line :
         checkout.ask({"worktree", "list", "--porcelain"}).value_or(QString()).split('\n')) {
        const QString root = line.startsWith("worktree ") ? line.section(' ', 1) : QString();
        if (QFileInfo::exists(root + "/.git") && !root.isEmpty() &&
            realPathOf(root) != realPathOf(checkout.root()))
            all.emplace_back(root, checkout.environment());
    }
    return all;
}

QString sourceOf(const QString& path) {
    static const QRegularExpression compiled(R"(/__pycache__/([^/.]+)\.[^/]*pyc\z)");
    return path.endsWith(".pyc") ? QString(path).replace(compiled, R"(/\1.py)") : path;
}

} // namespace pairbench

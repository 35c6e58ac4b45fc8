#pragma once

#include "model/core/problem.h"
#include "model/core/source_build.h"
#include "model/process/environment.h"

namespace pairbench {

/// A git repository. Nothing here writes to it.
class Repository {
public:
    /// The one that holds `folder`.
    static Result<Repository> open(const QString& folder, Environment environment);

    /// One of our own, which need not exist yet.
    Repository(QString root, Environment environment)
        : m_root(std::move(root)), m_environment(std::move(environment)) {}

    const QString& root() const { return m_root; }
    /// Without the variables that would point git at another repository.
    const Environment& environment() const { return m_environment; }

    Result<QByteArray> git(const QStringList& arguments, const QByteArray& input = {}) const;
    /// The answer without its last newline.
    Result<QString> ask(const QStringList& arguments) const;
    /// The absolute path of something in the git folder, such as "objects".
    Result<QString> gitPath(const QString& name) const;

    /// Any name that git knows; A...B and merge-base:A are merge bases, the latter with `other`.
    Result<Commit> resolve(const QString& revision, const QString& other = "HEAD") const;
    /// The commits after `from` up to `to` along first parents, oldest first, as far as they descend from it.
    Result<std::vector<Commit>> lineBetween(const QString& from, const QString& to) const;
    /// Branches, tags and the latest commits, as what to type and a description.
    std::vector<std::pair<QString, QString>> choices() const;

private:
    Result<std::vector<Commit>> log(const QStringList& arguments) const;
    Result<Commit> mergeBase(const QString& one, const QString& other) const;
    QString defaultBranch() const;
    Text fetchAdvice() const;
    Result<void> checkUnambiguous(const QString& revision) const;

    QString m_root;
    Environment m_environment;
};

} // namespace pairbench

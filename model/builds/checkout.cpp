#include "model/builds/checkout.h"

#include "model/core/files.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <filesystem>

namespace pairbench {

namespace {

using Submodules = std::map<QString, QString>; // path to commit

Result<Submodules> submodulesOf(const Repository& repository, const QString& tree) {
    const Result<QByteArray> listing = repository.git({"ls-tree", "-r", "-z", tree});
    PAIRBENCH_TRY(listing);
    Submodules found;
    for (const QByteArray& entry : listing->split('\0')) {
        if (const QString line = entry.startsWith("160000 ") ? QString::fromUtf8(entry) : QString();
            !line.isEmpty())
            found[line.section('\t', 1)] = line.section('\t', 0, 0).section(' ', 2);
    }
    return found;
}

Result<void> borrowObjects(const Repository& source, const QString& objects) {
    const Result<QString> theirs = source.gitPath("objects");
    PAIRBENCH_TRY(theirs);
    PAIRBENCH_TRY(makeFolder(objects + "/info"));
    return replaceFile(objects + "/info/alternates", theirs->toUtf8() + '\n');
}

Result<void> makeBorrower(const Repository& source, const Repository& copy) {
    const Result<QString> format = source.ask({"rev-parse", "--show-object-format"});
    PAIRBENCH_TRY(format);
    PAIRBENCH_TRY(makeFolder(copy.root()));
    // Only this format reads packed-refs, which takes thousands of tags at once, whether or not they are
    // fetched.
    Environment environment = copy.environment();
    environment.set("GIT_DEFAULT_REF_FORMAT", "files");
    PAIRBENCH_TRY(Repository(copy.root(), environment)
                      .git({"init", "--quiet", "--template=", "--object-format=" + *format}));
    const QString gitFolder = copy.root() + "/.git";
    PAIRBENCH_TRY(borrowObjects(source, gitFolder + "/objects"));
    if (const Result<QByteArray> shallow = readFile(source.gitPath("shallow").value_or(QString())))
        PAIRBENCH_TRY(replaceFile(gitFolder + "/shallow", *shallow));
    // Builds ask `git describe` for their version.
    PAIRBENCH_TRY(
        replaceFile(gitFolder + "/packed-refs", source.git({"show-ref", "--tags"}).value_or(QByteArray())));
    return {};
}

// How the source fetches and converts its files. It may hold credentials, so it is passed on and not stored.
Environment withSettingsOf(const Repository& source) {
    Environment environment = source.environment();
    environment.unset("GIT_WORK_TREE");
    QByteArrayList settings =
        source
            .git({"config", "--local", "--includes", "-z", "--get-regexp",
                  R"(^(remote|filter|lfs|http|url|credential)\.|^core\.(autocrlf|eol|sshcommand)$)"})
            .value_or(QByteArray())
            .split('\0');
    settings.removeAll(QByteArray());
    if (!source.git({"config", "remote.origin.url"})) // a submodule's address may be relative to it
        settings << "remote.origin.url\n" + source.root().toUtf8();
    int count = environment.value("GIT_CONFIG_COUNT").toInt();
    for (const QByteArray& setting : settings) {
        environment.set("GIT_CONFIG_KEY_" + QString::number(count),
                        QString::fromUtf8(setting).section('\n', 0, 0));
        environment.set("GIT_CONFIG_VALUE_" + QString::number(count++),
                        setting.contains('\n') ? QString::fromUtf8(setting).section('\n', 1) : "true");
    }
    environment.set("GIT_CONFIG_COUNT", QString::number(count));
    return environment;
}

// git is told to overlook edits to such files, but a build in the checkout would see them.
Result<void> noticeHiddenEdits(const Repository& staging) {
    const Result<QByteArray> listing = staging.git({"ls-files", "-v", "-z"});
    PAIRBENCH_TRY(listing);
    QByteArray hidden;
    for (const QByteArray& entry : listing->split('\0')) {
        if (entry.startsWith('h') ||
            (entry.left(1).toUpper() == "S" &&
             QFileInfo(staging.root() + '/' + QString::fromUtf8(entry.mid(2))).isFile()))
            hidden += entry.mid(2) + '\0';
    }
    for (const char* option : {"--no-assume-unchanged", "--no-skip-worktree"})
        PAIRBENCH_TRY(staging.git({"update-index", option, "-z", "--stdin"}, hidden));
    return {};
}

// The checkout may have moved or dropped a submodule since, and git then still keeps it under its name.
std::optional<Repository> findSubmodule(const Repository& source, const Repository& copy, const QString& path,
                                        const QString& commit) {
    QStringList folders;
    if (QFileInfo::exists(source.root() + '/' + path + "/.git"))
        folders << source.root() + '/' + path;
    const QString common =
        source.ask({"rev-parse", "--path-format=absolute", "--git-common-dir"}).value_or(QString());
    for (const QByteArray& entry :
         copy.git({"config", "-z", "--file", ".gitmodules", "--get-regexp", R"(\.path$)"})
             .value_or(QByteArray())
             .split('\0')) {
        if (const QString setting = QString::fromUtf8(entry); setting.section('\n', 1) == path)
            folders << common + "/modules/" + setting.section('\n', 0, 0).section('.', 1, -2);
    }
    for (const QString& folder : folders) {
        Environment environment = source.environment();
        if (!QFileInfo::exists(folder + "/.git"))
            environment.set("GIT_WORK_TREE", folder); // its own may be gone
        if (Repository found(folder, environment);
            QFileInfo(folder).isDir() && found.git({"cat-file", "-e", commit}))
            return found;
    }
    return std::nullopt;
}

// `skipped` holds whole paths, which start as `folder` does.
Result<void> checkOutCommit(const Repository& source, const QString& commit, const QString& folder,
                            const QStringList& skipped) {
    const Repository copy(folder, withSettingsOf(source));
    PAIRBENCH_TRY(makeBorrower(source, copy));
    PAIRBENCH_TRY(copy.git({"checkout", "--quiet", "--detach", commit}));
    // git reports success even when it lacks a file's content.
    const Result<QString> missing = copy.ask({"ls-files", "--deleted"});
    PAIRBENCH_TRY(missing);
    if (!missing->isEmpty())
        return failure(Text::tr("the repository lacks the content of “%1”; fetch it")
                           .with(missing->section('\n', 0, 0)));
    const Result<Submodules> submodules = submodulesOf(copy, commit);
    PAIRBENCH_TRY(submodules);
    for (const auto& [path, wanted] : *submodules) {
        const QString place = folder + '/' + path;
        if (std::ranges::any_of(skipped,
                                [&](const QString& unwanted) { return liesInside(place, unwanted); }))
            continue;
        if (const std::optional<Repository> local = findSubmodule(source, copy, path, wanted))
            PAIRBENCH_TRY(checkOutCommit(*local, wanted, place, skipped));
        else if (const Result<QByteArray> fetched =
                     copy.git({"submodule", "update", "--init", "--recursive", "--", path});
                 !fetched)
            return failure(Text::tr("the submodule “%1” is not in the checkout and cannot be fetched; run "
                                    "“git submodule update --init”, or list it under skip_submodules (%2)")
                               .with(path, fetched.error().message));
    }
    return {};
}

// With an index and an object folder of our own.
Result<Repository> stagingFor(const Repository& source, const QTemporaryDir& scratch) {
    if (!scratch.isValid())
        return failure(Text::tr("cannot write: %1").with(scratch.errorString()), QDir::tempPath());
    PAIRBENCH_TRY(borrowObjects(source, scratch.filePath("objects")));
    Environment environment = source.environment();
    environment.set("GIT_INDEX_FILE", scratch.filePath("index"));
    environment.set("GIT_OBJECT_DIRECTORY", scratch.filePath("objects"));
    return Repository(source.root(), environment);
}

// Only `paths` are patched: the rest may lie in submodules, of which an index knows nothing.
Result<QString> treeOf(const Repository& staging, const PatchedCommit& source, const QStringList& paths) {
    PAIRBENCH_TRY(staging.git({"read-tree", source.commit}));
    QStringList apply{"apply", "--cached", "--whitespace=nowarn"};
    for (const QString& path : paths)
        apply << "--include=" + path << "--include=" + path + "/*";
    if (!source.patch.isEmpty())
        PAIRBENCH_TRY(staging.git(apply, source.patch));
    return staging.ask({"write-tree"});
}

Result<QByteArray> editsSince(const Repository& source, const QString& commit, const QString& prefix,
                              const QStringList& excluded) {
    const QTemporaryDir scratch;
    const Result<Repository> own = stagingFor(source, scratch);
    PAIRBENCH_TRY(own);
    const Repository& staging = *own;
    // With the index goes its time, by which git knows which entries it must not trust.
    std::error_code ignored;
    const std::filesystem::path index = source.gitPath("index").value_or(QString()).toStdString();
    if (const std::filesystem::path copy = scratch.filePath("index").toStdString();
        std::filesystem::copy_file(index, copy, ignored))
        std::filesystem::last_write_time(copy, std::filesystem::last_write_time(index, ignored), ignored);

    PAIRBENCH_TRY(noticeHiddenEdits(staging));
    QStringList add{"add", "--sparse", "--all", "--", "."};
    for (const QString& folder : excluded) {
        const QString inside = QDir(source.root()).relativeFilePath(QFileInfo(folder).canonicalFilePath());
        // git refuses a pathspec that names what it ignores.
        if (QFileInfo::exists(folder) && !inside.startsWith("..") && inside != "." &&
            !source.git({"check-ignore", "--quiet", "--", inside}))
            add << ":(exclude,literal)" + inside;
    }
    PAIRBENCH_TRY(staging.git(add));
    const Result<QString> now = staging.ask({"write-tree"});
    const Result<QString> before = commit.isEmpty() ? staging.ask({"mktree"}) : commit;
    PAIRBENCH_TRY(now);
    PAIRBENCH_TRY(before);
    Result<QByteArray> patch =
        staging.git({"diff-tree", "--patch", "--binary", "--ignore-submodules=all",
                     "--src-prefix=a/" + prefix, "--dst-prefix=b/" + prefix, *before, *now});
    PAIRBENCH_TRY(patch);

    Result<Submodules> recorded = submodulesOf(staging, *before);
    const Result<Submodules> present = submodulesOf(staging, *now);
    PAIRBENCH_TRY(recorded);
    PAIRBENCH_TRY(present);
    for (const auto& [path, head] : *present) {
        if (!QFileInfo::exists(source.root() + '/' + path + "/.git"))
            continue;
        const Result<QByteArray> inner = editsSince({source.root() + '/' + path, source.environment()},
                                                    (*recorded)[path], prefix + path + '/', excluded);
        PAIRBENCH_TRY(inner);
        *patch += *inner;
    }
    return patch;
}

} // namespace

Result<void> checkOut(const Repository& source, const QString& commit, const QByteArray& patch,
                      const QString& folder, const QStringList& skippedSubmodules) {
    QStringList skipped;
    for (const QString& path : skippedSubmodules)
        skipped << (path == "." ? folder : folder + '/' + path);
    PAIRBENCH_TRY(checkOutCommit(source, commit, folder, skipped));
    if (!patch.isEmpty())
        PAIRBENCH_TRY(
            Repository(folder, withSettingsOf(source)).git({"apply", "--whitespace=nowarn"}, patch));
    return {};
}

Result<QByteArray> overlayPatch(const Repository& source, const PatchedCommit& base,
                                const PatchedCommit& donor, const QStringList& paths) {
    const QTemporaryDir scratch;
    const Result<Repository> staging = stagingFor(source, scratch);
    PAIRBENCH_TRY(staging);
    const Result<QString> before = treeOf(*staging, base, paths);
    const Result<QString> after = treeOf(*staging, donor, paths);
    PAIRBENCH_TRY(before);
    PAIRBENCH_TRY(after);
    for (const QString& path : paths) {
        const Result<QByteArray> files = staging->git({"ls-files", "--stage", "--", path});
        if (!files || files->isEmpty())
            return failure(
                Text::tr("the candidate has no file “%1”; paths start at the top of the repository")
                    .with(path));
        if (files->startsWith("160000 ") || files->contains("\n160000 "))
            return failure(Text::tr("“%1” holds a submodule, which an overlay cannot bring").with(path));
    }
    return staging->git(QStringList{"diff-tree", "-r", "--patch", "--binary", "--ignore-submodules=all",
                                    *before, *after, "--"} +
                        paths);
}

Result<QByteArray> uncommittedEdits(const Repository& source, const QStringList& excluded) {
    return editsSince(source, "HEAD", {}, excluded);
}

} // namespace pairbench

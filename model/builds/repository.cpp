#include "model/builds/repository.h"

#include "model/plan/plan.h"
#include "model/plan/shell_words.h"
#include "model/process/tool.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <Qt>

#include <algorithm>
#include <set>

namespace pairbench {

namespace {

constexpr double gitTimeoutSeconds = 3600; // a large checkout on a slow disk

} // namespace

Result<Repository> Repository::open(const QString& folder, Environment environment) {
    // A git hook inherits these.
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
                             "GIT_COMMON_DIR", "GIT_PREFIX"})
        environment.unset(name);
    environment.set("GIT_OPTIONAL_LOCKS", "0");
    if (!QFileInfo(folder).isDir())
        return failure(
            Text::tr("the folder “%1” does not exist; create it or correct the path").with(folder));
    const Repository inside(folder, environment);
    const Result<QString> root = inside.ask({"rev-parse", "--is-bare-repository"}) == "true"
                                     ? folder
                                     : inside.ask({"rev-parse", "--show-toplevel"});
    if (!root)
        return failure(Text::tr("“%1” is in no git repository (%2)").with(folder, root.error().message));
    return Repository(*root, std::move(environment));
}

Result<QByteArray> Repository::git(const QStringList& arguments, const QByteArray& input) const {
    static const QStringList settled{"git",
                                     "-c",
                                     "core.hooksPath=/dev/null",
                                     "-c",
                                     "core.fsmonitor=false",
                                     "-c",
                                     "core.splitIndex=false",
                                     "-c",
                                     "submodule.recurse=false",
                                     "-c",
                                     "gc.auto=0"};
    return askTool({settled + arguments, m_root, m_environment, gitTimeoutSeconds, input});
}

Result<QString> Repository::ask(const QStringList& arguments) const {
    const Result<QByteArray> answer = git(arguments);
    PAIRBENCH_TRY(answer);
    return QString::fromUtf8(QByteArrayView(*answer).chopped(answer->endsWith('\n') ? 1 : 0));
}

Result<QString> Repository::gitPath(const QString& name) const {
    return ask({"rev-parse", "--path-format=absolute", "--git-path", name});
}

Result<std::vector<Commit>> Repository::log(const QStringList& arguments) const {
    const Result<QString> lines =
        ask(QStringList{"rev-list", "--no-commit-header", "--encoding=UTF-8", "--format=%H %s"} + arguments +
            QStringList{"--"});
    PAIRBENCH_TRY(lines);
    std::vector<Commit> commits;
    for (const QString& line : lines->split('\n', Qt::SkipEmptyParts))
        commits.push_back({line.section(' ', 0, 0), line.section(' ', 1)});
    return commits;
}

QString Repository::defaultBranch() const {
    for (const char* name : {"refs/remotes/origin/HEAD", "refs/remotes/origin/main",
                             "refs/remotes/origin/master", "refs/heads/main"}) {
        if (resolve(name))
            return name;
    }
    return "master";
}

Result<Commit> Repository::mergeBase(const QString& one, const QString& other) const {
    const Result<Commit> left = resolve(one);
    PAIRBENCH_TRY(left);
    const Result<Commit> right = resolve(other);
    PAIRBENCH_TRY(right);
    const Result<QString> base = ask({"merge-base", left->hash, right->hash});
    if (!base)
        return failure(Text::join(
            {Text::tr("“%1” and “%2” have no commit in common").with(one, other), fetchAdvice()}, "; "));
    return resolve(*base);
}

// A clone with --depth also has just one branch, and a plain fetch brings no other.
Text Repository::fetchAdvice() const {
    const QStringList remotes = ask({"remote"}).value_or(QString()).split('\n', Qt::SkipEmptyParts);
    if (remotes.isEmpty())
        return {};
    const QString remote = remotes.contains("origin") ? "origin" : remotes.front();
    const bool isShallow = ask({"rev-parse", "--is-shallow-repository"}) == "true";
    const QStringList fetch = QStringList{"git", "fetch"} +
                              (isShallow ? QStringList{"--unshallow"} : QStringList()) +
                              QStringList{remote, "+refs/heads/*:refs/remotes/" + remote + "/*"};
    return (isShallow ? Text::tr("this clone is shallow, so first run: %1")
                      : Text::tr("to get every branch, run: %1"))
        .with(joinShellWords(fetch));
}

// git would take the tag before the branch, and either before a commit whose hash starts that way.
Result<void> Repository::checkUnambiguous(const QString& revision) const {
    static const QRegularExpression suffix(R"([~^:].*|@\{.*)");
    static const QRegularExpression shortHash(R"(\A[0-9a-f]{4,39}\z)");
    const QString name = QString(revision).remove(suffix);
    const QStringList references{"refs/" + name, "refs/tags/" + name, "refs/heads/" + name,
                                 "refs/remotes/" + name, "refs/remotes/" + name + "/HEAD"};
    QStringList meanings =
        ask(QStringList{"for-each-ref", "--format=%(refname)"} + references).value_or(QString()).split('\n');
    meanings.removeIf([&](const QString& found) { return !references.contains(found); });
    if (meanings.isEmpty())
        return {};
    if (name.contains(shortHash))
        meanings << ask({"rev-parse", "--disambiguate=" + name})
                        .value_or(QString())
                        .split('\n', Qt::SkipEmptyParts);
    std::set<QString> commits;
    meanings.removeIf([&](const QString& meaning) {
        const Result<QString> commit = ask({"rev-parse", "--verify", "--quiet", meaning + "^{commit}"});
        return !commit || !commits.insert(*commit).second;
    });
    if (name == "HEAD" || name == workingTreeRevision || name == "merge-base")
        meanings << name;
    if (meanings.size() > 1)
        return failure(
            Text::tr("the revision “%1” is ambiguous: it means %2; write one of them in full, or rename one")
                .with(name, meanings.join(", ")));
    return {};
}

Result<Commit> Repository::resolve(const QString& revision, const QString& other) const {
    if (!revision.contains("...") && !revision.startsWith("merge-base:"))
        PAIRBENCH_TRY(checkUnambiguous(revision));
    if (revision == "merge-base") {
        const QString branch = defaultBranch();
        return resolve(branch)
                   ? mergeBase(branch, other)
                   : failure(Text::join(
                         {Text::tr(
                              "“merge-base” needs the branch main or master, or write merge-base:BRANCH"),
                          fetchAdvice()},
                         "; "));
    }
    if (revision.startsWith("merge-base:"))
        return mergeBase(revision.section(':', 1), other);
    if (revision.contains("..."))
        return mergeBase(revision.section("...", 0, 0),
                         revision.endsWith("...") ? other : revision.section("...", 1));

    const Result<QString> object =
        revision.startsWith('-') || revision.startsWith('^')
            ? failure({})
            : ask({"rev-parse", "--verify", "--quiet", revision == workingTreeRevision ? "HEAD" : revision});
    const Result<std::vector<Commit>> found =
        object ? log({"--max-count=1", *object + "^{commit}"}) : failure({});
    if (!found || found->empty())
        return failure(
            Text::join({Text::tr("the repository %1 has no revision “%2”; check its name, or fetch it")
                            .with(m_root, excerpt(revision)),
                        fetchAdvice()},
                       "; "));
    return found->front();
}

Result<std::vector<Commit>> Repository::lineBetween(const QString& from, const QString& to) const {
    Result<std::vector<Commit>> line = log({"--first-parent", "--reverse", to, '^' + from});
    const Result<QString> descendants = ask({"rev-list", "--ancestry-path", to, '^' + from, "--"});
    PAIRBENCH_TRY(line);
    PAIRBENCH_TRY(descendants);
    line->erase(line->begin(), std::ranges::find_if(*line, [&](const Commit& commit) {
                    return descendants->contains(commit.hash);
                }));
    return line;
}

std::vector<std::pair<QString, QString>> Repository::choices() const {
    std::vector<std::pair<QString, QString>> found;
    const Result<QString> references =
        ask({"for-each-ref", "--count=60", "--sort=-creatordate", "--format=%(refname:short) %(subject)",
             "refs/heads", "refs/tags", "refs/remotes"});
    for (const QString& line : references.value_or(QString()).split('\n', Qt::SkipEmptyParts))
        found.emplace_back(line.section(' ', 0, 0), line.section(' ', 1));
    for (const Commit& commit : log({"--max-count=200", "HEAD"}).value_or(std::vector<Commit>()))
        found.emplace_back(commit.hash.left(12), commit.subject);
    return found;
}

} // namespace pairbench

#include "model/runner/foreign_watch.h"

#include "model/builds/build_cache.h"
#include "model/core/hashing.h"

#include <QFileInfo>
#include <sys/inotify.h>
#include <unistd.h>

namespace pairbench {

ForeignWatch::ForeignWatch(const Plan& plan, const SourceBuilds& builds, const Environment& environment) {
    const Result<Repository> checkout =
        builds.empty() ? failure({}) : Repository::open(plan.build.repository, environment);
    const std::vector<Repository> worktrees = checkout ? worktreesOf(*checkout) : std::vector<Repository>();
    for (const auto& [arm, build] : builds) {
        Forbidden& forbidden = m_forbidden[arm];
        forbidden.tree = build.folder;
        for (const Repository& worktree : worktrees)
            forbidden.suspects += forbidden.twins.emplace_back(worktree, build).suspects();
        for (const QString& path : BuildSlot::holding(build.folder).outsideInputs().overwrittenProducts())
            forbidden.overwritten << path;
        watch(forbidden.suspects + forbidden.overwritten);
    }
}

void ForeignWatch::watchImports(const Arm& arm, const QStringList& importPath) {
    if (!m_forbidden.contains(arm))
        return;
    Forbidden& forbidden = m_forbidden[arm];
    QStringList fresh = importPath;
    fresh.removeIf([&](const QString& folder) { return forbidden.importPath.contains(folder); });
    if (fresh.isEmpty())
        return;
    forbidden.importPath << fresh;
    const QHash<QString, QString> modules = findModuleTwins(forbidden.tree, fresh);
    const QSet<QString> files(modules.keyBegin(), modules.keyEnd());
    forbidden.modules.insert(modules);
    forbidden.suspects += files;
    watch(files);
}

void ForeignWatch::watch(const QSet<QString>& files) {
    QSet<QString> folders;
    for (const QString& path : files)
        folders << path.section('/', 0, -2);
    if (!folders.isEmpty() && m_events.get() < 0)
        m_events = FileDescriptor(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    for (const QString& folder : folders) {
        watchFolder(folder);
        if (QFileInfo(folder + "/__pycache__").isDir())
            watchFolder(folder + "/__pycache__");
    }
}

void ForeignWatch::watchFolder(const QString& folder) {
    const int handle = ::inotify_add_watch(m_events.get(), QFile::encodeName(folder).constData(), IN_OPEN);
    m_folders.insert(handle, folder);
    m_isBlind = m_isBlind || handle < 0;
}

qint64 ForeignWatch::now() {
    alignas(inotify_event) std::array<char, 16384> block;
    for (ssize_t size = 0;
         m_events.get() >= 0 && (size = ::read(m_events.get(), block.data(), block.size())) > 0;) {
        for (ssize_t at = 0; at < size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(block.data() + at);
            m_isBlind = m_isBlind || (event->mask & IN_Q_OVERFLOW) != 0;
            if (event->len > 0)
                m_openedAt[sourceOf(m_folders.value(event->wd) + '/' + QFile::decodeName(event->name))] =
                    m_moment;
            at += static_cast<ssize_t>(sizeof(inotify_event) + event->len);
        }
    }
    return ++m_moment;
}

QStringList ForeignWatch::openedSince(qint64 moment) {
    now();
    QStringList paths;
    for (const auto& [path, opened] : m_openedAt.asKeyValueRange()) {
        if (opened >= moment)
            paths << path;
    }
    return paths;
}

QString ForeignWatch::firstForeign(const QStringList& paths, const Arm& arm, const QStringList& meant) {
    Forbidden& forbidden = m_forbidden[arm];
    for (const QString& path : paths) {
        if (forbidden.overwritten.contains(path))
            return path;
        if (!forbidden.suspects.contains(path) ||
            std::ranges::any_of(meant, [&](const QString& shared) { return liesInside(path, shared); }))
            continue;
        const QString own = forbidden.modules.value(path);
        if (own.isEmpty()
                ? std::ranges::any_of(forbidden.twins,
                                      [&](const CheckoutTwins& twins) { return twins.differs(path); })
                : sha256OfFile(own).value_or(QString()) != sha256OfFile(path).value_or(QString()))
            return path;
        forbidden.suspects.remove(path);
    }
    return {};
}

bool ForeignWatch::isSuspect(const QString& workload, const Arm& arm, qint64 since,
                             const QStringList& meant) {
    return m_forbidden.contains(arm) && !m_cleared.contains({workload, arm.name()}) &&
           (!firstForeign(openedSince(since), arm, meant).isEmpty() || m_isBlind);
}

std::optional<Text> ForeignWatch::judge(const QString& workload, const Arm& arm, qint64 since,
                                        const QStringList& meant, const FileTrace& trace) {
    QStringList paths = trace.isWhole ? QStringList() : openedSince(since);
    for (const QString& path : trace.read)
        paths << sourceOf(realPathOf(path));
    paths.sort();
    const QString path = firstForeign(paths, arm, meant);
    if (path.isEmpty()) {
        m_cleared.insert({workload, arm.name()});
        return std::nullopt;
    }
    if (m_forbidden[arm].overwritten.contains(path))
        return Text::tr(
                   "it used %1, which another build has overwritten in a shared folder; have the build write "
                   "only into {build_dir}")
            .with(path);
    return Text::
        tr("it read %1 from your checkout or an installed copy, not its own version of that file, as under "
           "an "
           "editable install; point it at {build_dir}, for example with PYTHONPATH, or name the file under "
           "“identity” if all arms are to share it")
            .with(path);
}

} // namespace pairbench

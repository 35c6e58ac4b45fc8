#include "model/campaign/foreign_watch.h"

#include "model/builds/build_cache.h"

#include <QFileInfo>
#include <sys/inotify.h>
#include <unistd.h>

namespace pairbench {

ForeignWatch::ForeignWatch(const Plan& plan, const SourceBuilds& builds, const Environment& environment) {
    const Result<Repository> checkout =
        builds.empty() ? failure({}) : Repository::open(plan.build.repository, environment);
    QSet<QString> folders;
    for (const auto& [arm, build] : builds) {
        Forbidden& forbidden = m_forbidden[arm];
        if (checkout)
            forbidden.suspects = forbidden.twins.emplace(*checkout, build).suspects();
        for (const QString& path : BuildSlot::holding(build.folder).outsideInputs().overwrittenProducts())
            forbidden.overwritten << path;
        for (const QString& path : forbidden.suspects + forbidden.overwritten)
            folders << path.section('/', 0, -2);
    }
    if (!folders.isEmpty())
        m_events = FileDescriptor(::inotify_init1(IN_NONBLOCK | IN_CLOEXEC));
    for (const QString& folder : folders) {
        watch(folder);
        if (QFileInfo(folder + "/__pycache__").isDir())
            watch(folder + "/__pycache__");
    }
}

void ForeignWatch::watch(const QString& folder) {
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

QString ForeignWatch::firstForeign(const QStringList& paths, Arm arm, const QStringList& meant) {
    Forbidden& forbidden = m_forbidden[arm];
    for (const QString& path : paths) {
        if (forbidden.overwritten.contains(path))
            return path;
        if (!forbidden.suspects.contains(path) ||
            std::ranges::any_of(meant, [&](const QString& shared) { return liesInside(path, shared); }))
            continue;
        if (forbidden.twins->differs(path))
            return path;
        forbidden.suspects.remove(path);
    }
    return {};
}

bool ForeignWatch::isSuspect(const QString& workload, Arm arm, qint64 since, const QStringList& meant) {
    return m_forbidden.contains(arm) && !m_cleared.contains({workload, nameOf(arm)}) &&
           (!firstForeign(openedSince(since), arm, meant).isEmpty() || m_isBlind);
}

std::optional<Text> ForeignWatch::judge(const QString& workload, Arm arm, qint64 since,
                                        const QStringList& meant, const FileTrace& trace) {
    QStringList paths = trace.isWhole ? QStringList() : openedSince(since);
    for (const QString& path : trace.read)
        paths << sourceOf(realPathOf(path));
    paths.sort();
    const QString path = firstForeign(paths, arm, meant);
    if (path.isEmpty()) {
        m_cleared.insert({workload, nameOf(arm)});
        return std::nullopt;
    }
    if (m_forbidden[arm].overwritten.contains(path))
        return Text::tr(
                   "it used %1, which another build has overwritten in a shared folder; have the build write "
                   "only into {build_dir}")
            .with(path);
    return Text::
        tr("it read %1 from your checkout, not its own version of that file, as happens when it imports an "
           "editable install; point it at {build_dir}, for example with PYTHONPATH, or name the file under "
           "“identity” if all arms are to share it")
            .with(path);
}

} // namespace pairbench

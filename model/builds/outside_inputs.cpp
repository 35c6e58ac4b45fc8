#include "model/builds/outside_inputs.h"

#include "model/core/clock.h"
#include "model/core/files.h"
#include "model/core/hashing.h"
#include "model/process/program_search.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace pairbench {

namespace {

const QString absent = QStringLiteral("absent");
const QString present = QStringLiteral("present");
const QString listing = QStringLiteral("listing ");

QString stampTextOf(const QString& path) {
    const std::optional<FileStamp> stamp = stampOf(path);
    return stamp ? QString("%1 %2 %3").arg(stamp->inode).arg(stamp->size).arg(stamp->changedNs) : QString();
}

QString stateOf(const QString& path, bool wasRead) {
    const QFileInfo file(path);
    if (!file.exists())
        return absent;
    if (!wasRead || (!file.isDir() && !file.isFile()))
        return present;
    if (file.isFile())
        return sha256OfFile(path).value_or(present);
    QStringList names =
        QDir(path).entryList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot, QDir::Name);
    names.removeAll("__pycache__");
    return listing + sha256(names.join('/').toUtf8());
}

bool isContent(const QString& state) {
    return state != absent && state != present && !state.startsWith(listing);
}

// The machine's own state, and caches that give for the same input what a compiler would.
QStringList ignoredFolders(const BuildScene& scene) {
    const Environment& environment = scene.environment;
    const QString home = environment.value("HOME");
    const QString cache =
        environment.contains("XDG_CACHE_HOME") ? environment.value("XDG_CACHE_HOME") : home + "/.cache";
    QStringList folders{scene.slot, scene.gitFolder, "/proc",           "/sys",
                        "/dev",     "/run",          home + "/.ccache", home + "/.config/go/telemetry"};
    for (const char* name :
         {"ld.so.cache", "passwd", "group", "hosts", "hostname", "resolv.conf", "machine-id"})
        folders << QString("/etc/") + name;
    for (const char* name : {"ccache", "sccache", "go-build", "pip", "uv"})
        folders << cache + '/' + name;
    for (const char* name : {"CCACHE_DIR", "SCCACHE_DIR", "GOCACHE"})
        folders << environment.value(name);
    folders.removeAll(QString());
    std::ranges::transform(folders, folders.begin(), realPathOf);
    return folders;
}

// A program's reading of its environment cannot be traced, but its text gives it away.
void findVariables(const QString& file, std::set<QString>& names) {
    static const QRegularExpression mention(
        R"((?:\$[{(]?|ENV\{|\bifn?def |(?:env|environ|environ\.get|env::var|env::var_os|env!|Getenv)[(\[]\s*["']|process\.env\.))"
        R"(([A-Za-z]\w*)\b|^([A-Za-z]\w*)\s*[?+]=)",
        QRegularExpression::MultilineOption);
    static const QRegularExpression passing(
        R"(\A(?:PWD|OLDPWD|SHLVL|PATH|TERM|COLUMNS|LINES|TMPDIR|DISPLAY|MAKEFLAGS|SSH_\w+|PAIRBENCH_\w+)\z)");
    const QByteArray text =
        QFileInfo(file).isFile() ? readFile(file, mebibyte).value_or(QByteArray()) : QByteArray();
    if (text.contains('\0'))
        return;
    for (const QRegularExpressionMatch& match : mention.globalMatch(QString::fromLatin1(text))) {
        const QString name = match.captured(match.lastCapturedIndex());
        const bool isOfPreprocessor = match.capturedStart() > 0 && text[match.capturedStart() - 1] == '#';
        if (!name.contains(passing) && !isOfPreprocessor)
            names.insert(name);
    }
}

QString hashOfValues(const QStringList& names, const Environment& environment) {
    QStringList values;
    for (const QString& name : names)
        values << (environment.contains(name) ? '=' + environment.value(name) : QString());
    return sha256(values.join(QChar::Null).toUtf8());
}

QString programFor(const QString& name, const Environment& environment) {
    const Result<QString> found = findProgram(name, "/", "/", environment);
    return found ? realPathOf(*found) : QString();
}

class Learner {
public:
    Learner(const FileTrace& trace, const BuildScene& scene)
        : m_scene(scene), m_ignored(ignoredFolders(scene)) {
        m_inputs = {trace.isWhole && !trace.usedServer, CampaignClock().now()};
        for (const QString& path : trace.written + trace.appended) {
            const QString real = realPathOf(path);
            m_written << real;
            m_writtenIn << real.section('/', 0, -2);
            if (trace.written.contains(path) && isProduct(real))
                m_inputs.products[real] = stateOf(real, true);
        }
        for (const QString& path : trace.probed + trace.read)
            noteInput(path, trace.read.contains(path));
        const QStringList searched = scene.environment.value("PATH").split(':');
        for (const QString& path : trace.executed) {
            if (const QString name = path.section('/', -1);
                searched.contains(path.section('/', 0, -2)) && !isIgnored(realPathOf(path)))
                m_inputs.programs[name] = programFor(name, scene.environment);
        }
        m_inputs.variables = {m_variables.begin(), m_variables.end()};
        m_inputs.variablesSha256 = hashOfValues(m_inputs.variables, scene.environment);
    }

    const OutsideInputs& inputs() const { return m_inputs; }

private:
    bool isIgnored(const QString& real) const {
        return std::ranges::any_of(m_ignored,
                                   [&](const QString& folder) { return liesInside(real, folder); });
    }

    // Package managers keep their books in the home, and every use of them writes there.
    bool isProduct(const QString& real) const {
        static const QRegularExpression books(
            R"(/\.(?:cargo/(?:registry/|git/|\.)|(?:rustup|npm|gradle|ivy2|conan2?|nuget|nv|config)/)|/__pycache__/)");
        return !isIgnored(real) && QFileInfo(real).isFile() && !real.contains(books);
    }

    void noteInput(const QString& path, bool wasRead) {
        const QString real = realPathOf(path);
        if (m_written.contains(real) || real.contains("/__pycache__"))
            return;
        const bool isOwn = liesInside(real, m_ignored.front());
        if (wasRead && (isOwn || (!isIgnored(real) && !real.startsWith("/usr/") &&
                                  !real.startsWith("/opt/") && !real.startsWith("/etc/"))))
            findVariables(real, m_variables);
        if (isIgnored(real) || path.startsWith("/proc/") || path.startsWith("/dev/"))
            return;
        if (const QFileInfo spelled(path); !path.startsWith(m_scene.slot) && spelled.isSymLink())
            m_inputs.links[path] = spelled.symLinkTarget();
        // What else lies in a folder such as /tmp, or above the tree, is none of the build's business.
        const bool isBusyFolder =
            m_writtenIn.contains(real) || liesInside(m_ignored.front(), real) || real == "/";
        const std::optional<FileStamp> stamp = wasRead ? stampOf(real) : std::nullopt;
        if (stamp && static_cast<double>(stamp->changedNs) / 1e9 > m_scene.started)
            m_inputs.isKnown = false; // nobody can tell whether it was read before that change or after
        // As it was spelled, so that a link which leads elsewhere later is noticed.
        OutsideInputs::File& file = m_inputs.files[path.startsWith(m_scene.slot) ? real : path];
        if (wasRead || file.state.isEmpty())
            file = {stateOf(real, wasRead && !isBusyFolder), wasRead ? stampTextOf(real) : QString()};
    }

    const BuildScene& m_scene;
    const QStringList m_ignored; // the slot first
    OutsideInputs m_inputs;
    QSet<QString> m_written;
    QSet<QString> m_writtenIn;
    std::set<QString> m_variables;
};

} // namespace

bool OutsideInputs::areUnchanged(const Environment& environment) const {
    const auto isSameProgram = [&](const auto& program) {
        return programFor(program.first, environment) == program.second;
    };
    const auto isSameFile = [](const auto& entry) {
        const auto& [path, file] = entry;
        return (!file.stamp.isEmpty() && stampTextOf(path) == file.stamp) ||
               stateOf(path, file.state != absent && file.state != present) == file.state;
    };
    const auto isSameLink = [](const auto& link) {
        return QFileInfo(link.first).symLinkTarget() == link.second;
    };
    return hashOfValues(variables, environment) == variablesSha256 &&
           std::ranges::all_of(links, isSameLink) && std::ranges::all_of(programs, isSameProgram) &&
           std::ranges::all_of(files, isSameFile);
}

QString OutsideInputs::sha256() const {
    std::set<QString> hashes;
    for (const auto& [path, file] : files) {
        if (isContent(file.state))
            hashes.insert(file.state);
    }
    return pairbench::sha256(QStringList(hashes.begin(), hashes.end()).join('\n').toLatin1());
}

QStringList OutsideInputs::overwrittenProducts() const {
    QStringList paths;
    for (const auto& [path, hash] : products) {
        if (const QString now = stateOf(path, true); now != hash && now != absent)
            paths << path;
    }
    return paths;
}

OutsideInputs learnOutsideInputs(const FileTrace& trace, const BuildScene& scene) {
    return Learner(trace, scene).inputs();
}

Json toJson(const OutsideInputs& inputs) {
    return {{"known", inputs.isKnown},
            {"learnt", inputs.learnt},
            {"files", arrayOf(inputs.files,
                              [](const auto& file) {
                                  return Json::array({file.first, file.second.state, file.second.stamp});
                              })},
            {"programs", toJsonObject(inputs.programs)},
            {"links", toJsonObject(inputs.links)},
            {"variables", toJsonArray(inputs.variables)},
            {"variables_sha256", inputs.variablesSha256},
            {"products", arrayOf(inputs.products,
                                 [](const auto& file) { return Json::array({file.first, file.second}); })}};
}

OutsideInputs outsideInputsFromJson(const Json& json) {
    try {
        OutsideInputs inputs{
            json.at("known").get<bool>(),  json.at("learnt").get<double>(), {},
            stringMapAt(json, "programs"), stringListAt(json, "variables"), textAt(json, "variables_sha256")};
        inputs.links = stringMapAt(json, "links");
        for (const Json& file : json.at("files"))
            inputs.files[file.at(0).get<QString>()] = {file.at(1).get<QString>(), file.at(2).get<QString>()};
        for (const Json& file : json.at("products"))
            inputs.products[file.at(0).get<QString>()] = file.at(1).get<QString>();
        return inputs;
    } catch (const std::exception&) {
        return {};
    }
}

} // namespace pairbench

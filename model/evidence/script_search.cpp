#include "model/evidence/script_search.h"

#include "model/core/json.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"

#include <QDir>
#include <QRegularExpression>

namespace pairbench {

namespace {

constexpr int deepest = 5;
constexpr qint64 longestScript = mebibyte / 4;

using Pattern = QRegularExpression;

Pattern anyOf(const QString& names) {
    return Pattern("\\A(?:" + names + ")\\z");
}

const Pattern pythons = anyOf(R"(python[\d.t]*|pypy[\d.]*)");
const Pattern shells = anyOf("sh|bash|dash|zsh|ksh");
const Pattern interpreters =
    anyOf(R"(node(?:js)?|deno|bun|ruby|perl|lua(?:jit|[\d.]*)|Rscript|julia|php|tclsh|java|guile|octave)");
const Pattern wrappers = anyOf(
    "env|exec|command|time|timeout|nice|ionice|chrt|taskset|numactl|setarch|stdbuf|nohup|setsid|sudo|flock|"
    "xargs|xvfb-run|perf|valgrind|nsys|ncu|rocprofv?\\d?|mpirun|mpiexec|srun|hyperfine|uv|pdm");
const Pattern packageRunners = anyOf("npm|yarn|pnpm");

// What follows them is looked up somewhere else than here.
const Pattern gateways = anyOf("docker|podman|toolbox|distrobox|apptainer|singularity|ssh|conda|mamba|"
                               "micromamba|poetry|pixi|pipenv|hatch");
const Pattern scriptNames =
    anyOf(R"(.+\.(?:py|sh|bash|zsh|[mc]?[jt]s|rb|pl|lua|R|jl|php|tcl|jar|awk|exs|wasm))");

bool isOfSystem(const QString& program) {
    static const Pattern folders(R"(\A/(?:usr/)?s?bin/)");
    return program.contains(folders);
}

// `go test` and `cargo bench` compile before they run, so their sources are the build. Every record lists
// them, so of a large project only those nearest to its top are taken.
QStringList projectSources(const QString& tool, QString folder) {
    constexpr qsizetype mostFiles = 500;
    constexpr qsizetype mostFolders = 2000;
    const QStringList kinds =
        tool == "go" ? QStringList{"go.mod", "*.go", "*.s"} : QStringList{"Cargo.toml", "*.rs"};
    while (!folder.isEmpty() && !QFileInfo::exists(folder + '/' + kinds.front()))
        folder = folder.section('/', 0, -2);
    QStringList files;
    QStringList folders = folder.isEmpty() ? QStringList() : QStringList{folder};
    for (qsizetype next = 0; next < std::min(folders.size(), mostFolders) && files.size() < mostFiles;
         ++next) {
        for (const QFileInfo& entry :
             QDir(folders[next])
                 .entryInfoList(kinds,
                                QDir::Files | QDir::AllDirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
            if (entry.fileName() != "target" && entry.fileName() != "vendor")
                (entry.isDir() ? folders : files) << entry.filePath();
        }
    }
    return files.mid(0, mostFiles);
}

class Search {
public:
    Search(const WrittenCommand& command, PythonSearch& python) : m_command(command), m_python(python) {}

    /// Where the words before have left a command.
    struct Place {
        QString folder;
        Environment environment;
        int depth = 0;
        bool isElsewhere = false;
    };

    void readCommand(const QStringList& words, Place place, qsizetype wrapperWords = 0) {
        static const Pattern assignment(R"(\A\w+=)");
        bool mayBeProgram = true;
        for (qsizetype index = 0; index < words.size(); ++index) {
            const QString& word = words[index];
            const QString name = word.section('/', -1);
            if (word.contains(assignment) && !word.contains('$'))
                place.environment.set(word.section('=', 0, 0), word.section('=', 1));
            if (word == "-o" || word == "--output")
                m_written << fileIn(place, words.value(++index));
            if (word.startsWith('-') || word.contains(assignment))
                continue;
            mayBeProgram = mayBeProgram || index == wrapperWords;

            if (mayBeProgram && name.contains(packageRunners))
                return readPackageScript(words.mid(index + 1), place);
            if (mayBeProgram && (name == "go" || name == "cargo")) {
                for (const QString& file : projectSources(name, place.folder))
                    note(file);
            }
            place.isElsewhere = place.isElsewhere || (mayBeProgram && name.contains(gateways));
            if (mayBeProgram && (name == "uv" || name == "pdm"))
                place.environment.set("PATH", place.folder + "/.venv/bin:" + place.environment.value("PATH"));
            const Result<QString> program =
                mayBeProgram ? findProgram(word, place.depth == 0 ? m_command.planFolder : place.folder,
                                           place.folder, place.environment)
                             : failure({});
            if (mayBeProgram &&
                (name.contains(pythons) || name.contains(shells) || name.contains(interpreters)))
                return readInterpreter(name, program.value_or(QString()), words.mid(index + 1), place);
            if (program && !isOfSystem(*program) && (word.contains('/') || !place.isElsewhere))
                readFileAsRun(*program, place);
            else if (!program && name.contains(scriptNames))
                readFileAsRun(fileIn(place, word), place);
            if (program && !name.contains(wrappers) && !name.contains(gateways) &&
                (index == 0 || word.contains('/')))
                mayBeProgram = index < wrapperWords || !interpreterLineOf(*program).isEmpty();
        }
    }

    Scripts scripts() {
        m_found.files.removeIf([this](const QString& file) { return m_written.contains(file); });
        return m_found;
    }

private:
    static QString fileIn(const Place& place, const QString& word) {
        return QDir::cleanPath(QDir(place.folder).absoluteFilePath(word));
    }

    bool note(const QString& file) {
        const bool isNew = stampOf(file) && !m_found.files.contains(file);
        if (isNew)
            m_found.files << file;
        return isNew;
    }

    static QString textOf(const QString& file) {
        return QString::fromUtf8(readFile(file, longestScript).value_or(QByteArray()));
    }

    void readFileAsRun(const QString& file, Place place) {
        if (m_found.files.contains(file) || !stampOf(file) || ++place.depth > deepest)
            return;
        QStringList words = QString::fromUtf8(interpreterLineOf(file)).split(' ', Qt::SkipEmptyParts);
        if (words.isEmpty() && file.endsWith(".py"))
            words << "python3";
        if (!words.isEmpty())
            readCommand(words << file, place);
        note(file);
    }

    void readPackageScript(const QStringList& arguments, Place place) {
        const QString file = fileIn(place, "package.json");
        if (++place.depth > deepest)
            return;
        note(file);
        const Json package = parseJson(textOf(file).toUtf8()).value_or(Json());
        for (const QString& name : arguments)
            readShell(plainText(memberOf(memberOf(package, "scripts"), name.toUtf8().constData())),
                      place.folder, place);
    }

    void readInterpreter(const QString& name, const QString& program, const QStringList& arguments,
                         Place place) {
        static const Pattern inlineCode(R"(\A-[a-zA-Z]{0,3}c\z)");
        static const Pattern bundlersOutput(
            R"((?:(?:\A|/)(?:out\w*|dist|bundle)\b|\.min\b).*\.(?:[mc]?js|wasm)\z)");
        const bool isPython = name.contains(pythons);
        const bool isShell = name.contains(shells);
        QString code;
        QString script;
        for (qsizetype index = 0; index < arguments.size() && code.isEmpty() && script.isEmpty(); ++index) {
            const QString& word = arguments[index];
            if ((isPython || isShell) ? word.contains(inlineCode) : word == "-e")
                code = arguments.value(index + 1, " ");
            else if (isPython && word == "-m")
                code = "import " + arguments.value(index + 1);
            else if (stampOf(fileIn(place, word)))
                script = fileIn(place, word);
        }
        if ((!script.isEmpty() && !note(script)) || ++place.depth > deepest)
            return;
        const QString scriptFolder = script.isEmpty() ? place.folder : script.section('/', 0, -2);
        if (isShell)
            readShell(script.isEmpty() ? code : textOf(script), scriptFolder, place);
        if (isPython) {
            const QStringList path = program.isEmpty() || place.isElsewhere
                                         ? QStringList()
                                         : m_python.importPathOf(program, place.folder, place.environment);
            m_found.importPath = m_found.importPath.isEmpty() ? path : m_found.importPath;
            m_found.files << findLocalImports(script.isEmpty() ? code : textOf(script),
                                              QStringList{scriptFolder} + path);
        }
        // As in `python -m pytest bench.py`.
        for (qsizetype index = 0; index < arguments.size(); ++index) {
            if (arguments[index].contains(scriptNames) && !arguments[index].contains(bundlersOutput) &&
                arguments.value(index - 1) != "-o" && arguments.value(index - 1) != "--output")
                note(fileIn(place, arguments[index]));
        }
    }

    static bool startsProgram(const QString& word, const Place& place) {
        return word.contains('=') || word.contains(wrappers) ||
               findProgram(word, place.folder, place.folder, place.environment);
    }

    // No shell's grammar, only enough of it to find the plain commands.
    void readShell(QString text, const QString& scriptFolder, Place place) {
        static const Pattern ownFolder(
            R"re("?\$\(dirname (?:-- )?"?\$\{?(?:0|BASH_SOURCE(?:\[0\])?)\}?"?\)"?)re");
        static const Pattern noise(
            R"((?<!\S)#.*|\\\n|(?<![\w./-])(?:if|then|else|elif|do|while|until|export|!)(?=\s))");
        static const Pattern redirection(R"(>>?\s*["']?([^\s"';&|<>]+)["']?)");
        static const Pattern border(R"([;&|()`<>\n])");
        text.replace(ownFolder, "@HERE@").replace(noise, " ");
        for (const QRegularExpressionMatch& target : redirection.globalMatch(text))
            m_written << fileIn(place, target.captured(1));
        for (const QString& line : text.remove(redirection).split(border, Qt::SkipEmptyParts)) {
            QStringList words = splitShellWords(line).value_or(line.simplified().remove('"').split(' '));
            words.replaceInStrings("@HERE@", scriptFolder);
            const bool sources = words.value(0) == "." || words.value(0) == "source";
            if (words.value(0) == "cd")
                place.folder = fileIn(place, words.value(1));
            else if (sources && words.value(1).endsWith("bin/activate"))
                place.environment.set("PATH", fileIn(place, words[1]).section('/', 0, -2) + ':' +
                                                  place.environment.value("PATH"));
            else if (sources)
                readInterpreter("sh", {}, words.mid(1, 1), place);
            else if (!words.isEmpty() && startsProgram(words.front(), place))
                readCommand(words, place);
        }
    }

    const WrittenCommand& m_command;
    PythonSearch& m_python;
    Scripts m_found;
    QStringList m_written;
};

} // namespace

Scripts findScripts(const WrittenCommand& command, const Environment& environment, PythonSearch& python) {
    Search search(command, python);

    search.readCommand(command.words, {command.workingDirectory, environment}, command.wrapperWords);
    return search.scripts();
}

} // namespace pairbench

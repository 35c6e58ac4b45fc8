#include "model/evidence/python.h"

#include "model/core/hashing.h"
#include "model/process/tool.h"

#include <QDateTime>
#include <QDir>
#include <QRegularExpression>

namespace pairbench {

namespace {

constexpr qsizetype mostImports = 200;
constexpr qsizetype mostFilesInPackage = 2000;

// Without the launchers and the compiled files, which differ from one environment to the next.
QString fingerprintOf(const QString& distribution) {
    QByteArrayList lines = readFile(distribution + "/RECORD").value_or(QByteArray()).split('\n');
    lines.removeIf([](const QByteArray& line) {
        return line.isEmpty() || line.startsWith("../") || line.contains(".pyc,") ||
               line.contains(".dist-info/");
    });
    std::ranges::sort(lines);
    return lines.isEmpty() ? QString() : " (" + sha256(lines.join('\n')).left(8) + ')';
}

bool holdsInstalled(const QString& folder) {
    static const QRegularExpression installed(
        R"(/(?:site|dist)-packages\z|/lib(?:64)?/(?:python|pypy)[\d.t]*(?:/lib-dynload|\.zip)?\z)");
    return folder.contains(installed);
}

} // namespace

QStringList PythonSearch::importPathOf(const QString& interpreter, const QString& folder,
                                       const Environment& environment) {
    const QStringList question{interpreter, folder, environment.value("PYTHONPATH"),
                               environment.value("PYTHONHOME"), environment.value("PATH")};
    if (!m_paths.contains(question)) {
        const Result<QByteArray> answer = askTool(
            {{interpreter, "-B", "-c", "import sys; print('\\n'.join(sys.path))"}, folder, environment, 60});
        m_paths[question] =
            QString::fromUtf8(answer.value_or(QByteArray())).split('\n').filter(QRegularExpression("\\A/"));
    }
    return m_paths[question];
}

std::map<QString, QString> PythonSearch::packagesIn(const QStringList& importPath) {
    static const QRegularExpression distribution(R"(\A([^-]+)-([^-]+).*\.(?:dist|egg)-info\z)");
    std::map<QString, QString> all;
    for (const QString& folder : importPath) {
        // Installing or removing a package changes the folder's time.
        const qint64 changed = QFileInfo(folder).lastModified().toMSecsSinceEpoch();
        auto& [read, packages] = m_packages[folder];
        if (std::exchange(read, changed) != changed) {
            packages.clear();
            for (const QString& name : QDir(folder).entryList({"*-info"}, QDir::AllEntries)) {
                if (const QRegularExpressionMatch match = distribution.match(name); match.hasMatch())
                    packages[match.captured(1).toLower()] =
                        match.captured(2) + fingerprintOf(folder + '/' + name);
            }
        }
        all.insert(packages.begin(), packages.end()); // the first folder wins
    }
    return all;
}

QStringList findLocalImports(const QString& code, const QStringList& importPath) {
    static const QRegularExpression statement(R"((?:^|;)\s*(?:from\s+(\w+)|import\s+([\w., ]+)))",
                                              QRegularExpression::MultilineOption);
    QStringList folders = importPath;
    folders.removeIf(holdsInstalled);
    QStringList found;
    QStringList texts{code};
    const auto follow = [&](const QString& module) {
        for (const QString& folder : folders) {
            const QString base = folder + '/' + module;
            const bool isPackage = stampOf(base + "/__init__.py").has_value();
            if (!isPackage && !stampOf(base + ".py"))
                continue;
            const QString entry = isPackage ? base + "/__init__.py" : base + ".py";
            const QString whole =
                isPackage && filesUnder(base).size() <= mostFilesInPackage ? base + "/**/*.py" : entry;
            if (!found.contains(whole)) {
                found << whole;
                texts << QString::fromUtf8(readFile(entry, mebibyte).value_or(QByteArray()));
            }
            return;
        }
    };
    QSet<QString> seen;
    while (!texts.isEmpty() && found.size() < mostImports) {
        for (const QRegularExpressionMatch& match : statement.globalMatch(texts.takeFirst())) {
            for (const QString& item : match.captured(match.lastCapturedIndex()).split(',')) {
                if (const QString module = item.trimmed().section(' ', 0, 0).section('.', 0, 0);
                    !module.isEmpty() && !seen.contains(module)) {
                    seen << module;
                    follow(module);
                }
            }
        }
    }
    return found;
}

} // namespace pairbench

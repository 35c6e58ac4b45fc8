#include "model/builds/build_key.h"

#include "model/core/hashing.h"
#include "model/process/program_search.h"

#include <QRegularExpressionMatch>

namespace pairbench {

namespace {

bool steersBuilds(const QString& name) {
    static const QRegularExpression steering(
        R"(\A(CC|CXX|FC|LD|AR|CUDACXX|HIPCXX|CPATH|LIBRARY_PATH|PKG_CONFIG_PATH|RUSTUP_TOOLCHAIN|GOARCH|GOAMD64|CUDAARCHS)"
        R"(|(CUDA|ROCM|HIP)_(HOME|PATH)|CMAKE_(?!BUILD_PARALLEL)\w+|CARGO_(PROFILE|TARGET|BUILD)_\w+|(?!MAKE|MFLAGS)\w*FLAGS)\z)");
    return name.contains(steering);
}

QStringList variablesNamedIn(const QStringList& command) {
    static const QRegularExpression reference(R"(\$[{(]?(?!PWD\b)(\w+))");
    QStringList names;
    for (const QRegularExpressionMatch& match : reference.globalMatch(command.join(' ')))
        names << match.captured(1);
    return names;
}

// A command such as `make` may call any of them.
Json installedTools(const BuildRecipe& recipe) {
    Json tools = Json::object();
    for (const char* name : {"cc", "c++", "gcc", "g++", "clang", "clang++", "ld", "nvcc", "hipcc", "icpx",
                             "rustc", "go", "gfortran"}) {
        if (const Result<QString> path = findProgram(name, "/", "/", recipe.environment)) {
            const QFileInfo file(QFileInfo(*path).canonicalFilePath());
            tools[name] = Json::array({file.filePath(), file.size(), file.lastModified().toSecsSinceEpoch()});
        }
    }
    return tools;
}

} // namespace

QString buildKey(const QString& treeHash, const QString& patchSha256, const BuildRecipe& recipe,
                 const ArmSource& source, const QStringList& keep, const Json& toolchain) {
    Json parts =
        Json::array({treeHash, patchSha256, toJsonArray(source.command), toJsonObject(source.environment),
                     toJsonArray(keep), toolchain, installedTools(recipe)});
    const QStringList named = variablesNamedIn(source.command);
    for (const QByteArray& entry : recipe.environment.entries()) {
        const QString variable = QString::fromUtf8(entry);
        if (const QString name = variable.section('=', 0, 0); steersBuilds(name) || named.contains(name))
            parts.push_back(variable);
    }
    return sha256(toJsonLine(parts));
}

} // namespace pairbench

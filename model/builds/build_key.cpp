#include "model/builds/build_key.h"
#include "model/core/hashing.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace pairbench {

namespace {

bool steersBuilds(const QString& name) {
    static const QRegularExpression steering(
        R"(\A(CC|CXX|FC|LD|AR|CUDACXX|HIPCXX|CPATH|LIBRARY_PATH|PKG_CONFIG_PATH|RUSTUP_TOOLCHAIN|GOARCH|GOAMD64|CUDAARCHS)"
        R"(|(CUDA|ROCM|HIP)_(HOME|PATH)|CMAKE_(?!BUILD_PARALLEL)\w+|CARGO_(PROFILE|TARGET|BUILD)_\w+|(?!MAKE|M)\w*FLAGS)\z)");
    return name.contains(steering);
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
    for (const QByteArray& entry : recipe.environment.entries()) {
        if (const QString variable = QString::fromUtf8(entry); steersBuilds(variable.section('=', 0, 0)))
            parts.push_back(variable);
    }
    // A script or a toolchain file outside the tree is part of the command.
    for (const QString& word : source.command) {
        for (const QString& path :
             QStringList{word, word.section('=', 1)} + splitShellWords(word).value_or(word.split(' '))) {
            if (path.startsWith('/') && QFileInfo(path).isFile())
                parts.push_back(sha256OfFile(path).value_or(QString()));
        }
    }
    return sha256(toJsonLine(parts));
}

} // namespace pairbench

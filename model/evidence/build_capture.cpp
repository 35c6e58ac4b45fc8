#include "model/evidence/build_capture.h"

#include "model/evidence/identity.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include "model/process/tool.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace pairbench {
namespace {

Json buildEnvironment(const Environment& environment) {
    static const QStringList names{
        "CC", "CXX", "CFLAGS", "CXXFLAGS", "RUSTFLAGS", "CARGO_ENCODED_RUSTFLAGS", "RUSTUP_TOOLCHAIN"};
    Json variables = Json::object();
    for (const QByteArray& entry : environment.entries()) {
        const QString name = QString::fromUtf8(entry).section('=', 0, 0);
        if (names.contains(name) || name.startsWith("CARGO_PROFILE_"))
            variables[name.toStdString()] = environment.value(name);
    }
    return variables;
}

bool buildsRust(const BuildRecipe& recipe) {
    return QStringList{"cargo", "rustc"}.contains(QFileInfo(recipe.command.front()).fileName()) ||
           QFileInfo::exists(recipe.folder + "/Cargo.toml") ||
           (!recipe.nativeFolder.isEmpty() &&
            QFileInfo(recipe.nativeFolder + '/' + recipe.bundledCompiler).isFile());
}

// Best first.
std::vector<QStringList> versionCommands(const BuildRecipe& recipe) {
    static const QRegularExpression compilerName(
        R"((^|-)(cc|c\+\+|gcc|g\+\+|clang|clang\+\+|nvcc|hipcc|icpx)(-[\d.]+)?$)");
    std::vector<QStringList> commands;
    if (buildsRust(recipe))
        commands.push_back({"rustc", "-Vv"});
    if (QFileInfo(recipe.compiler).isExecutable() && !QFileInfo(recipe.compiler).fileName().contains(".so"))
        commands.push_back({recipe.compiler, "--version"});
    if (QFileInfo(recipe.command.front()).fileName().contains(compilerName))
        commands.push_back({recipe.command.front(), "--version"});
    for (const QString& compiler :
         {recipe.environment.value("CXX"), recipe.environment.value("CC"), QString("c++"), QString("cc")}) {
        if (const QStringList words = splitShellWords(compiler).value_or(QStringList()); !words.isEmpty())
            commands.push_back(words + QStringList{"--version"});
    }
    return commands;
}

} // namespace

QString bundledCompilerOf(const std::map<QString, QString>& nativeHashes, const QString& library) {
    return nativeHashes.contains(library) ? nativeHashes.at(library) : QString();
}

Result<BuildInputs> readBuildInputs(const BuildRecipe& recipe) {
    Result<SourceTree> source = readSourceTree(recipe.folder, recipe.environment);
    PAIRBENCH_TRY(source);
    BuildInputs inputs{std::move(*source)};
    BuildIdentifier identifier;
    if (!recipe.nativeFolder.isEmpty()) {
        const auto hashes = identifier.hashLibrariesIn(recipe.nativeFolder);
        PAIRBENCH_TRY(hashes);
        inputs.nativeHashes = *hashes;
    }
    if (!recipe.compiler.isEmpty()) {
        const Result<QString> digest = identifier.hashOf(recipe.compiler);
        PAIRBENCH_TRY(digest);
        inputs.compilerSha256 = *digest;
    } else {
        inputs.compilerSha256 = bundledCompilerOf(inputs.nativeHashes, recipe.bundledCompiler);
    }
    return inputs;
}

Result<Json> describeToolchain(const BuildRecipe& recipe) {
    Environment environment = recipe.environment;
    environment.set("LC_ALL", "C"); // two people with one compiler must get one identity
    const bool isChosen = !recipe.toolchainCommand.isEmpty();
    for (const QStringList& command :
         isChosen ? std::vector{recipe.toolchainCommand} : versionCommands(recipe)) {
        const Result<QByteArray> answer = askTool({command, recipe.folder, environment, 60});
        const QString version = QString::fromUtf8(answer.value_or(QByteArray())).trimmed();
        if (isChosen && version.isEmpty())
            return failure(answer ? Text::tr("%1 printed no version").with(command.front())
                                  : answer.error().message);
        if (version.isEmpty())
            continue;
        Json toolchain{{"toolchain_identity", version}};
        if (QFileInfo(command.front()).fileName() == "rustc")
            toolchain["rustc_identity"] = version;
        return toolchain;
    }
    return Json::object();
}

QString hashOfToolchain(const BuildRecipe& recipe) {
    for (const QStringList& command :
         recipe.toolchainCommand.isEmpty() ? versionCommands(recipe) : std::vector{recipe.toolchainCommand}) {
        if (const Result<QString> program =
                findProgram(command.front(), recipe.folder, recipe.folder, recipe.environment))
            return sha256OfFile(*program).value_or(QString());
    }
    return {};
}

Result<Json> captureIdentity(const BuildRecipe& recipe, const BuildInputs& before, const Json& toolchain) {
    const Result<BuildInputs> after = readBuildInputs(recipe);
    PAIRBENCH_TRY(after);
    if (after->source.revision != before.source.revision)
        return failure(Text::tr("the source changed during the build: another commit was checked out"));
    if (const QStringList changed = after->source.filesChangedSince(before.source); !changed.isEmpty())
        return failure(Text::tr("the source changed during the build (%1); if the build writes these files, "
                                "have git ignore them")
                           .with(excerpt(changed.join(", "), 300)));
    if (after->nativeHashes != before.nativeHashes || after->compilerSha256 != before.compilerSha256)
        return failure(Text::tr("the native libraries or the compiler changed during the build"));
    const Result<QString> binary = sha256OfFile(recipe.binary);
    PAIRBENCH_TRY(binary);

    return identityOf(recipe, before, toolchain, *binary);
}

Json identityOf(const BuildRecipe& recipe, const BuildInputs& inputs, const Json& toolchain,
                const QString& binarySha256) {
    Json identity{{"source_revision", inputs.source.revision},
                  {"source_tree_sha256", inputs.source.sha256()},
                  {"binary_sha256", orNull(binarySha256)},
                  {"native_hashes", toJsonObject(inputs.nativeHashes)},
                  {"compiler_sha256", orNull(inputs.compilerSha256)}};
    identity.update(toolchain);
    identity["build_environment"] = buildEnvironment(recipe.environment);
    identity["build_command"] = toJsonArray(recipe.command);
    return identity;
}

} // namespace pairbench

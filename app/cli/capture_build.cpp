#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/core/files.h"
#include "model/evidence/build_capture.h"
#include "model/plan/secrets.h"
#include "model/plan/shell_words.h"
#include "model/process/program_search.h"
#include "model/scripts/conventions.h"

#include <QDir>
#include <QProcess>
#include <unistd.h>

namespace pairbench {
namespace {

struct CaptureBuildFlags {
    QString binary;
    QString native;
    QString compiler;
    QString toolchain;
    QString output;
    QStringList command;
};

QString absolute(const QString& path) {
    return path.isEmpty() ? path : QDir::current().absoluteFilePath(path);
}

Result<BuildRecipe> recipeOf(const CaptureBuildFlags& flags, const Environment& environment) {
    const QString here = QDir::currentPath();
    if (flags.command.isEmpty())
        return failure(Text::tr("give the build's command after --, such as: -- cmake --build build"));
    if (const QFileInfo output(flags.output); output.exists() || output.isSymLink())
        return failure(
            Text::tr("this file exists, and an identity is never overwritten; choose another name"),
            flags.output);
    PAIRBENCH_TRY(findProgram(flags.command.front(), here, here, environment));
    const Result<QStringList> toolchain = splitShellWords(flags.toolchain);
    PAIRBENCH_TRY(toolchain);
    const QString compiler =
        flags.compiler.isEmpty() || QFileInfo::exists(flags.compiler)
            ? absolute(flags.compiler)
            : findProgram(flags.compiler, here, here, environment).value_or(absolute(flags.compiler));
    PAIRBENCH_TRY(makeFolder(QFileInfo(absolute(flags.output)).path()));
    return BuildRecipe{flags.command,          here,     environment, absolute(flags.binary),
                       absolute(flags.native), compiler, *toolchain,  scriptsCompilerLibrary};
}

Result<void> build(const QStringList& command, bool keepOutputClean) {
    QProcess process;
    process.setProcessChannelMode(QProcess::ForwardedChannels);
    process.setInputChannelMode(QProcess::ForwardedInputChannel);
    if (keepOutputClean)
        process.setChildProcessModifier([] { ::dup2(STDERR_FILENO, STDOUT_FILENO); });
    process.start(command.front(), command.mid(1));
    if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit)
        return failure(
            Text::tr("the build failed (%1), so no identity was written").with(process.errorString()));
    if (process.exitCode() != 0)
        return failure(
            Text::tr("the build failed with code %1, so no identity was written").with(process.exitCode()));
    return {};
}

int captureBuild(const CaptureBuildFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const Result<BuildRecipe> recipe = recipeOf(flags, workbench.environment);
    const Result<BuildInputs> before = recipe ? readBuildInputs(*recipe) : std::unexpected(recipe.error());
    const Result<Json> toolchain = before ? describeToolchain(*recipe) : std::unexpected(before.error());
    if (!toolchain)
        return refuse({toolchain.error()}, arguments.json);

    const Result<void> built = build(flags.command, arguments.json);
    Result<Json> identity =
        built ? captureIdentity(*recipe, *before, *toolchain) : std::unexpected(built.error());
    if (identity)
        identity = Secrets(Node::list(flags.command), {}, recipe->environment.entries()).maskJson(*identity);
    const Result<void> written =
        identity ? createFile(flags.output, toJsonDocument(*identity)) : std::unexpected(identity.error());
    if (!written)
        return refuse({written.error()}, arguments.json, exitCode::rejected);

    if (before->compilerSha256.isEmpty())
        printWarning(Text::tr("a manifest needs compiler_sha256, which is empty here; give --compiler FILE"));
    if (toolchain->empty())
        printWarning(Text::tr(
            "a manifest needs the toolchain's version, and none was found; give --toolchain COMMAND"));
    if (arguments.json)
        printJson(*identity);
    else
        print(Text::tr("The build's identity is in %1").with(flags.output).translated());
    return exitCode::passed;
}

} // namespace

void declareCaptureBuild(CommandLine& line) {
    const auto flags = std::make_shared<CaptureBuildFlags>();
    line.addWithCommand("capture-build", withFlags(flags, captureBuild), flags->command,
                        Text::tr("Build, and record the build's identity for a manifest"))
        .value("--binary", "FILE", flags->binary, Text::tr("The program that the build makes"))
        .required()
        .value("--output,-o", "FILE", flags->output,
               Text::tr("Where to write the identity; it must not exist"))
        .required()
        .value("--native", "DIR", flags->native,
               Text::tr("The folder of native libraries that the program runs with"))
        .value("--compiler", "FILE", flags->compiler,
               Text::tr("The compiler to hash (default: libloomc.so in the native folder)"))
        .value("--toolchain", "COMMAND", flags->toolchain,
               Text::tr("A command that prints the toolchain's version, such as 'nvcc --version'"));
}

} // namespace pairbench

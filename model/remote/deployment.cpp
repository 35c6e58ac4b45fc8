#include "model/remote/deployment.h"

#include "model/remote/order.h"
#include "model/remote/ssh_connection.h"

#include <QDir>
#include <QSysInfo>

namespace pairbench {

namespace {

constexpr double longestCopySeconds = 1800;

Result<QByteArray> packed(const QString& archive, const Environment& environment) {
    if (!QFileInfo(archive).isDir())
        return readFile(archive);
    // By its list of files, since the user may have put others beside them. One level is stripped over there.
    return askTool(
        {{"tar", "-czf", "-", "--no-recursion", "-T", "share/doc/pairbench/FILES"}, archive, environment});
}

} // namespace

Result<QString> findArchive(const Workbench& workbench) {
    QString prefix = workbench.program().section('/', 0, -3);
    const QString name = "pairbench-" PAIRBENCH_VERSION "-linux-" +
                         QSysInfo::buildCpuArchitecture().replace("arm64", "aarch64") + ".tar.gz";
    if (const QString chosen = workbench.environment.value("PAIRBENCH_ARCHIVE"); !chosen.isEmpty())
        return QFileInfo(chosen).absoluteFilePath();
    if (QFileInfo::exists(prefix + "/share/doc/pairbench/FILES"))
        return prefix;
    for (const QString& folder : {QString(prefix + "/packages"), workbench.cacheFolder}) {
        if (QFileInfo::exists(folder + '/' + name))
            return folder + '/' + name;
    }
    return failure(
        Text::tr("there is no archive to copy; make %1 with packaging/portable/archive.sh, and put it in %2")
            .with(name, workbench.cacheFolder));
}

Text deploymentQuestion(const QString& host) {
    return Text::
        tr("Copy this version of Pairbench to %1? It goes into ~/.cache/pairbench there, and needs no root.")
            .with(host);
}

Result<QString> deploy(const QString& host, const Workbench& workbench) {
    const Result<QString> archive = findArchive(workbench);
    PAIRBENCH_TRY(archive);
    // It takes its place only once it is whole and has started there.
    const QStringList script{
        "set -e",
        "folder=\"" + deployedFolder() + '"',
        "cache=${folder%/*}",
        R"(mkdir -p "$cache")",
        R"sh(work=$(mktemp -d "$cache/new-XXXXXX"))sh",
        R"(trap 'rm -rf "$work"' EXIT)",
        "trap 'exit 1' HUP PIPE TERM",
        R"(mkdir "$work/new")",
        R"(tar -xzof - -C "$work/new" --strip-components=1)",
        R"sh(found=$("$work/new/bin/pairbench" describe program))sh",
        R"([ "$found" = "$1" ] || { echo "the archive holds $found, not $1" >&2; exit 1; })",
        R"(if [ -e "$folder" ]; then mv "$folder" "$work/old"; fi)",
        R"(mv "$work/new" "$folder")",
        R"(echo; echo "$folder")"};
    Result<ToolCall> call = sshCall(host, script.join("; "), {programName()}, workbench.environment);
    PAIRBENCH_TRY(call);
    const Result<QByteArray> bytes = packed(*archive, workbench.environment);
    PAIRBENCH_TRY(bytes);
    call->input = *bytes;
    call->timeoutSeconds = longestCopySeconds;
    const Result<QByteArray> printed = askTool(*call);
    if (!printed)
        return failure(Text::tr("nothing was copied to %1: %2").with(host, printed.error().message),
                       *archive);
    return QString::fromUtf8(*printed).trimmed().section('\n', -1);
}

} // namespace pairbench

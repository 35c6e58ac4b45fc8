#include "app/cli/compat/kernels/provenance.h"

#include "model/core/files.h"
#include "model/formats/json_scan.h"
#include "model/process/tool.h"

#include <QDir>

namespace pairbench {
namespace {

const QStringList referencePackages{"torch", "deep_gemm", "flashinfer", "flash_attn"};
const QString kernelsPackage = QStringLiteral("tirx_kernels");

class Git {
public:
    explicit Git(const Environment& environment) : m_environment(environment) {}

    QString rootOf(const QString& folder) const { return ask(folder, {"rev-parse", "--show-toplevel"}); }

    /// A tree's hash survives the rebase or squash that rewrites its commit.
    QString treeOf(const QString& root, const QString& path) const {
        return ask(root, {"rev-parse", "HEAD:" + path});
    }

    QString labelOf(const QString& root) const {
        const QString commit = ask(root, {"rev-parse", "--short=8", "HEAD"});
        return commit.isEmpty() || ask(root, {"status", "--porcelain"}).isEmpty() ? commit
                                                                                  : commit + "-dirty";
    }

private:
    QString ask(const QString& folder, const QStringList& words) const {
        if (folder.isEmpty())
            return {};
        const ToolCall call{QStringList{"git", "--no-optional-locks"} + words, folder, m_environment};
        return QString::fromUtf8(askTool(call).value_or(QByteArray())).trimmed();
    }

    const Environment& m_environment;
};

Result<Json> askPython(const QString& folder, const QString& python, const Environment& environment) {
    QFile script(":/scripts/python_packages.py");
    script.open(QIODevice::ReadOnly);
    const Result<QByteArray> printed =
        askTool({QStringList{python, "-B", "-c", QString::fromUtf8(script.readAll()), kernelsPackage} +
                     referencePackages,
                 folder, environment, 300});
    PAIRBENCH_TRY(printed);
    const std::vector<QByteArrayView> objects = findJsonObjects(*printed);
    const Json answer = objects.empty() ? Json() : parseJson(objects.back()).value_or(Json());
    if (!memberOf(answer, "packages").is_object())
        return failure(Text::tr("%1 printed no answer").with(python));
    return answer["packages"];
}

Json withCheckout(Json package, const Git& git) {
    if (!package.is_object())
        return {{"installed", false}};
    for (const char* place : {"source_dir", "folder"}) {
        const QString root = git.rootOf(plainText(memberOf(package, place)));
        if (const QString label = git.labelOf(root); !label.isEmpty())
            package.update({{"git_dir", root}, {"git_sha", label}});
    }
    package.erase("folder");
    return package;
}

} // namespace

Json collectProvenance(const QString& folder, const QString& python, const Environment& environment,
                       Problems& warnings) {
    const Result<Json> answer = askPython(folder, python, environment);
    if (!answer)
        warnings.push_back(
            {Text::tr("the Python packages are not recorded: %1").with(answer.error().message)});
    const Json packages = answer.value_or(Json());
    const Git git(environment);
    const QString tir = git.rootOf(folder);
    const QString kernels = git.rootOf(plainText(memberOf(memberOf(packages, kernelsPackage), "folder")));
    const QString sibling = QDir::cleanPath(tir + "/../tirx-bench-ci");
    const QString benchCi = !tir.isEmpty() && QFileInfo::exists(sibling + "/.git") ? sibling : QString();

    Json provenance{{"git",
                     {{"tir", orNull(git.labelOf(tir))},
                      {"tirx-kernels", orNull(git.labelOf(kernels))},
                      {"tirx-bench-ci", orNull(git.labelOf(benchCi))}}},
                    {"kernel_tree",
                     {{"tir:python/tvm/tirx", orNull(git.treeOf(tir, "python/tvm/tirx"))},
                      {"tirx-kernels:tirx_kernels", orNull(git.treeOf(kernels, kernelsPackage))}}},
                    {"baselines", Json::object()}};
    for (const QString& name : answer ? referencePackages : QStringList())
        provenance["baselines"][name.toStdString()] = withCheckout(memberOf(packages, name), git);
    return provenance;
}

} // namespace pairbench

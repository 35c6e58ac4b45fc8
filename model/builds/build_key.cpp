#include "model/builds/build_key.h"

#include "model/core/files.h"
#include "model/core/hashing.h"
#include "model/devices/discovery.h"

#include <QRegularExpressionMatch>

namespace pairbench {

namespace {

bool steersBuilds(const QString& name) {
    static const QRegularExpression steering(
        R"(\A(CC|CXX|FC|LD|AR|CUDACXX|HIPCXX|CPATH|LIBRARY_PATH|PKG_CONFIG_PATH|RUSTUP_TOOLCHAIN|GOARCH|GOAMD64|CUDAARCHS)"
        R"(|LD_LIBRARY_PATH|LD_PRELOAD|C(PLUS)?_INCLUDE_PATH|PYTHONPATH|CLASSPATH|JAVA_HOME|VIRTUAL_ENV|CONDA_PREFIX|\w+_ROOT)"
        R"(|CPP|AS|(LD|LOAD)?LIBE?S|TARGET_(ARCH|MACH)|RUSTC(_\w+)?|GO(OS|ARM\w*|EXPERIMENT)|CGO_\w+|NODE_(ENV|OPTIONS|PATH))"
        R"(|PYTHONOPTIMIZE|\w+_ARCH_LIST|\w*GPU_TARGETS|PYTORCH_ROCM_ARCH|NVCC_\w+|CUDAHOSTCXX|GCC_EXEC_PREFIX|COMPILER_PATH)"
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

} // namespace

BuildHost describeBuildHost(const Machine& machine) {
    static const QRegularExpression fact(
        R"(^(model name|flags|Features|CPU implementer|CPU part|cpu|isa)\s*: (.*)$)",
        QRegularExpression::MultilineOption);
    BuildHost host;
    const QString processors = QString::fromUtf8(readFile(machine.proc + "/cpuinfo").value_or(QByteArray()));
    for (const QRegularExpressionMatch& match : fact.globalMatch(processors)) {
        host.features << match.captured(2);
        if (match.captured(1) == "model name")
            host.processor = match.captured(2).trimmed();
    }
    for (const DeviceInfo& device : infoOf(discoverDevices(machine).devices)) {
        if (device.isGpu())
            host.features << (device.pciIds.isEmpty() ? device.name
                                                      : device.pciIds); // a sleeping GPU goes by another name
    }
    host.features.sort();
    host.features.removeDuplicates();
    return host;
}

QString buildKey(const QString& treeHash, const QString& patchSha256, const BuildRecipe& recipe,
                 const ArmSource& source, const BuildPolicy& policy, const Json& toolchain,
                 const BuildHost& host) {
    Json parts = Json::array({treeHash, patchSha256, toJsonArray(source.command),
                              toJsonObject(source.environment), toJsonArray(policy.keep), toolchain,
                              toJsonArray(source.command.isEmpty() ? QStringList() : host.features)});
    for (const QString& path : policy.skippedSubmodules)
        parts.push_back(Json::array({path}));
    const QStringList named = variablesNamedIn(source.command);
    for (const QByteArray& entry : recipe.environment.entries()) {
        const QString variable = QString::fromUtf8(entry);
        if (const QString name = variable.section('=', 0, 0); steersBuilds(name) || named.contains(name))
            parts.push_back(variable);
    }
    return sha256(toJsonLine(parts));
}

} // namespace pairbench

#pragma once

#include "model/evidence/source_tree.h"

namespace pairbench {

/// A build whose identity is to be recorded. Paths are absolute, and all but the binary may be empty.
struct BuildRecipe {
    QStringList command;
    QString folder;
    Environment environment;
    QString binary;
    QString nativeFolder{};
    QString compiler{};
    QStringList toolchainCommand{}; // prints the toolchain's version; empty: find one
    QString bundledCompiler{};      // the native library that stands for the compiler when none is named
};

/// The hash of the compiler that a folder of native libraries brings along; empty when it has none.
QString bundledCompilerOf(const std::map<QString, QString>& nativeHashes, const QString& library);

/// What goes into a build. It is read before and after, since an identity is true only if nothing moved.
struct BuildInputs {
    SourceTree source;
    std::map<QString, QString> nativeHashes{};
    QString compilerSha256{};
};

Result<BuildInputs> readBuildInputs(const BuildRecipe& recipe);

/// `toolchain_identity`, and for Rust `rustc_identity`; no key when no toolchain answers.
Result<Json> describeToolchain(const BuildRecipe& recipe);

/// Of the first compiler that describeToolchain() would ask; empty when there is none.
QString hashOfToolchain(const BuildRecipe& recipe);

Json identityOf(const BuildRecipe& recipe, const BuildInputs& inputs, const Json& toolchain,
                const QString& binarySha256);

/// One arm of a manifest's entry, once the build has run. Refuses when its inputs have changed meanwhile.
Result<Json> captureIdentity(const BuildRecipe& recipe, const BuildInputs& before, const Json& toolchain);

} // namespace pairbench

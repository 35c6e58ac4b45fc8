#include "model/core/hashing.h"
#include "tests/support/evidence.h"

namespace pairbench::test {
namespace {

class CaptureBuild : public Evidence {
protected:
    void SetUp() override {
        write(".gitignore", "out/\n");
        write("gone", "");
        writeScript("make", R"(echo binary > out/program; eval "$1")");
        write("out/native/libloomc.so", "compiler");
        write("out/native/notes.txt", "");
        commitAll();
    }
    Finished capture(const QString& duringBuild = {}) const {
        return pairbench({"capture-build", "--binary", "out/program", "--native", "out/native", "--toolchain",
                          "echo cc 1.0", "--output", "out/identity.json", "--", "./make", duringBuild,
                          "--json"});
    }
};

TEST_F(CaptureBuild, RecordsTheBuildWithThePortableTreeHash) {
    shell("rm gone; ln -s make link; printf x > é");
    environment.insert("CXXFLAGS", "-O2");
    environment.insert("CARGO_PROFILE_RELEASE_LTO", "fat");
    ASSERT_EQ(capture().code, 0);
    const Json identity = Json::parse(read("out/identity.json").toStdString());
    const QString tree =
        QString(
            R"({".gitignore":{"executable":false,"sha256":"%1"},"gone":{"deleted":true},"link":{"symlink":"make"},)"
            R"("make":{"executable":true,"sha256":"%2"},"\u00e9":{"executable":false,"sha256":"%3"}})")
            .arg(hashOf(".gitignore"), hashOf("make"), hashOf("é"));
    EXPECT_EQ(identity["source_tree_sha256"].get<QString>(), sha256(tree.toUtf8()));
    EXPECT_EQ(identity["source_revision"].get<QString>(), shell("git rev-parse HEAD"));
    EXPECT_EQ(identity["binary_sha256"].get<QString>(), hashOf("out/program"));
    EXPECT_EQ(identity["native_hashes"], Json({{"libloomc.so", hashOf("out/native/libloomc.so")}}));
    EXPECT_EQ(identity["compiler_sha256"], identity["native_hashes"]["libloomc.so"]);
    EXPECT_EQ(identity["toolchain_identity"], "cc 1.0");
    EXPECT_EQ(identity["build_environment"]["CXXFLAGS"], "-O2");
    EXPECT_EQ(identity["build_environment"]["CARGO_PROFILE_RELEASE_LTO"], "fat");
    EXPECT_FALSE(identity["build_environment"].contains("PATH"));
    EXPECT_EQ(identity["build_command"], Json::array({"./make", "", "--json"}));
}

TEST_F(CaptureBuild, NeverOverwrites) {
    write("out/identity.json", "mine");
    EXPECT_EQ(capture().code, 2);
    EXPECT_FALSE(QFile::exists(path("out/program")));
    shell("rm out/identity.json");
    EXPECT_EQ(capture("printf mine > out/identity.json").code, 1);
    EXPECT_EQ(read("out/identity.json"), "mine");
}

TEST_F(CaptureBuild, WritesNothingWhenTheBuildFailsOrItsInputsMove) {
    for (const auto& [action, words] : {std::pair{"exit 3", "code 3"},
                                        {"echo edit >> gone", "source changed during the build (gone)"},
                                        {"echo >> out/native/libloomc.so", "native libraries"},
                                        {"rm out/program", "out/program"}}) {
        const Finished run = capture(action);
        EXPECT_EQ(run.code, 1);
        EXPECT_THAT(run.err, Says(words));
        EXPECT_FALSE(QFile::exists(path("out/identity.json")));
    }
}

} // namespace
} // namespace pairbench::test

#include "model/profile/explanation.h"
#include "tests/support/sandbox.h"

#include <random>

namespace pairbench::test {
namespace {

// Sixty functions of falling cost, sampled 1,000 times a run on a machine whose speed scatters by 5%.
Explanation explainSeeded(std::mt19937& random, double plantedShare) {
    std::vector<ProfilePair> pairs(12);
    for (ProfilePair& pair : pairs) {
        for (Profile& profile : pair) {
            const double speed = std::lognormal_distribution(0.0, 0.05)(random);
            profile.grain = 1;
            for (int rank = 1; rank <= 60; ++rank) {
                const double planted = rank == 20 && &profile == &pair.back() ? 1000 * plantedShare : 0;
                profile.costs[{"main", 'f' + QString::number(rank)}] =
                    std::poisson_distribution(speed * (214.0 / rank + planted))(random);
            }
        }
    }
    Explanation explanation;
    compareProfiles(pairs, explanation);
    return explanation;
}

TEST(Profiles, AVeryDeepStackIsDrawnWithItsInnermostFunction) {
    std::vector<ProfilePair> pairs(3);
    for (ProfilePair& pair : pairs) {
        for (Profile& profile : pair)
            profile.costs[QStringList(200, "recurse") << "leaf"] = 100;
    }
    Explanation explanation;
    compareProfiles(pairs, explanation);
    EXPECT_EQ(std::ranges::max(explanation.flame, {}, &FlameFrame::depth).name, "leaf");
    EXPECT_LT(explanation.flame.size(), 60);
}

TEST(Profiles, APlantedTenthComesFirstAndIdenticalBuildsRarelyNameAFunction) {
    std::mt19937 random(20);
    int found = 0;
    int named = 0;
    for (int trial = 0; trial < 300; ++trial) {
        const Explanation planted = explainSeeded(random, 0.1);
        found += planted.culprit() == &planted.rows.front() && planted.rows.front().name == "f20" ? 1 : 0;
        named += explainSeeded(random, 0).culprit() ? 1 : 0;
    }
    EXPECT_GE(found, 285);
    EXPECT_LE(named, 15);
}

TEST(Profiles, AFunctionHasOneNameInEveryBuild) {
    EXPECT_EQ(functionName("_Z4loadPfi.constprop.0.isra.1"), "load(float*, int)");
    EXPECT_EQ(functionName("parse::h0123456789abcdef"), "parse");
    EXPECT_EQ(functionName("memcpy@@GLIBC_2.14"), "memcpy");
    EXPECT_EQ(functionName("[unknown]", "/a/libm.so.6"), "[libm.so]");
}

TEST(Profiles, ALongNameLosesItsInnermostArgumentsFirst) {
    EXPECT_EQ(shortFunctionName("gemm<128, tile<4>>(float*)"), "gemm<128, tile<4>>(float*)");
    EXPECT_EQ(shortFunctionName(
                  "lexer<json<std::map, std::vector, std::basic_string<char>, bool, long>>::operator<<(int)"),
              "lexer<json<…>>::operator<<(int)");
}

} // namespace
} // namespace pairbench::test

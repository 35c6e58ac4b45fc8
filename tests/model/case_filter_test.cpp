#include "model/formats/format.h"
#include "model/plan/placeholders.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::ElementsAre;

QStringList filterOf(const char* format, const QStringList& cases) {
    return formatNamed(format)->filter(cases);
}

TEST(CaseFilter, EachToolGetsItsOwnSyntax) {
    EXPECT_THAT(filterOf("google-benchmark", {"BM_Sum<int*, 2>/8/min_time:0.100", "a[1]"}),
                ElementsAre(R"(^(BM_Sum<int\*, 2>/8/min_time:0\.100|a\[1])$)"));
    EXPECT_THAT(filterOf("go", {"example.com/shop.BenchmarkSum-8", "BenchmarkGet/n=1.5/(x)"}),
                ElementsAre(R"(^(BenchmarkSum(-8)?)$|^BenchmarkGet$/^n=1\.5$/^\(x\)$)"));
    EXPECT_THAT(filterOf("go", {"BenchmarkGet/json/indent", "BenchmarkGet/json"}),
                ElementsAre("^BenchmarkGet$/^json$|^BenchmarkGet$/^json$/^indent$"));
    EXPECT_THAT(filterOf("criterion", {"fib/20", "a very long..."}), ElementsAre("^(fib/20|a very long.*)$"));
    EXPECT_THAT(filterOf("pytest-benchmark",
                         {"t/test_a.py::Sort::test_up[1.5-x]", "test_a.py::test_s[a::b and (c)]"}),
                ElementsAre("test_up[1.5-x] or test_s[a and b and c and ]"));
    EXPECT_THAT(filterOf("nvbench", {"copy Device=0 T=I32 N=2^16 F=0.33333", "copy Device=0 T=F32 N=2^16 F=1",
                                     "scan Device=0 S=a b"}),
                ElementsAre("-b", "copy", "-a", "N[pow2]=[16]", "-a", "T=[I32,F32]", "-b", "scan"));
}

TEST(CaseFilter, NoNamesSelectAll) {
    for (const char* format : {"google-benchmark", "go", "criterion"})
        EXPECT_THAT(filterOf(format, {}), ElementsAre(".*"));
    EXPECT_THAT(filterOf("pytest-benchmark", {}), ElementsAre(""));
    EXPECT_THAT(filterOf("nvbench", {}), ElementsAre());
}

TEST_F(Sandbox, AFilterStaysTextInAShellsScript) {
    const QString filter = R"(^(a b|$(touch owned)|`id`|it's "so"\.)$)";
    const Placeholders names({}, {});
    for (const char* script :
         {"printf %s -f={cases}", "printf %s '-f={cases}'", R"(printf %s "-f={cases}")",
          "# don't\nprintf %s -f={cases}", R"sh(printf %s "$(printf %s -f={cases})")sh"}) {
        const RunTexts words{names.expand("/bin/sh").value(), names.expand("-ec").value(),
                             names.expand(script).value()};
        write("script", fillAll(words, {.cases = {filter}}).last().toUtf8());
        EXPECT_EQ(shell("sh script"), "-f=" + filter) << script;
    }
}

TEST_F(Sandbox, AFailingGoBenchmarkIsNamedAndItsSourcesAreTheBuild) {
    writeScript("bin/go", "printf 'BenchmarkA 9 10%s.01 ns/op\\n--- FAIL: "
                          "BenchmarkB\\nFAIL\\tshop\\t0.1s\\n' $(($1 * $2)); exit 1");
    write("go.mod", "module shop");
    write("inner/a_test.go", "package inner");
    writePlan("max_pairs: 3\narms: {baseline: {variables: {n: 0}}, candidate: {variables: {n: 4}}}",
              "{id: w, command: 'bin/go {n} {pair}', reader: go}");
    const Json summary = runPlan().json();
    EXPECT_THAT(textOf(summary["sentence"]), Says("BenchmarkB failed"));
    EXPECT_EQ(summary["counts"]["inconclusive"], 1);
    write("inner/a_test.go", "package inner // edited");
    EXPECT_THAT(pairbench({"extend", "latest"}).err, Says("a_test.go"));
}

TEST_F(Sandbox, ARealGoogleBenchmarkIsNarrowedWithNoChangeToThePlan) {
    writePlan("max_pairs: 11",
              "{id: w, reader: auto, command: [\"" + builtProgram("planted-suite", true).toUtf8() +
                  "\", --benchmark_format=json], env: {SUITE_ARM: \"{arm}\", SUITE_SCRIPTED: \"{pair}\"}}");
    const Json summary = runPlan().json();
    EXPECT_EQ(summary["counts"]["rejected"], 4);
    EXPECT_EQ(summary["counts"]["slower"], 4);
    EXPECT_EQ(summary["counts"]["accepted"], 115);
    const QString last = read(campaign() + "/w/10-candidate/stdout.log");
    EXPECT_EQ(last.count("\"run_name\""), 1);
    EXPECT_EQ(journal().back()["cases"].size(), 1);
}

} // namespace
} // namespace pairbench::test

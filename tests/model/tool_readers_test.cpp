#include "tests/support/tool_readers.h"

#include <QStringEncoder>

namespace pairbench::test {
namespace {

const QByteArray llamaTable = R"(| model | size | backend | ngl | brand_new | fa | test | t/s |
| --- | ---: | --- | --: | --: | -: | --: | --: |
| tiny 1B Q4 | 1 GiB | CUDA | 99 | 7 | 1 | pp512 | 100.50 ± 1.00 |
ggml: a line of the log
| tiny 1B Q4 | 1 GiB | CUDA | 99 | 7 | 1 | tg 32 @ d64 | 20.25 ± 0.10 |
)";

const std::vector<std::pair<QByteArray, QString>> samples{
    {llamaTable,
     "llama-bench; tiny 1B Q4 pp512 [fa=1]=100.5 t/s ×0; tiny 1B Q4 tg32 @ d64 [fa=1]=20.25 t/s ×0"},
    {R"([{"backends": "Vulkan", "model_type": "tiny 1B Q4", "n_batch": 2048, "n_gpu_layers": 99, "flash_attn": true,
"use_mmap": true, "n_prompt": 512, "n_gen": 0, "avg_ts": 100.5, "samples_ts": [100, 101]}])",
     "llama-bench; tiny 1B Q4 pp512 [fa=1]=100.5 t/s ×2"},
    {"gpu_info,model_type,flash_attn,n_prompt,n_gen,avg_ts\n\"A, \"\"B\"\"\",\"tiny 1B "
     "Q4\",\"1\",\"512\",\"0\",\"100.5\"\n",
     "llama-bench; tiny 1B Q4 pp512 [fa=1]=100.5 t/s ×0"},
    {R"({"results": [{"kernel": "k", "config": "c", "status": "ok", "impls": {"tir": 0.5, "ref": NaN}},
{"kernel": "k", "config": "d", "status": "FAIL", "error": "exit 1\nmore"}]})",
     "tir-bench; k/c/tir=0.5 ms ×0; k/c/ref failed: its value is “NaN”; k/d failed: FAIL: exit 1"},
    {R"({"benchmarks": [{"name": "a", "iterations": 5, "real_time": 1, "time_unit": "us", "odd": -Infinity},
{"name": "a", "iterations": 5, "real_time": 2, "time_unit": "us"}, {"name": "a_mean", "iterations": 2, "real_time": 1.5, "time_unit": "us"},
{"name": "a_stddev", "iterations": 2, "real_time": 0.7, "time_unit": "us"},
{"name": "b", "iterations": 0, "real_time": 0, "skipped": true, "skip_message": "later"}]})",
     "google-benchmark; a=1.5 us ×2; b was skipped: later"},
    {"Benchmark Time CPU Iterations\nBM<int, long>/8   12.5 ns  12.4 ns  100\nx_mean 3 ms 3 ms 4\nx_median 2 "
     "ms 2 ms 4\nx_cv 1 % 1 % 4\n",
     "google-benchmark; BM<int, long>/8=12.5 ns ×1; x=3 ms ×0"},
    {R"({"benchmarks": [{"name": "copy", "states": [{"name": "Device=0 T=U8", "summaries": [
{"tag": "nv/cold/time/gpu/mean", "data": [{"name": "value", "value": "0.25"}]}]},
{"name": "Device=0 T=U16", "summaries": null, "is_skipped": true, "skip_reason": "too big"}]}]})",
     "nvbench; copy Device=0 T=U8=0.25 s ×0; copy Device=0 T=U16 was skipped: too big"},
    {R"({"results": [{"command": "zip", "mean": 2, "times": [1, 3], "parameters": {"n": "4"}},
{"command": "bad", "mean": 1, "times": [1], "exit_codes": [3]}]})",
     "hyperfine; zip [n=4]=2 s ×2; bad failed: it exited with code 3"},
    {"fib 20   time:   [1.0 µs 1.5 µs 2.0 µs]\n change:\n time: [-1.0% +0.0% +1.0%] (p = 0.5 > "
     "0.05)\nvery/long\n   time:   [400 ps 500 ps 600 ps]\n",
     "criterion; fib 20=1.5 us ×0; very/long=0.5 ns ×0"},
    {"test a b ... bench:   1,234 ns/iter (+/- 5)\n", "criterion; a b=1234 ns ×0"},
    {R"({"benchmarks": [{"fullname": "t.py::f[1]", "stats": {"mean": 0.5, "data": [0.25, 0.75]}}]})",
     "pytest-benchmark; t.py::f[1]=0.5 s ×2"},
    {"pkg: a\nBenchmarkX-4 10 5 ns/op 0 B/op\nwarning: noise\nBenchmarkX-4 chatter\n 10 9 ns/op 0 "
     "B/op\nBenchmarkX-4 10 6 ns/op 0 B/op\n"
     "--- FAIL: BenchmarkY\npkg: b\nBenchmarkX-4 10 1 ns/op\n",
     "go; a.BenchmarkX-4=6 ns ×3; b.BenchmarkX-4=1 ns ×1; a.BenchmarkY failed: FAIL"},
};

TEST_F(ToolReaders, GiveTheSameCasesHoweverTheFileWasSaved) {
    for (const auto& [text, expected] : samples) {
        EXPECT_EQ(digest(text), expected);
        EXPECT_EQ(digest("\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")), expected);
        EXPECT_EQ(digest("\x1b[32mstarting {a} [1/2] \xff\x1b[0m\n" + text + "\ndone: {\"level\": \n"),
                  expected);
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        EXPECT_EQ(digest(wide(QString::fromUtf8(text))), expected);
        EXPECT_EQ(digest(text, {expected.section(';', 0, 0)}), expected);
    }
}

TEST_F(ToolReaders, NeverInventAValueFromAFileThatIsCutOff) {
    for (const auto& [text, expected] : samples) {
        for (qsizetype length = 0; length < text.size(); ++length) {
            const Result<ToolResults> results =
                readToolOutput(anyFormat, {{text.begin(), text.begin() + length}});
            for (const ToolCase& known : results ? results->cases : std::deque<ToolCase>())
                EXPECT_GT(known.values.front().value, 0) << text.left(length).toStdString();
        }
    }
    EXPECT_THAT(
        digest(
            R"({"benchmarks": [{"name": "a", "iterations": 5, "real_time": 1}, {"name": "b", "real_time": 12)"),
        testing::AllOf(Says("a=1 ns"), Says("cut off"), testing::Not(Says("b="))));
    EXPECT_THAT(digest(llamaTable + "| tiny 1B Q4 | 1 GiB | CUDA | 99 | 7 | 1 | tg64 | 2"),
                Says("line 6 has 7 cells"));
}

TEST_F(ToolReaders, ReportWhatTheyCannotRead) {
    EXPECT_THAT(digest("model_type,n_prompt,avg_ts\n"), Says("header but no rows"));
    EXPECT_THAT(digest("| model | test | t/s |\n| m | pp1 | 12,5 ± 0,1 |\n"),
                Says("m pp1 failed: its value is “12,5”"));
    EXPECT_THAT(digest(llamaTable + llamaTable), Says("pp512 [fa=1] appears more than once"));
    EXPECT_THAT(digest("note: a\nBenchmarkX 1 5 ns/op\nnote: b\nBenchmarkX 1 7 ns/op\n"),
                Says("BenchmarkX=5 ns ×1; BenchmarkX=7 ns ×1; BenchmarkX appears"));
    EXPECT_THAT(digest("hello\n"), Says("refused: unknown layout"));
    EXPECT_THAT(digest(llamaTable, {"go"}), Says("looks like the output of llama-bench"));
    EXPECT_THAT(digest(R"({"meta": {"version": {"json": {"major": 2}}}, "benchmarks": [{"states": []}]})"),
                Says("version 2 is unknown"));
    EXPECT_THAT(digest(QByteArray(100'000, '[')), Says("limit of 200 levels"));
    EXPECT_THAT(digest(QByteArray(R"({"benchmarks":)").repeated(100'000)), Says("limit of 200 levels"));
    QFile::resize(write("huge", ""), maxResultBytes + 1);
    EXPECT_THAT(readResultFile(path("huge")).error().message.english(), Says("limit of 128 MiB"));
}

TEST_F(ToolReaders, TakeAUnitOrANameFromOutsideTheFile) {
    EXPECT_THAT(digest(samples[3].first, {.unit = "us"}), Says("k/c/tir=0.5 us"));
    const QByteArray estimates = R"({"mean": {"point_estimate": 3}, "slope": null, "std_dev": {}})";
    EXPECT_EQ(digest(estimates, {}, "fib 20/new/estimates.json"), "criterion; fib 20=3 ns ×0");
    EXPECT_THAT(digest(R"({"mean": {"point_estimate": 0.01}})"), Says("relative changes"));
}

TEST_F(ToolReaders, ReadWhatGoogleBenchmarkReallyPrints) {
    for (const QByteArray format : {"console", "json"}) {
        const QByteArray command = "command: ['" + builtProgram("google-benchmark", true).toUtf8() +
                                   "', --benchmark_format=" + format + "], reader: auto";
        writePlan("pairs: 1", "{id: gated, " + command +
                                  "}, {id: lenient, role: info, metrics: [{name: hits, better: higher}], " +
                                  command + "}");
        const Json workloads = runPlan().json()["workloads"];
        EXPECT_THAT(textOf(workloads["gated"]["reason_details"]),
                    testing::AllOf(Says("broken failed"), Says("no device")));
        EXPECT_EQ(workloads["gated"]["verdict"], "invalid");
        EXPECT_EQ(workloads["lenient"]["verdict"], "measured");
        EXPECT_THAT(textOf(workloads["lenient"]["caveats"]), Says("broken failed"));
        QStringList keys;
        for (const Json& metric : workloads["lenient"]["metrics"]) {
            if (metric["name"] == "real_time" ||
                (metric["name"] == "hits" && metric["median"]["baseline"] == 1500))
                keys << metric["case"].get<QString>() + ' ' + metric["better"].get<QString>();
        }
        EXPECT_THAT(keys, testing::ElementsAre("spin/iterations:1000/repeats:3 lower",
                                               "running_mean/iterations:1000 lower", "broken lower",
                                               "spin/iterations:1000/repeats:3 higher",
                                               "running_mean/iterations:1000 higher"));
    }
}

TEST_F(ToolReaders, ReadWhatHyperfineReallyWrites) {
    ASSERT_EQ(QProcess::execute("hyperfine", {"--style", "none", "-N", "-i", "-r", "3", "--export-json",
                                              path("out.json"), "true", "false"}),
              0);
    const Json read = pairbench({"read", "out.json", "--json"}).json();
    ASSERT_EQ(read["measurements"].size(), 1);
    EXPECT_EQ(read["measurements"][0]["case"], "true");
    EXPECT_EQ(read["measurements"][0]["samples"].size(), 3);
    EXPECT_EQ(read["problems"], Json::array({"false failed: it exited with code 1"}));
}

TEST_F(ToolReaders, PairArmsWhoseBackEndsAndUnitsDiffer) {
    write("baseline", llamaTable);
    write("candidate", QByteArray(llamaTable).replace("CUDA", "Vulkan").replace("100.50", "125.625"));
    write("baseline-unit", "a time: [1 ms 1.09 ms 2 ms]\n");
    write("candidate-unit", "a time: [1 us 944 us 2 ms]\n");
    writePlan("pairs: 3\nrule: median\ndefaults: {reader: auto}",
              "{id: llama, command: 'cat {arm}', metrics: [{case: '*pp512*', role: primary}]}, {id: unit, "
              "command: 'cat {arm}-unit'}");
    const Finished run = runPlan();
    EXPECT_EQ(run.code, 0);
    const Json workloads = run.json()["workloads"];
    EXPECT_DOUBLE_EQ(workloads["llama"]["metrics"][0]["cost_ratio"], 0.8);
    EXPECT_EQ(workloads["llama"]["metrics"][1]["role"], "control");
    EXPECT_NEAR(workloads["unit"]["metrics"][0]["cost_ratio"], 0.866, 0.001);
}

} // namespace
} // namespace pairbench::test

#include "tests/support/shared_data.h"
#include "tests/support/tool_readers.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

// The fuzzer starts from the same files.
QByteArray sample(const QString& name) {
    return readFile(SOURCE_FOLDER "/tests/fuzz/inputs/" + name).value();
}

class MoreReaders : public ToolReaders {
protected:
    /// Every value of the first case.
    QString values(const QByteArray& content, const FileReading& how = {}) const {
        const ToolResults results = readResultFile(write("results", content), how).value();
        QStringList parts;
        for (const ToolValue& value : results.cases.at(0).values) {
            const ToolMetric& metric = results.metrics[value.metric];
            parts << QString(metric.name + '=' + numberText(value.value) + ' ' + metric.unit).trimmed() +
                         (!metric.hasDirection              ? "?"
                          : metric.better == Better::Higher ? "↑"
                                                            : "↓");
        }
        return parts.join("; ");
    }
    Json runOn(const QByteArray& baseline, const QByteArray& candidate, const QByteArray& keys) const {
        write("baseline.out", baseline);
        write("candidate.out", candidate);
        writePlan("pairs: 6", "{id: w, command: 'cat {arm}.out', " + keys + '}');
        return runPlan().json();
    }
};

TEST_F(MoreReaders, GiveEachToolsCasesUnitsAndDirectionsHoweverTheFileWasSaved) {
    const std::vector<std::array<QString, 3>> expected{
        {"vllm-serve.txt", "vllm; =640.5 tokens/s ×0",
         "request_throughput=5 requests/s↑; total_token_throughput=900.25 tokens/s↑; p99_ttft_ms=81.5 ms↓; "
         "errors=0↓"},
        {"vllm-latency.json", "vllm; =1.25 s ×0", "p99_latency=1.3 s↓"},
        {"triton.txt",
         "triton; matmul/M=256 N=512/Triton=4.5 TFLOPS ×0; matmul/M=256 N=512/My Torch=4.25 TFLOPS ×0; "
         "matmul/M=1024 N=2048/Triton=90.125 TFLOPS ×0; matmul/M=1024 N=2048/My Torch was skipped: NaN",
         "value=4.5 TFLOPS↑"},
        {"cutlass.csv",
         "cutlass; sgemm_a [m=64 n=32]=0.125 ms ×0; sgemm_b [m=64 n=32 beta=1] failed: incorrect",
         "GFLOPs=2048.5 GFLOP/s↑"},
        {"trtexec.log", "trtexec; =812.5 qps ×0", "median_latency=1.25 ms↓; p99_latency=2.25 ms↓"},
        {"nccl.log",
         "nccl-tests; 4096 B float out-of-place=20.48 us ×1; average=0.525 GB/s ×0; 4096 B float in-place "
         "failed: 3 elements are wrong",
         "busbw=0.35 GB/s↑"},
        {"mlperf.txt", "mlperf; =1500000 ns ×0",
         "p90_latency=1500000 ns↓; qps_without_loadgen_overhead=700.5 samples/s↑"},
        {"batched.jsonl", "llama-batched-bench; PP=128 TG=16 B=2=288 t/s ×0", "S_TG=64 t/s↑; T=1 s↓"},
        {"catch2.xml", "catch2; Sort/small/a < b=120.5 ns ×0; Find/wrong failed: its test case “Find” failed",
         "time=120.5 ns↓"},
        {"jmh.txt", "jmh; Maps.get avgt [size=100]=12.5 ns ×0; Maps.put thrpt=7.25 ops/us ×0",
         "gc.alloc.rate.norm=16 B/op↓"},
        {"pyperf.json", "pyperf; startup=0.5 s ×2", "time=0.5 s↓"},
        {"wrk.txt",
         "wrk; =1000.5 requests/s ×0; the benchmark failed: requests that failed: 7; to allow some, give the "
         "metric errors a “max”",
         "p99_latency=1.25 ms↓; bytes_per_second=524288 B/s↑; errors=7↓"},
        {"rows.json", "json; parse=2.5 ms ×0; render=60 fps ×0", "value=2.5 ms↓"},
        {"bencher.json", "json; parse=88.5 ns ×0", "throughput=9 ops/s↑"},
    };
    for (const auto& [name, cases, some] : expected) {
        const QByteArray text = sample(name);
        EXPECT_EQ(digest(text), cases);
        EXPECT_THAT(values(text), Says(some));
        EXPECT_EQ(digest(text, {cases.section(';', 0, 0)}), cases);
        EXPECT_EQ(digest("\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n")), cases);
        EXPECT_EQ(digest("\x1b[32mstarting\x1b[0m\n" + text + "\ndone\n"), cases);
        EXPECT_EQ(digest(QByteArray(text).replace("  ", "\xc2\xa0 ")), cases);
        // What a script drew from it is still the result.
        EXPECT_THAT(digest(text + "{\"median_ms\": 3.5}\n"), Says("json; =3.5 ms"));
    }
}

TEST_F(MoreReaders, TakeNoOtherNumberForTheResult) {
    for (const char* sign : {"", "Â±", "+-"})
        EXPECT_EQ(values(QByteArray("[info] Benchmark Mode Cnt Score Error Units\n[info] a avgt 5 22.686 ") +
                         sign + " 5.911 ns/op\n[info] a:·gc.alloc.rate.norm avgt 5 ≈ 10⁻⁶ B/op\n"),
                  "time=22.686 ns↓; gc.alloc.rate.norm=1e-06 B/op↓");
    EXPECT_THAT(digest("add:\n  size  window  Triton  Torch\n0  4.0e+03  -1.0  12.0  9.6\n"),
                Says("add/size=4.0e+03 window=-1.0/Triton=12 "));
    EXPECT_THAT(digest("a: Mean +- std dev: 119 ns +- 1 ns -> 76 ns +- 1 ns\n"), Not(Says("119 ns ×")));
    EXPECT_THAT(digest(sample("vllm-serve.txt").replace("640.50", "1,640.50")), Not(Says("×")));
    EXPECT_THAT(digest(sample("vllm-serve.txt").left(260)), Not(Says("×")));
}

TEST_F(MoreReaders, ARunThatItsToolCallsInvalidGivesNoValue) {
    for (const auto& [name, good, bad] : std::vector<std::array<const char*, 3>>{
             {"mlperf.txt", ": VALID", ": INVALID"},
             {"mlperf.txt", "Result is : VALID", ""},
             {"trtexec.log", "PASSED", "FAILED"},
             {"vllm-serve.txt", "requests:                     20", "requests: 0"},
             {"nccl.log", "# Avg", "# Out of bounds values : 1 FAILED\n# Avg"}})
        EXPECT_THAT(digest(sample(name).replace(good, bad)),
                    AllOf(Says("the benchmark failed"), Not(Says("×"))));
}

TEST_F(MoreReaders, ATableWhoseRowsAllFailedStaysItsTools) {
    EXPECT_EQ(
        digest(
            "Problem,Provider,Operation,Disposition,Status,Runtime\n1,cutlass,gemm,incorrect,success,0.5\n",
            {.unit = "ms", .table = {.better = Better::Lower}}),
        "cutlass; gemm failed: incorrect");
}

TEST_F(MoreReaders, FailedRequestsAreAProblemUnlessThePlanGatesThem) {
    const QByteArray failing = sample("wrk.txt");
    const QByteArray clean = QByteArray(failing).replace("Socket", "").replace("Non-2xx", "");
    EXPECT_EQ(runOn(clean, failing, "reader: wrk")["verdict"], "invalid");
    EXPECT_EQ(runOn(clean, failing, "reader: wrk, metrics: [{name: errors, max: 0}]")["verdict"], "rejected");
    EXPECT_EQ(runOn(failing, failing, "reader: wrk, metrics: [{name: errors, max: 10}]")["verdict"],
              "accepted");
    EXPECT_THAT(values(R"({"num_prompts": 10, "completed": 8, "request_throughput": 2})"), Says("errors=2"));
    EXPECT_THAT(values(R"({"completed": 8, "request_throughput": 2})"), Not(Says("errors")));
}

TEST_F(MoreReaders, ATableThatStatesNoDirectionAsksForIt) {
    const QByteArray slow = "N,Triton\n64.000000,100.250\n";
    const QByteArray fast = "N,Triton\n64.000000,200.250\n";
    EXPECT_THAT(digest(slow), AllOf(Says("N=64/Triton=100.25"), Says("states no unit or direction")));
    EXPECT_EQ(runOn(slow, fast, "reader: triton")["verdict"], "invalid");
    EXPECT_EQ(runOn(slow, fast, "reader: triton, unit: GB/s")["verdict"], "accepted");
    EXPECT_EQ(runOn(slow, fast, "reader: triton, unit: ms")["verdict"], "rejected");
    EXPECT_EQ(runOn(slow, fast, "reader: auto, better: lower")["verdict"], "rejected");
    EXPECT_EQ(pairbench({"diff", "baseline.out", "candidate.out", "--strict"}).code, 3);
    EXPECT_EQ(pairbench({"diff", "baseline.out", "candidate.out", "--strict", "--unit", "us"}).code, 1);
}

TEST_F(MoreReaders, ACsvFileReadsTheSameFromAnySpreadsheet) {
    const FileReading how{.reader = "csv", .table = {{}, {"op", "size"}, {"time (ms)", "tok_per_s"}}};
    for (const char* text :
         {"op,size,time (ms),tok_per_s\n\"a, b\",8,1234.5,7\nc,16,0.25,9\n",
          "Results\n\n,OP,Size,Time (ms),TOK_PER_S,,\n0,\"a, "
          "b\",8.0,\"1,234.5\",7,,\n,,,,,,\n1,c,16.0,0.25,9,,\n",
          "sep=;\nop;size;time (ms);tok_per_s\na, b;8;1.234,5;7\nc;16;0,25;9",
          "note\top\tsize\ttime (ms)\ttok_per_s\n\"two\nlines\"\ta, b\t8\t1234.5\t7\n\tc\t16\t0.25\t9\n"}) {
        EXPECT_EQ(digest(text, how), "csv; a, b/size=8=1234.5 ms ×0; c/size=16=0.25 ms ×0");
        EXPECT_EQ(values(text, how), "time=1234.5 ms↓; tok_per_s=7↑");
    }
    EXPECT_THAT(digest("op\tsize\ttime (ms)\ttok_per_s\na\t8\t1,234\t7\n", how),
                Says("a decimal comma or a separator of thousands"));
    EXPECT_THAT(digest("op,size,time (ms),tok_per_s\na,8,1.5,\"7", how),
                AllOf(Says("line 2 has 3 cells"), Not(Says("×"))));
    EXPECT_THAT(digest("op,ms\na,1\n", how), AllOf(Says("no header has"), Says("the table has op, ms")));
}

TEST_F(MoreReaders, PlansReadRowsOfCsvAndJson) {
    for (const auto& [text, keys] : std::vector<std::array<QByteArray, 2>>{
             {"op,time_ms\na,10.00\nb,20.00\n", "reader: csv, key_columns: [op], value_columns: [time_ms]"},
             {R"([{"op": "a", "t": 10.00}, {"op": "b", "t": 20.00}])",
              "reader: json, key_columns: [op], value_columns: [t], unit: us"},
             {R"([{"name": "a", "unit": "ms", "value": 10.00}, {"name": "b", "unit": "ms", "value": 20.00}])",
              "reader: json"},
             {R"({"a": {"latency": {"value": 10.00}}, "b": {"latency": {"value": 20.00}}})",
              "reader: json"}}) {
        const Json summary = runOn(text, QByteArray(text).replace("20.00", "40.00"), keys);
        EXPECT_EQ(summary["counts"]["rejected"], 1) << keys.toStdString();
        EXPECT_EQ(summary["counts"]["accepted"], 1);
    }
}

TEST_F(MoreReaders, KnowOtherLayoutsOfTheFirstTools) {
    EXPECT_EQ(
        digest("command,mean,stddev,median,user,system,min,max,parameter_n\nsleep 1,1.5,0,1,0,0,1,2,1\n"),
        "hyperfine; sleep 1 [n=1]=1.5 s ×0");
    EXPECT_EQ(
        digest(
            R"({"results": [{"command": "x", "name": "n", "measurements": [{"time_wall_clock": {"value": 2}, "exit_code": 0}]},
        {"command": "y", "measurements": [{"time_wall_clock": {"value": 1}, "exit_code": null}]}]})"),
        "hyperfine; n=2 s ×1; y failed: a signal ended it");
    EXPECT_EQ(digest("name,iterations,real_time,cpu_time,time_unit,error_occurred,error_message\n\"a\",5,1.5,"
                     "1.5,us,,\n\"b\",,,,,true,\"no\"\n"),
              "google-benchmark; a=1.5 us ×1; b failed: no");
    EXPECT_THAT(values("Benchmark Time CPU Iterations items_per_second\nBM_a 5 ns 5 ns 10 2k/s\n"),
                Says("items_per_second=2000"));
    EXPECT_THAT(values("Benchmark Time CPU Iterations\nBM_a 5 ns 5 ns 10 2kB/s 3M items/s\n"),
                Says("bytes_per_second=2048 B/s↑; items_per_second=3"));
    EXPECT_EQ(digest(R"({"Action":"output","Output":"BenchmarkA-8 \t"})"
                     "\n"
                     R"({"Action":"output","Output":" 5 \t 7.5 ns/op\n"})"),
              "go; BenchmarkA-8=7.5 ns ×1");
    EXPECT_EQ(values("h time: [1 ms 2 ms 3 ms]\n thrpt: [1 KiB/s 2 KiB/s 3 KiB/s]\n thrpt: [-1% 0% 1%]\n"),
              "time=2 ms↓; bytes_per_second=2048 B/s↑");
    EXPECT_EQ(values("test a ... bench: 3,100 cycles/iter (+/- 2)\n"), "cycles=3100 cycles↓");
    const auto llama = [&](const QByteArray& column, const QByteArray& first, const QByteArray& second) {
        return digest("| model | backend | " + column + " | test | t/s |\n| m | CPU | " + first +
                      " | tg1 | 1 |\n| m | CPU | " + second + " | tg1 | 2 |\n");
    };
    EXPECT_EQ(llama("fa", "0", "-1"), llama("fa", "off", "auto"));
    EXPECT_THAT(llama("fa", "0", "-1"), Says("m tg1=1 t/s ×0; m tg1 [fa=auto]=2"));
    EXPECT_EQ(llama("lm", "none", "mmap"), llama("mmap", "0", "1"));
    EXPECT_THAT(llama("novel", "a", "b"), Says("[novel=a]=1 t/s ×0; m tg1 [novel=b]=2"));
    EXPECT_THAT(llama("ot", "(a|b)=CPU", "none"), Says("[ot=(a|b)=CPU]=1"));
}

TEST_F(MoreReaders, NamesThatDifferForNoReasonOfTheUsersPairOrSayWhatDiffers) {
    const QByteArray nvbench =
        R"({"benchmarks": [{"name": "copy", "states": [{"name": "Device=3", "summaries": [
        {"tag": "nv/cold/time/gpu/mean", "data": [{"name": "value", "value": "0.100"}]}]}]}]})";
    write("old", nvbench);
    write("new", QByteArray(nvbench).replace("=3", "=0").replace("0.1", "0.2"));
    EXPECT_EQ(pairbench({"diff", "old", "new", "--strict"}).code, 1);
    const Json renamed =
        runOn("BenchmarkSortInts 1 5.00 ns/op\n", "BenchmarkSort_Ints 1 5.00 ns/op\n", "reader: go");
    EXPECT_THAT(textOf(renamed), Says("It reports “BenchmarkSort_Ints” instead"));
    EXPECT_THAT(pairbench({"diff", "baseline.out", "candidate.out"}).out, Says("only the new one"));

    writePlan(
        "pairs: 6",
        R"({id: w, reader: hyperfine, command: [printf, '[{"command": "a %s", "mean": 1.000}, {"command": "b", "mean": 1.000}]', "{output_dir}/x"]})");
    EXPECT_EQ(runPlan().json()["verdict"], "accepted");
}

TEST_F(MoreReaders, APlanFromAWebPageNamesItsNoBreakSpaces) {
    write("plan.yaml", "device: cpu\nworkloads:\n\xc2\xa0\xc2\xa0- {id: w, command: 'true'}\n");
    EXPECT_THAT(pairbench({"run", "plan.yaml"}).err, AllOf(Says("plan.yaml:3"), Says("no-break space")));
}

TEST_F(MoreReaders, RealFilesGiveTheirExpectedValues) {
    const Result<Json> index = readJsonFile(sharedPath("more-formats/index.json"));
    if (!index)
        GTEST_SKIP() << "no such files here";
    for (const Json& file : *index) {
        const QString name = file["file"];
        SCOPED_TRACE(name.toStdString());
        const QStringList unit{"--unit", file["expect"][0]["unit"].get<QString>()};
        const Json read = pairbench(QStringList{"read", sharedPath("more-formats/" + name), "--json"} +
                                    (name.startsWith("triton") ? unit : QStringList()))
                              .json();
        const bool isInvalid = file.value("note", QString()).contains("INVALID");
        EXPECT_EQ(read["problems"].size(), isInvalid ? 1 : 0);
        for (const Json& wanted : file["expect"]) {
            EXPECT_EQ(!isInvalid, std::ranges::any_of(read["measurements"], [&](const Json& row) {
                return row["unit"] == wanted["unit"] && row["better"] == wanted["better"] &&
                       std::abs(row["value"].get<double>() / wanted["value"].get<double>() - 1) < 1e-9;
            })) << wanted;
        }
    }
}

} // namespace
} // namespace pairbench::test

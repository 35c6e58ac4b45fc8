#include "tests/support/evidence.h"
#include "tests/support/scripted_gpus.h"

namespace pairbench::test {
namespace {

using testing::AllOf;

// Real Python runs these stand-ins for torch and the kernels. A config's times are lines of the file
// `times/CONFIG`.
class Kernels : public Evidence {
protected:
    void SetUp() override {
        environment.insert("PYTHONPATH", path("site"));
        environment.insert("PYTHONDONTWRITEBYTECODE", "1");
        environment.insert("HOME", path());
        write("site/torch.py", R"(import os
__version__, float16 = "2.9", None
class Square:
    __matmul__ = __getitem__ = lambda self, other: self
    item = lambda self: 512
def ones(*shape, **options):
    if os.environ.get("CUDA_VISIBLE_DEVICES") == "0":
        raise SystemExit("ECC error")
    return Square()
)");
        write("site/tirx_kernels/__init__.py", "");
        write("site/tirx_kernels/bench.py", R"(import json, os, pathlib, sys, time
given = dict(zip(sys.argv[1::2], sys.argv[2::2]))
assert not os.listdir(), "the folder is not scratch"
pathlib.Path("proton.hatchet").touch()
queue = pathlib.Path.home() / "times" / given["--config"]
first, *rest = queue.read_text().split()
queue.write_text(" ".join(rest or [first]))
print("args", *sys.argv[1:])
if first == "intrude":
    client = pathlib.Path(os.environ["FAKE_NVML"], "GPU-" + os.environ["CUDA_VISIBLE_DEVICES"], "clients", os.environ["STRANGER"])
    import signal
    signal.signal(signal.SIGTERM, lambda *_: (client.unlink(), sys.exit(1)))
    client.write_text("80")
    time.sleep(100)
ours, reference = map(float, first.split(","))
row = {"kernel": given["--kernel"], "label": given["--config"], "impls": {"tir": ours, "flashinfer": reference}}
pathlib.Path(given["--json-file"]).write_text(json.dumps({"results": [row]}))
)");
        write("workloads.yaml", "defaults: {warmup: 100}\nworkloads:\n- {kernel: nvfp4_gemm, config: 1.5k, "
                                "timer: proton}\n- {kernel: other, config: b}\n");
        write("times/1.5k", "1,2");
        write("times/b", "1,2");
    }
    Finished kernels(const QStringList& extra = {}) const {
        return pairbench(QStringList{"kernels", "--no-probe"} + extra);
    }
    Json run(const QString& name) const { return readJsonFile(path(".tir-bench/" + name)).value(); }
    void makeBaseline() const {
        ASSERT_EQ(kernels().code, 0);
        QFile::copy(path(".tir-bench/latest.json"), path("baseline.json"));
    }
};

TEST_F(Kernels, WritesNumberedRunsWithProvenanceLogsAndLinks) {
    write(".gitignore", "times\nstore\n*.lock\n");
    write("python/tvm/tirx/a.py", "");
    commitAll();
    write("times/b", "broken");
    ASSERT_EQ(kernels().code, 0);
    const Json first = run("runs/1.json");
    const QString commit = shell("git rev-parse --short=8 HEAD").trimmed();
    EXPECT_EQ(first["label"], Json(commit));
    EXPECT_EQ(first["git"], Json({{"tir", commit}, {"tirx-kernels", commit}, {"tirx-bench-ci", nullptr}}));
    EXPECT_EQ(first["kernel_tree"]["tir:python/tvm/tirx"],
              Json(shell("git rev-parse HEAD:python/tvm/tirx").trimmed()));
    EXPECT_EQ(first["baselines"]["torch"]["version"], "2.9");
    EXPECT_EQ(first["baselines"]["deep_gemm"], Json({{"installed", false}}));
    EXPECT_EQ(first["results"][0]["impls"]["flashinfer"], 2);
    EXPECT_EQ(first["results"][1]["status"], "FAIL");
    EXPECT_THAT(first["results"][1]["error"].get<QString>(), AllOf(Says("exit 1\n"), Says("ValueError")));
    EXPECT_THAT(read(".tir-bench/logs/nvfp4_gemm__1.5k.log"), Says("--warmup 100 --timer proton"));
    EXPECT_THAT(read(".tir-bench/reports/latest/summary.md"),
                AllOf(Says("| 1.5k | 2000.00us | 1000.00us | 2.000 | 1 |"), Says("b **[FAIL]**")));

    QFile::remove(path(".tir-bench/latest.log"));
    write(".tir-bench/latest.log/in-the-way", "");
    const Finished second = kernels({"--filter", "fp4", "--label", "mine"});
    EXPECT_EQ(second.code, 0);
    EXPECT_THAT(second.err, Says("latest.log cannot be made"));
    EXPECT_EQ(run("latest.json")["timestamp"], "2");
    EXPECT_EQ(run("latest.json")["results"].size(), 1);
    EXPECT_THAT(read(".tir-bench/runs/2.log"), Says("START nvfp4_gemm/1.5k"));
    EXPECT_THAT(textOf(pairbench({"import", ".tir-bench", "--json"}).json()),
                testing::Not(Says(R"("new":true)")));
}

TEST_F(Kernels, OneKernelsRepeatHidesNoOthersRegression) {
    makeBaseline();
    write("times/b", "2,4");
    write("times/1.5k", "1.5,2 1,2");
    EXPECT_EQ(kernels().code, 3);
    EXPECT_TRUE(QFile::exists(path(".tir-bench/runs/2-stable.json")));
}

TEST_F(Kernels, FindsTheBaselineBesideItsList) {
    makeBaseline();
    shell("mkdir tools; mv baseline.json workloads.yaml tools");
    write("times/b", "2,4");
    EXPECT_EQ(kernels({"--workloads", "tools/workloads.yaml"}).code, 3);
}

TEST_F(Kernels, FailsWhenNothingWasMeasured) {
    makeBaseline();
    write("times/b", "broken");
    EXPECT_EQ(kernels().code, 0);
    write("times/1.5k", "broken");
    const Finished run = kernels();
    EXPECT_EQ(run.code, 2);
    EXPECT_THAT(run.err, Says("nothing was measured"));
}

TEST_F(Kernels, ExitsByTimesOrForWhatWasMeasuredAgainByRatios) {
    makeBaseline();
    EXPECT_EQ(kernels().code, 0);

    write("times/b", "1.1,2.2"); // both slower: the ratio holds, and nothing is measured again
    EXPECT_EQ(kernels().code, 3);
    EXPECT_THAT(read(".tir-bench/reports/3.md"),
                AllOf(Says("regressions: 2,"), Says("| other | b | tir | 1.0000 | 1.1000 | +10.00% |")));
    EXPECT_FALSE(QFile::exists(path(".tir-bench/runs/3-stable.json")));
    EXPECT_EQ(kernels({"--threshold=11"}).code, 0);
    EXPECT_EQ(kernels({"--no-report"}).code, 0);

    write("times/b", "1,2");
    write("times/1.5k", "1.5,2 1,2 3,2 0.9,2"); // a spike
    EXPECT_EQ(kernels().code, 0);
    EXPECT_EQ(run("runs/6.json")["results"][0]["impls"]["tir"], 1.5);
    EXPECT_EQ(run("runs/6-stable.json")["results"][0]["impls"]["tir"], 1);
    EXPECT_THAT(read(".tir-bench/reports/6-ratio.md"), Says("ratio regressions: 1 of 2"));
    EXPECT_THAT(read(".tir-bench/reports/6-stable-ratio.md"), Says("ratio regressions: 0 of 2"));

    write("times/1.5k", "1.5,2 broken");
    const Finished unconfirmed = kernels();
    EXPECT_EQ(unconfirmed.code, 3);
    EXPECT_THAT(unconfirmed.err, Says("all 3 repeats failed"));
    EXPECT_THAT(read(".tir-bench/reports/7-stable-ratio.md"), Says("Repeats failed (1)"));
}

TEST_F(Kernels, RefusesBadInputBeforeItWritesAnything) {
    EXPECT_EQ(kernels({"--filter", "nothing"}).code, 2);
    EXPECT_EQ(kernels({"--python", "no-such-python"}).code, 2);
    write("baseline.json", "{");
    EXPECT_THAT(kernels().err, Says("baseline.json"));
    write("workloads.yaml", "workloads:\n- {kernel: a}\n");
    EXPECT_THAT(kernels().err, Says("workloads.yaml:2: workloads[0].config"));
    EXPECT_FALSE(QFile::exists(path(".tir-bench")));
}

TEST_F(Kernels, LeavesOutABrokenGpuAndRequeuesAfterInterference) {

    const Bystander stranger;
    useScriptedGpus(environment, path("gpus"));
    environment.insert("STRANGER", QString::number(stranger.pid()));
    for (const QByteArray number : {"0", "1"}) {
        write("gpus/GPU-" + number + "/index", number);
        write("gpus/GPU-" + number + "/bus", "1" + number);
        makeFolder(path("gpus/GPU-" + number + "/clients")).value();
    }
    write("times/b", "intrude 1,2");
    const Finished finished = pairbench({"kernels"});
    ASSERT_EQ(finished.code, 0) << finished.err.toStdString();
    const Json result = run("latest.json");
    EXPECT_EQ(result["probe"]["usable"], Json::array({"1"}));
    EXPECT_THAT(textOf(result["probe"]["failed"]["0"]), Says("ECC error"));
    EXPECT_THAT(textOf(result["results"][1]),
                AllOf(Says(R"("gpu":"1")"), Says(R"("status":"ok")"), Says(R"("attempt":2)")));
    EXPECT_THAT(finished.out, Says("INTERFERED other/b"));
}

} // namespace
} // namespace pairbench::test

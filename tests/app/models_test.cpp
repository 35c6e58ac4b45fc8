#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

class Models : public Sandbox {
protected:
    void SetUp() override {
        writeScript("bench", R"(rate=$1; shift
echo "$rate $ROCBLAS_USE_HIPBLASLT $*" >> "$HOME/calls"
[ ! -e "$HOME/broken-$rate" ] || { echo "out of memory" >&2; exit 1; }
echo "| model | size | params | backend | ngl | a_new_column | fa | mmap | test | t/s |"
case "$*" in *32768*) test="tg32 @ d32768";; *) test=pp512;; esac
echo "| tiny Q4 | 1 MiB | 1 M | Vulkan | 99 | 1 | 1 | 0 | $test | $rate.50 ± 0.10 |")");
        environment.insert("HOME", path());
        write("data/models/small é.gguf", "x");
    }
    void addModel(const QString& name, qint64 mebibytes) const {
        QFile::resize(write("data/models/" + name, ""), mebibytes * mebibyte);
    }
    Finished models(const QStringList& extra) const {
        return pairbench(QStringList{"models", "--out-dir", "out"} + extra);
    }
    QStringList logs() const { return QDir(path("out")).entryList({"*.log"}, QDir::Files); }
};

TEST_F(Models, RunsEachToolboxWithItsSettings) {
    writeScript(
        "bin/toolbox",
        R"([ $1 = run ] || { printf 'ID NAME\n1 llama-rocm-7.2 up\n2 llama-vulkan-radv up\n3 llama-rocm7-nightlies-old\n'; exit; }
shift 4; [ $1 = true ] || exec "$HOME/bench" 10 "$@")");
    environment.insert("PATH", path("bin") + ':' + environment.value("PATH"));
    ASSERT_EQ(models({"-r", "2"}).code, 0);
    const QString model = " -ngl 99 -mmp 0 -m " + path("data/models/small é.gguf") + " -fa 1 ";
    EXPECT_THAT(
        read("calls").trimmed().split('\n'),
        testing::ElementsAre("10  /usr/sbin/llama-bench" + model + "-r 2",
                             "10  /usr/sbin/llama-bench" + model + "-p 2048 -n 32 -d 32768 -ub 512 -r 3",
                             "10  env ROCBLAS_USE_HIPBLASLT=1 /usr/local/bin/llama-bench" + model + "-r 2",
                             "10  env ROCBLAS_USE_HIPBLASLT=1 /usr/local/bin/llama-bench" + model +
                                 "-p 2048 -n 32 -d 32768 -ub 2048 -r 3"));
    EXPECT_EQ(readJsonFile(path("out/summary.json")).value()["results"][0],
              Json({{"file", "small é__llama_rocm_7_2__fa1.log"},
                    {"model", "tiny Q4"},
                    {"size", "1 MiB"},
                    {"backend", "Vulkan"},
                    {"test", "pp512"},
                    {"tokens_per_sec", 10.5},
                    {"raw", "10.50 ± 0.10"}}));
    EXPECT_TRUE(readJsonFile(path("out/system-state.json")).value().contains("kernel"));
    EXPECT_TRUE(read("out/metrics.csv").startsWith("time,device,"));
}

TEST_F(Models, FiltersByTheSumOfShardsAndByCategory) {
    addModel("big/big-00001-of-00002.gguf", 600);
    addModel("big/big-00002-of-00002.gguf", 600);
    addModel("mid-00001-of-00002.gguf", 1);
    addModel("mid-00002-of-00002.gguf", 1);
    addModel("mmproj-mid.gguf", 1);
    addModel("dense.gguf", 1);
    write(
        "configs/models.conf",
        "\xef\xbb\xbf# name|repo|file\r\nd|r|dense.gguf|1|dense|x\r\nm|r|mid-00001-of-00002.gguf|1|moe\r\n");
    const QStringList backend{"--backend", "cpu=./bench 10", "--skip-longctx"};
    ASSERT_EQ(models(backend + QStringList{"--max-size", "1", "--category", "smoke,moe"}).code, 0);
    EXPECT_THAT(logs(), testing::ElementsAre("mid-00001-of-00002__cpu__fa1.log", "small é__cpu__fa1.log"));
    EXPECT_EQ(models(backend + QStringList{"--model-dir", "configs"}).code, 1);
    EXPECT_EQ(models({"--backend", "no command"}).code, 2);
}

TEST_F(Models, MarksTheBestAndRepeatsOnlyWhatFailed) {
    const QStringList backends{"--backend", "slow=./bench 10", "--backend", "fast-rocm=./bench 20",
                               "--skip-longctx"};
    write("broken-20", "");
    const Finished first = models(backends);
    EXPECT_EQ(first.code, 0);
    EXPECT_THAT(first.out, AllOf(Says("failed"), Not(Says("★ 1"))));
    EXPECT_EQ(read("out/small é__fast_rocm__fa1.log"), "out of memory\nFAILED\n");

    QFile::remove(path("broken-20"));
    write("calls", "");
    const Finished second = models(backends);
    EXPECT_THAT(read("calls").trimmed().split('\n'), testing::ElementsAre(Says("20 1 -ngl")));
    EXPECT_THAT(second.out, AllOf(Says("★ 20.50 t/s"), Says(" 10.50 t/s")));
    EXPECT_EQ(readJsonFile(path("out/summary.json")).value()["results"].size(), 2);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json()["workloads"].size(), 2);
}

TEST_F(Models, FailsWhenNothingWasMeasured) {
    write("broken-10", "");
    const Finished run = pairbench({"models", "--backend", "only=./bench 10"});
    EXPECT_EQ(run.code, 1);
    EXPECT_THAT(run.err, Says("nothing was measured"));
}

} // namespace
} // namespace pairbench::test

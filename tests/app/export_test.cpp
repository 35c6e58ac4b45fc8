#include "tests/support/evidence.h"

#include <QXmlStreamReader>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

const QString awkward = "=1+1|`a`, \"b\"\n<b>速度</b> [x](y) *z* \x01";

class Export : public Evidence {
protected:
    void SetUp() override {
        writeScript(
            "bench",
            R"(printf ok > "$3/output.txt"; [ $1 = baseline ] && echo '{"median_ms": 10}' || echo "{\"median_ms\": $2}")");
        writePlan("rule: median\npairs: 3\ndefaults: {reader: json}",
                  "{id: slow, title: " + toJsonLine(awkward).trimmed() +
                      ", command: './bench {arm} 11 {output_dir}'}, "
                      "{id: fine, command: './bench {arm} 9 {output_dir}'}, {id: broken, command: 'false'}");
        ASSERT_EQ(runPlan().code, 1);
    }
    QString exported(const QString& format) const {
        return pairbench({"export", "latest", "--format", format}).out;
    }
    QString python(const QByteArray& program) const {
        write("program.py", program);
        return shell("python3 -X utf8 program.py").trimmed();
    }
    /// Writes the bundle again as edited.zip, after a line of Python has changed the dictionary `files`.
    Finished verifyEdited(const QByteArray& edit) const {
        python(R"(import hashlib, json, zipfile
with zipfile.ZipFile("bundle.zip") as old:
    files = {name: old.read(name) for name in old.namelist()}
def swap(name, before, after):
    assert before in files[name]
    files[name] = files[name].replace(before, after)
def reseal():
    del files["checksums.sha256"]
    files["checksums.sha256"] = "".join(f"{hashlib.sha256(data).hexdigest()}  {name}\n" for name, data in files.items()).encode()
)" + edit + R"(
with zipfile.ZipFile("edited.zip", "w") as new:
    for name, data in files.items():
        new.writestr(name, data)
)");
        return pairbench({"verify", "edited.zip"});
    }
};

TEST_F(Export, CsvHoldsNumbersAndNoFormula) {
    write("out.csv", exported("csv").toUtf8());
    const Json rows = Json::parse(
        python("import csv, json\nprint(json.dumps(list(csv.DictReader(open('out.csv', newline='')))))")
            .toStdString());
    EXPECT_EQ(rows[0]["title"], Json('\'' + awkward));
    EXPECT_EQ(rows[0]["change_percent"], "10");
    EXPECT_EQ(rows[0]["reasons"], "latency target not met");
    EXPECT_EQ(rows[5]["change_percent"], "-10");
    EXPECT_EQ(rows.back()["verdict"], "invalid");
    EXPECT_EQ(rows.back()["baseline"], "");
}

TEST_F(Export, MarkdownAndHtmlShowUsersTextAsItIs) {
    const QString markdown = exported("md");
    EXPECT_TRUE(markdown.startsWith("### ✘ Rejected: "));
    EXPECT_THAT(
        markdown,
        Says(
            R"(| slow | =1+1\|\`a\`, "b" &lt;b&gt;速度&lt;/b&gt; \[x\](y) \*z\*   | 10.00 ms | 11.00 ms | 1.100 | +10.0% |)"));
    const QString html = exported("html");
    EXPECT_THAT(html, AllOf(Says("&lt;b&gt;速度&lt;/b&gt;"), Says("<svg"), Says("data-value=\"1.1\""),
                            Not(Says("<b>")), Not(Says("http:")), Not(Says("https:")), Not(Says(" src="))));
}

TEST_F(Export, JunitTellsAFailureFromAnError) {
    QXmlStreamReader xml(exported("junit"));
    QStringList seen;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() != u"system-out")
            seen << (xml.name() == u"testcase" ? xml.attributes().value("name") : xml.name()).toString();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(
        seen, testing::ElementsAre("testsuites", "testsuite", "slow", "failure", "fine", "broken", "error"));
}

TEST_F(Export, NeverReplacesACampaignsOwnFile) {
    for (const char* format : {"json", "bundle"})
        EXPECT_EQ(pairbench({"export", "latest", "--format", format, "-o", campaign() + "/runs.jsonl"}).code,
                  2);
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Export, ABundleVerifiesAndOpensElsewhere) {
    ASSERT_EQ(pairbench({"export", "latest", "-o", "bundle.zip"}).code, 0);
    const Json summary = pairbench({"show", "latest", "--json"}).json();
    shell("rm -r store bench plan.yaml");
    environment.insert("TZ", "Asia/Tokyo");
    const Finished verified = pairbench({"verify", "bundle.zip"});
    EXPECT_EQ(verified.code, 0) << verified.err.toStdString();
    EXPECT_THAT(verified.out, AllOf(Says("Rejected: slow"), Says("not forgery")));
    EXPECT_EQ(pairbench({"import", "bundle.zip"}).code, 0);
    EXPECT_EQ(pairbench({"show", "latest", "--json"}).json(), summary);
    EXPECT_THAT(read(campaign() + "/slow/2-candidate/stdout.log"), Says("11"));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

TEST_F(Export, VerifyNoticesEachEditOfABundle) {
    pairbench({"export", "latest", "-o", "bundle.zip"});
    EXPECT_EQ(verifyEdited("reseal()").code, 0);
    for (const auto& [edit, complaint] : std::vector<std::pair<QByteArray, QString>>{
             {"files['slow/0-baseline/stdout.log'] += b' '", "stdout.log: it was changed"},
             {"del files['metrics.csv']", "metrics.csv: it is missing"},
             {"files['extra'] = b''", "not among the checksums"},
             {"del files['checksums.sha256']", "checksums.sha256"},
             {"swap('runs.jsonl', b'\"value\":11.0', b'\"value\":10.0'); reseal()",
              "does not match its run.json"},
             {"swap('summary.json', b'\"rejected\"', b'\"accepted\"'); reseal()",
              "something else at /verdict"},
             {"swap('campaign.json', b'\"pairs\": 3', b'\"pairs\": 2'); reseal()", "frozen plan changed"},
             {"files['../escaped'] = b'x'; reseal()", "outside itself"},
             {"files['" + path("escaped").toUtf8() + "'] = b'x'", "outside itself"}}) {
        environment.insert("TMPDIR", path());
        const Finished verified = verifyEdited(edit);
        EXPECT_EQ(verified.code, 4) << edit.toStdString();
        EXPECT_THAT(verified.err, Says(complaint));
    }
    EXPECT_FALSE(QFile::exists(path("escaped")));
    QFile::resize(path("bundle.zip"), 1000);
    EXPECT_EQ(pairbench({"verify", "bundle.zip"}).code, 4);
}

TEST_F(Export, AnEditedFolderFailsAndIsNeitherBundledNorSealedAgain) {
    for (const char* name :
         {"/slow/1-candidate/output.txt", "/slow/1-candidate/run.json", "/summary.json", "/runs.jsonl"}) {
        const QByteArray original = read(campaign() + name).toUtf8();
        write(campaign() + name, QByteArray(original).replace("ok", "no").replace("11", "12"));
        pairbench({"resume", "latest"});
        EXPECT_EQ(pairbench({"verify", "latest"}).code, 4) << name;
        EXPECT_EQ(pairbench({"export", "latest", "-o", "bundle.zip"}).code, 2) << name;
        write(campaign() + name, original);
    }
    EXPECT_EQ(pairbench({"verify", "latest", "--json"}).json()["intact"], true);
}

using SecretVariables = Evidence;

TEST_F(SecretVariables, ReachTheRunButNoFileAndResumeStillWorks) {
    environment.insert("CI_PASSWORD", "inherited-hush");
    writeScript("bench", R"(echo "$HF_TOKEN $PIN_SECRET $CI_PASSWORD $1" | tee -a seen >&2
echo "{\"median_ms\": 1, \"token\": \"$HF_TOKEN\"}"
[ $2 != 1 ] || [ -e go ] || { touch waiting; sleep 100; })");
    writePlan("pairs: 2\nvariables: {my_api_key: argument-hush, plain: indirect-hush}\n"
              "arms: {baseline: {env: {HF_TOKEN: first-hush}}, candidate: {env: {HF_TOKEN: '{plain}'}}}",
              "{id: w, command: './bench {my_api_key} {pair}', env: {PIN_SECRET: '4711'}, reader: json, "
              "role: info}");
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("waiting")); }));
    process->terminate();
    ASSERT_EQ(finish(*process).code, 130);
    write("go", "");
    QFile::rename(path("plan.yaml"), path("moved.yaml"));
    EXPECT_THAT(pairbench({"resume", "latest"}).err, Says("was not stored"));
    QFile::rename(path("moved.yaml"), path("plan.yaml"));
    const Finished resumed = pairbench({"resume", "latest", "--json"});
    ASSERT_EQ(resumed.code, 0) << resumed.err.toStdString();
    EXPECT_TRUE(read("seen").endsWith(
        "indirect-hush 4711 inherited-hush argument-hush\nfirst-hush 4711 inherited-hush argument-hush\n"));
    EXPECT_THAT(textOf(resumed.json()["workloads"]["w"]["differences"]), Says("HF_TOKEN"));
    EXPECT_EQ(shell("grep -rl -e hush -e '\"4711\"' store || true"), "");
    EXPECT_THAT(pairbench({"run", "plan.yaml", "--dry-run"}).out,
                AllOf(Not(Says("hush")), Not(Says("4711"))));
    EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
}

} // namespace
} // namespace pairbench::test

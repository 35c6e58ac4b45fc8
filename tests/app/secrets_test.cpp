#include "model/plan/secrets.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

using testing::AllOf;
using testing::Not;

const QByteArray value = "Zq9madeup7Kx41";

class HiddenSecrets : public Sandbox {
protected:
    /// The files of the store and of every export that hold the text.
    QString leaks(const QString& text = value) const {
        for (const char* suffix : {"json", "csv", "md", "html", "xml", "zip"})
            EXPECT_EQ(pairbench({"export", "latest", "-o", QString("store/report.") + suffix}).code, 0);
        EXPECT_EQ(pairbench({"verify", "store/report.zip"}).code, 0);
        QString found = shell("grep -rlF --exclude='output.*' '" + text +
                              "' store || true; find store | grep -F '" + text + "' || true");
        shell("rm -r store");
        return found;
    }
};

TEST_F(HiddenSecrets, InTheirUsualForms) {
    for (QByteArray keys :
         {"command: 'true', env: {AWS_SECRET_ACCESS_KEY: VALUE}",
          "command: [sh, -c, 'echo $PGPASSWORD'], env: {PGPASSWORD: VALUE}",
          "command: 'echo {apiKey}', variables: {apiKey: VALUE}",
          "command: 'echo --token {t}', variables: {t: '{u}', u: VALUE}",
          "command: echo --token VALUE",
          "command: echo --api-key=VALUE",
          "command: echo postgres://bench:VALUE%40x@db.invalid/test",
          "command: [echo, -H, 'Authorization: Bearer VALUE']",
          "command: [echo, -H, 'X-Api-Key: VALUE']",
          "command: echo -u bench:VALUE",
          "command: echo -u 1234:VALUE",
          "command: echo -ume:VALUE",
          "command: echo --auth me:VALUE",
          "command: echo --password -VALUE",
          "command: [echo, -H, 'apikey: VALUE']",
          "command: [echo, 'Uid=me;Pwd=VALUE;']",
          "command: echo me:VALUE@tcp(db)/test",
          "command: echo redis://me:a/VALUE@h.invalid",
          "command: [sh, -c, 'echo ${AUTHORIZATION#* }'], env: {AUTHORIZATION: Bearer VALUE}",
          "command: 'true', env: {API_KEYS: VALUE, DBPASS: VALUE2}",
          "command: 'echo https://h.invalid/?access_token=VALUE'",
          "command: [env, 'DB_PASSWORD=p w$VALUE', printenv, DB_PASSWORD]",
          R"(command: env DB_PASS=a\ VALUE printenv DB_PASS)",
          R"(command: [sh, -c, 'echo --password "a VALUE" | cut -c 12-'])",
          R"(command: [echo, '{"api_key": "VALUE"}'])",
          "command: 'echo {hf_token}', matrix: {hf_token: [VALUE, VALUE2]}",
          "command: 'echo {url}', matrix: {url: ['redis://:VALUE@h.invalid', plain]}",
          "command: 'true', prepare: echo --secret VALUE, check: echo VALUE, title: with VALUE"}) {
        keys.replace("VALUE", value);
        writePlan("pairs: 1", "{id: w, role: info, " + keys + '}');
        EXPECT_THAT(pairbench({"run", "plan.yaml", "--dry-run"}).out, Not(Says(value))) << keys.toStdString();
        const Finished run = runPlan({"--label", keys});
        EXPECT_EQ(run.code, 0) << run.err.toStdString();
        EXPECT_EQ(leaks(), "") << keys.toStdString();
    }
}

TEST_F(HiddenSecrets, InEverySpellingOfALog) {
    environment.insert("DB_PASSWORD", "é\"'& /" + value + '\n');
    write("bench.py", R"(import json, os, shlex, urllib.parse as url
word = os.environ["DB_PASSWORD"].strip()
print(word, repr(word), shlex.quote(word), url.quote(word), url.quote_plus(word), json.dumps(json.dumps(word)))
print(json.dumps({"median_ms": 100, "calls": {word: 3}}, ensure_ascii=False))
raise SystemExit("x" * 185 + word))");
    writePlan("", "{id: w, reader: json, command: /usr/bin/python3 bench.py}");
    EXPECT_EQ(runPlan().code, 4);
    EXPECT_EQ(leaks(value.left(6)), "");
}

TEST_F(HiddenSecrets, ThatOnlyAProgramKnows) {
    for (const QByteArray& printed : {"cloning https://git:" + value + "@h.invalid", "DEPLOY_TOKEN=" + value,
                                      "authorization: Basic " + value}) {
        write("config", printed + "\nusing " + value + '\n');
        writePlan("pairs: 1", "{id: w, role: info, command: cat config}");
        runPlan();
        EXPECT_EQ(leaks(), "") << printed.toStdString();
    }
}

TEST_F(HiddenSecrets, InNamesMessagesAndImports) {
    pairbench({"compare", "env HF_TOKEN=" + value + " true",
               "true" + QString(45, ' ') + "--token " + value + 'b', "--pairs", "1"});
    EXPECT_EQ(leaks(value.left(4)), "");

    environment.insert("HF_TOKEN", value);
    writePlan("pairs: 1\narms: {baseline: {env: {HF_TOKEN: none}}, candidate: {}}",
              "{id: w, command: [sh, -c, 'echo $HF_TOKEN 1.0 >\"$0/output.txt\"', '{output_dir}'], "
              "tolerance: {absolute: 1}}");
    EXPECT_EQ(runPlan().code, 1);
    EXPECT_EQ(leaks(), "");
    writePlan("", "{id: w, command: 'echo " + value + " | cat'}");
    const Finished refused = runPlan();
    EXPECT_THAT(refused.out + refused.err, AllOf(Says("needs a shell"), Not(Says(value))));

    environment.remove("HF_TOKEN");
    write("results.json", R"({"results": [{"command": "client --api-key )" + value + R"(", "mean": 1}]})");
    EXPECT_EQ(pairbench({"import", "results.json"}).code, 0);
    EXPECT_EQ(leaks(), "");
}

TEST_F(HiddenSecrets, AlsoWhenPairbenchIsKilledInMidRun) {
    environment.insert("HF_TOKEN", value);
    writeScript("wait", "printenv HF_TOKEN; : >waiting; sleep 600");
    for (const QByteArray keys :
         {"prepare: printenv HF_TOKEN, command: ./wait", "command: printenv HF_TOKEN, check: ./wait"}) {
        writePlan("", "{id: w, " + keys + '}');
        const auto process = start({"run", "plan.yaml"});
        ASSERT_TRUE(eventually([&] { return QFile::remove(path("waiting")); }));
        process->kill();
        finish(*process);
        EXPECT_EQ(shell("grep -rlF " + value + " store || true"), "") << keys.toStdString();
    }
}

TEST_F(HiddenSecrets, NeverChangeAVerdict) {
    writeScript(
        "bench",
        R"([ $1 = baseline ] && cost=1000 || cost=2000; echo "postgres/insert $cost"; echo sqlite/insert 1000)");
    for (const char* glob : {"postgres/*", "post*"}) {
        writePlan(
            "",
            R"({id: postgres, role: info, reader: regex, command: './bench {arm}', check: 'grep -q postgres {output_dir}/stdout.log',
                          metrics: [{name: median, pattern: '(?<case>\S+) (\d+)', unit: ms}, {role: control, case: ')" +
                QByteArray(glob) + "'}]}");
        for (const char* password : {"postgres", "baseline", "control", "exited", "median", "command"}) {
            environment.insert("POSTGRES_PASSWORD", password);
            const Finished run = runPlan();
            EXPECT_EQ(run.json()["workloads"]["postgres"]["reasons"], Json::array({"latency target not met"}))
                << password << run.err.toStdString();
            EXPECT_EQ(pairbench({"verify", "latest"}).code, 0);
        }
    }
}

TEST_F(HiddenSecrets, KeepTheirAliasAcrossResume) {
    environment.insert("DB_PASSWORD", value);
    writePlan(
        "pairs: 8",
        R"({id: w, reader: go, command: [sh, -c, '[ {pair} != 1 ] || [ -e go ] || { : >go; sleep 600; }; echo BenchmarkLogin/$DB_PASSWORD 10 500 ns/op']})");
    const auto process = start({"run", "plan.yaml"});
    ASSERT_TRUE(eventually([&] { return QFile::exists(path("go")); }));
    process->terminate();
    finish(*process);
    environment.remove("DB_PASSWORD");
    EXPECT_THAT(pairbench({"resume", "latest"}).err, Says("DB_PASSWORD is part of a case's name"));
    environment.insert("DB_PASSWORD", "rotated-since");
    EXPECT_EQ(pairbench({"resume", "latest"}).code, 0);
}

TEST_F(HiddenSecrets, FollowThePlansOwnLists) {
    environment.insert("LICENCE", value);
    writePlan("pairs: 1\nsecrets: [LICENCE, --pin]\nnot_secret: sort_key\nvariables: {sort_key: timestamp}",
              "{id: w, role: info, command: [sh, -c, 'echo $LICENCE {sort_key}', --pin, '4711']}");
    runPlan();
    EXPECT_EQ(read(campaign() + "/w/0-baseline/stdout.log"), "•••LICENCE••• timestamp\n");
    EXPECT_EQ(leaks("\"4711\""), "");
}

TEST_F(HiddenSecrets, AreMatchedWithAPinInAnyOrder) {
    write("bench.sh", R"(case $1 in *1) ms=1000 ;; *) ms=9000 ;; esac; echo "{\"median_ms\": $ms}")");
    const auto sweep = [&](const QByteArray& one, const QByteArray& other) {
        const QByteArray first = value + "longer" + one;
        const QByteArray second = value + "longer" + other;
        write("go.txt", "BenchmarkGet/auth_token=" + first + " 10 " + one +
                            "000 ns/op\nBenchmarkGet/auth_token=" + second + " 10 " + other + "000 ns/op\n");
        write("plan.yaml", "{device: cpu, threshold_percent: 5, workloads: [{id: w, reader: json, command: "
                           "'sh bench.sh {api_key}', "
                           "matrix: {api_key: [a" +
                               first + ", a" + second + "]}}, {id: go, command: cat go.txt, reader: go}]}");
        return runPlan();
    };
    sweep("1", "2");
    pairbench({"pin", "latest"});
    const Finished run = sweep("2", "1");
    EXPECT_EQ(run.code, 0);
    EXPECT_EQ(run.json()["comparison"]["counts"]["unchanged"], 4);
    EXPECT_EQ(leaks(), "");
}

TEST(Credentials, AreSeenInOutputWithoutBeingKnown) {
    for (const QString text :
         {"api_key    = VALUE", "HF_TOKEN:   VALUE", R"({"token": "VALUE"})", "secret: VALUE",
          "bench --token VALUE", "-----BEGIN OPENSSH PRIVATE KEY-----\nVALUE\n-----END"})
        EXPECT_THAT(Secrets().mask(QString(text).replace("VALUE", value)), Not(Says(value)));
}

TEST(Credentials, AreNotSeenInOrdinaryText) {
    const Secrets secrets({"KEY_SIZE=1048576", "max_token=131072", "USE_TOKEN=true", "PWD=/home/someone",
                           "KEYBOARD=german", "SSH_AUTH_SOCK=/run/agent", "TOKENIZERS_PARALLELISM=always",
                           "HF_TOKEN_PATH=/home/someone"});
    for (const QString text :
         {"1048576 131072 true /home/someone german /run/agent always",
          "BenchmarkGet/key=uint64_string-8 100 5 ns/op",
          "print_info: BOS token = 128000 '<|begin_of_text|>'",
          "time per token: 12.5ms, first token: latency", "time_to_first_token: 123.456ms",
          "token = lexer.next_token()", "TOKEN=$HF_TOKEN ./bench", "https://h.invalid:8080/a@b",
          "--- PASS: TestParse1 (0.00s)"})
        EXPECT_EQ(secrets.mask(text), text);
    const CredentialFinder finder;
    EXPECT_FALSE(finder.isSecretInMatrix("pass", "forward"));
    EXPECT_FALSE(finder.isSecretInMatrix("key", "RSA2048"));
    EXPECT_FALSE(finder.isSecretInMatrix("key_dist", "Zipfian"));
    EXPECT_TRUE(finder
                    .inWords({"sort", "--key", "name", "--max-token", "512", "--key-dtype", "float16",
                              "--sort-key", "median_ms", "-u", "1000:1000"})
                    .empty());
    EXPECT_EQ(finder.inText("a --db-password=hunter2 b").at(0).value, "hunter2");
}

} // namespace

} // namespace pairbench::test

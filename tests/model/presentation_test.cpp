// The three layouts, from made-up timings. To write their golden files anew, set PAIRBENCH_UPDATE_GOLDENS.

#include "model/core/files.h"
#include "model/export/export.h"
#include "model/ledger/ledger.h"
#include "model/plan/plan_reader.h"
#include "model/report/terminal.h"
#include "model/runner/schedule.h"
#include "tests/support/sandbox.h"

#include <QRegularExpression>

namespace pairbench::test {
namespace {

using testing::AllOf;
using testing::Not;

struct Case {
    QString name;
    double value = 1;
    std::vector<double> factors{1, 1}; // for each arm
    double noise = 0.004;
};

Summary campaignOf(const QString& keys, const std::vector<Case>& cases, const QString& unit = "ms",
                   Better better = Better::Lower) {
    const QString text = "name: kernels\n" + keys +
                         "\nworkloads: [{id: suite, command: './bench --mode {arm}', reader: auto}]";
    CampaignHeader header{.id = "1790000000123456789", .source = parsePlanText(text, "plan.yaml").value()};
    header.system = SystemRecord(SystemState{.devices = {{.id = "cpu", .name = "A processor"}}});
    Ledger ledger(header, readPlan(header.source, {}).value());
    int draws = 0;
    for (std::optional<Round> round; (round = nextRound(ledger.evidence(0), round));) {
        for (const Arm& arm : round->order) {
            RunRecord record{.campaign = header.id,
                             .workload = "suite",
                             .slot = round->slotOf(arm),
                             .observed = {.device = "cpu", .contention = Contention::Clean},
                             .elapsedSeconds = 1};
            for (const auto& [name, value, factors, noise] : cases) {
                draws = (draws * 75 + 74) % 65537;
                record.measurements.push_back({{name, "time"},
                                               value * factors.at(ledger.plan().arms.indexOf(arm)) *
                                                   (1 + noise * (draws / 32768.0 - 1)),
                                               unit,
                                               better});
            }
            ledger.add(record).value();
        }
    }
    return ledger.summary();
}

const QString twoArms = "arms: {main: {}, fused: {}}\nmax_pairs: 20";

std::vector<Case> suiteOf(int count) {
    std::vector<Case> cases{{"Attention<bf16>/2048", 1.88, {1, 1.19}},
                            {"Rope<bf16>/4096", 0.41, {1, 2.3}},
                            {"Norm<f32>/512", 0.0121, {1, 1.02}, 0.06}};
    for (int index = 0; index < 12; ++index)
        cases.push_back(
            {"Softmax/" + QString::number(64 << index), 0.1 * (index + 1), {1, 0.88 - 0.006 * index}});
    while (std::ssize(cases) < count)
        cases.push_back({"Copy/" + QString::number(cases.size()), 0.5});
    cases.resize(count);
    return cases;
}

QString onTerminal(const Summary& summary, const RowFilter& filter = {}) {
    return terminalLines(present(summary, filter, {"179000000012"}),
                         {.lines = filter.unfolds() ? 0 : 24, .folds = true}, Text::tr("see show --all"))
               .join('\n') +
           '\n';
}

QString exported(const Summary& summary, const char* format) {
    return QString::fromUtf8(exportFormatNamed(format)->text(summary, CampaignFolder("/nowhere")));
}

void expectOneScreen(const QString& text) {
    EXPECT_LT(text.count('\n'), 24) << text.toStdString();
    for (const QString& line : text.split('\n'))
        EXPECT_LE(displayWidth(line), 80) << line.toStdString();
}

void expectGolden(const QString& name, const Summary& summary) {
    expectOneScreen(onTerminal(summary));
    const QString page = exported(summary, "html");
    const QString firstScreen = page.mid(page.indexOf("<body>")).section("<h2>", 0, 0) + '\n';
    for (const auto& [suffix, text] :
         {std::pair{".txt", onTerminal(summary)}, {".md", exported(summary, "md")}, {".html", firstScreen}}) {
        const QString file = SOURCE_FOLDER "/tests/fixtures/layouts/" + name + suffix;
        if (qEnvironmentVariableIsSet("PAIRBENCH_UPDATE_GOLDENS"))
            replaceFile(file, text.toUtf8()).value();
        EXPECT_EQ(text.toStdString(), readFile(file).value().toStdString()) << file.toStdString();
    }
}

TEST(Layouts, OneCase) {
    expectGolden("1-case", campaignOf(twoArms, suiteOf(1)));
}

TEST(Layouts, FourCases) {
    expectGolden("4-cases", campaignOf(twoArms, suiteOf(4)));
}

TEST(Layouts, ASuiteOf120Cases) {
    expectGolden("120-cases", campaignOf(twoArms, suiteOf(120)));
}

TEST(Layouts, FiveArms) {
    expectGolden("5-arms",
                 campaignOf("goal: best\narms: {plain: {}, fa: {}, fa-q8: {}, tiled: {}, split: {}}",
                            {{"tg128", 4936, {1, 3.1, 3.09, 1.24, 0.9}}}, "t/s", Better::Higher));
}

TEST(Layouts, ThousandsOfUnrelatedRegressionsFitAScreenAndAComment) {
    std::vector<Case> cases;
    cases.reserve(5000);
    for (int index = 0; index < 5000; ++index)
        cases.push_back(
            {QString("@team|<%1>_").arg(index) + QString(index % 90, u'速'), 1, {1, 1.5 + index % 7}});
    const Summary summary = campaignOf(twoArms + "\npairs: 3\nrule: median", cases);
    expectOneScreen(onTerminal(summary));
    EXPECT_THAT(onTerminal(summary), AllOf(Says("Not listed: 49"), Says("Rejected: 5000 of 5000 cases")));
    const QString markdown = exported(summary, "md");
    EXPECT_LT(markdown.size(), 60'000);
    EXPECT_THAT(markdown, AllOf(Says("more rows are in the HTML report"), Says("./bench --mode fused"),
                                Not(Says("@team"))));
}

TEST(Wording, ASignedChangeIsThatOfTheValue) {
    const Summary tripled =
        campaignOf(twoArms, {{"tg", 4936, {1, 3.1}}, {"pp", 100, {1, 0.85}}}, "t/s", Better::Higher);
    for (const QString& text : {onTerminal(tripled), exported(tripled, "md"), exported(tripled, "html"),
                                exported(tripled, "junit")})
        EXPECT_THAT(text, AllOf(Says("3.1× faster"), Says("15% slower"), Says("−2.9%"), Not(Says("−67")),
                                Not(Says("+17")), Not(Says("latency")), Not(Says("cost"))));
    EXPECT_THAT(exported(tripled, "csv"), AllOf(Says(",-67."), Says("latency target not met")));

    const ChangeWording rate{Better::Higher};
    EXPECT_EQ(rate.words(1 / 1.24).english(), "24% faster");
    EXPECT_EQ(rate.signedRange({0.8, 1.25}).english(), "−20.0% to +25.0%");
    EXPECT_EQ(rate.signedRange({0, 0.5}).english(), "at least +100%");
    EXPECT_EQ(ChangeWording().bounds(1.19, {1.181, 1.191}).english(), "18 to 20");
    EXPECT_EQ(ChangeWording().bounds(0.3, {0, 0.34}).english(), "at least 2.9");
    EXPECT_EQ((ChangeWording{Better::Lower, false}).words(1.05).english(), "5.0% worse");
}

TEST(Wording, NoDirectionIsClaimedThatTheDataDoNotShow) {
    const QString text = onTerminal(campaignOf(twoArms, {{"a", 1, {1, 1.02}, 0.2}}));
    EXPECT_THAT(text, AllOf(Says("Inconclusive"), Not(Says("slower")), Not(Says("faster"))));
}

TEST(Layouts, AMarkNeverLiesOnTheWrongSideOfItsLimit) {
    const QStringList lines =
        onTerminal(campaignOf(twoArms,
                              {{"a", 1, {1, 900}}, {"b", 1, {1, 1.037}, 0.001}, {"c", 1, {1, 1.024}, 0.001}}))
            .split('\n');
    EXPECT_EQ(lines.filter(QRegularExpression("^✘ .*│.*┊.*●")).size(), 2) << lines.join('\n').toStdString();
    EXPECT_EQ(lines.filter(QRegularExpression("^✔ .*│.*●.*┊")).size(), 1);
}

TEST(Layouts, AFilterListsWhatWasFolded) {
    const Summary summary = campaignOf(twoArms, suiteOf(120));
    EXPECT_EQ(onTerminal(summary, {.isAll = true}).count("✔ Copy/"), 105);
    const QStringList names = onTerminal(summary, {.caseGlob = "Softmax/1*", .sort = RowSort::Name})
                                  .split('\n')
                                  .filter("✔")
                                  .replaceInStrings(QRegularExpression("✔ (\\S+).*"), "\\1");
    EXPECT_EQ(names, (QStringList{"Softmax/128", "Softmax/1024", "Softmax/16384", "Softmax/131072"}));
}

} // namespace
} // namespace pairbench::test

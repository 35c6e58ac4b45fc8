#include "model/core/units.h"
#include "tests/support/sandbox.h"
#include "tests/support/shared_data.h"

#include <QRegularExpression>

#include <set>

namespace pairbench::test {
namespace {

class Corpus : public Sandbox {
protected:
    void SetUp() override {
        if (!QFile::exists(sharedPath("corpus")))
            GTEST_SKIP() << "no corpus here";
    }
    static QString file(const QString& name) { return sharedPath("corpus/" + name); }
};

// What `rows` counts differs by format.
size_t countRows(const Json& read, const Json& expected) {
    std::set<QString> groups;
    size_t rows = 0;
    const QString counted = expected["rows_are"];
    for (const Json& row : read["measurements"]) {
        if (row["main"] == false)
            continue;
        groups.insert(row["case"].get<QString>().section('/', 0, -2));
        rows += counted.startsWith("non-aggregate") || counted.startsWith("result lines")
                    ? row["samples"].size()
                    : 1;
    }
    return read["reader"] == "tir-bench" ? groups.size() : rows;
}

bool shows(const Json& row, const Json& spot) {
    const QString unit =
        canonicalUnit(spot["unit"].get<QString>().replace("ns/op", "ns").replace("ns/iter", "ns"));
    const auto isNear = [&](const Json& value) {
        return std::abs(value.get<double>() / spot["value"].get<double>() - 1) < 1e-9;
    };
    return row["unit"] == Json(unit) && row["better"] == spot["better"] &&
           (isNear(row["value"]) || (!row["samples"].empty() && isNear(row["samples"][0])));
}

TEST_F(Corpus, EveryFileGivesItsCountsValuesAndUnits) {
    int files = 0;
    const Json all = readJsonFile(file("expected.json")).value();
    for (const auto& [key, expected] : all.items()) {
        const QString name = QString::fromStdString(key);
        if (name.endsWith(".yaml"))
            continue;
        SCOPED_TRACE(key);
        ++files;
        const Json read = pairbench(QStringList{"read", file(name), "--json"} +
                                    (name.contains("-us-") ? QStringList{"--unit=us"} : QStringList()))
                              .json();
        const auto mains = std::ranges::count(read["measurements"], true,
                                              [](const Json& row) { return row["main"].get<bool>(); });
        EXPECT_TRUE(name.startsWith(read["reader"].get<QString>()) || name.startsWith("generated"));
        EXPECT_EQ(countRows(read, expected), expected["rows"]);
        EXPECT_EQ(mains, expected.value("cases", expected.value("impl_values", expected["rows"].get<int>())));
        EXPECT_GE(read["problems"].size(),
                  expected.value("failed_or_skipped", expected.value("skipped", mains == 0 ? 1 : 0)));
        for (const Json& spot : memberOf(expected, "spots"))
            EXPECT_TRUE(std::ranges::any_of(read["measurements"], [&](const Json& row) {
                return shows(row, spot);
            })) << spot;
    }
    EXPECT_GT(files, 35);
}

TEST_F(Corpus, GoMediansAndChangesAgreeWithBenchstat) {
    const Json diff =
        pairbench({"diff", file("go/crc-old.txt"), file("go/crc-new.txt"), "--threshold=0", "--json"}).json();
    const QString times = read(file("go/crc.benchstat.txt")).section("geomean", 0, 0);
    const QRegularExpression line(R"((CRC32\S+) +([\d.]+)(n|µ) ± +\d+% +([\d.]+)(n|µ) ± +\d+% +(~|\S+)%? )");
    int compared = 0;
    for (const QRegularExpressionMatch& answer : line.globalMatch(times)) {
        SCOPED_TRACE(answer.captured().toStdString());
        const auto row = std::ranges::find(diff["rows"], "hash/crc32.Benchmark" + answer.captured(1),
                                           [](const Json& found) { return found["case"].get<QString>(); });
        ASSERT_NE(row, diff["rows"].end());
        for (const auto& [side, group] : {std::pair{"old", 2}, {"new", 4}})
            EXPECT_NEAR((*row)[side].get<double>() / answer.captured(group).toDouble(),
                        answer.captured(group + 1) == "n" ? 1 : 1000,
                        answer.captured(group + 1) == "n" ? 0.001 : 1);
        if (answer.captured(6) == "~")
            EXPECT_THAT((*row)["status"], testing::AnyOf("unclear", "unchanged"));
        else
            EXPECT_NEAR((*row)["change_percent"], answer.captured(6).remove('%').toDouble(), 0.0051);
        ++compared;
    }
    EXPECT_EQ(compared, 36);
    const Json small = pairbench({"diff", file("go/old.txt"), file("go/new.txt"), "--json"}).json();
    EXPECT_NEAR(small["rows"][0]["change_percent"], -17.20, 0.005);
    EXPECT_EQ(small["rows"][1]["status"], "unchanged");
}

TEST_F(Corpus, WorkloadFilesGiveTheirEntries) {
    writeScript("python", "exit 1");
    for (const auto& [name, rows] :
         {std::pair{"workloads-flow", 258}, {"workloads-block", 113}, {"config-per-kernel", 4}})
        EXPECT_EQ(pairbench({"kernels", "--workloads", file("tir-bench/" + QString(name) + ".yaml"),
                             "--python=./python", "--no-probe", "--json"})
                      .json()["results"]
                      .size(),
                  rows);
}

} // namespace
} // namespace pairbench::test

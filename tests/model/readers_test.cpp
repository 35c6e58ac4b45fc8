#include "model/core/numbers.h"
#include "model/readers/measurement_check.h"
#include "model/readers/reader.h"
#include "tests/support/sandbox.h"

#include <random>

namespace pairbench::test {
namespace {

const Workload jsonWorkload{.reader = ReaderKind::Json,
                            .metrics = {{.name = "median_ms", .locator = "/median_ms", .unit = "ms"}}};

Workload regexWorkload(const QString& pattern, bool decimalComma = false) {
    return {.reader = ReaderKind::Regex,
            .decimalComma = decimalComma,
            .metrics = {{.name = "time", .locator = pattern, .unit = "ms"}}};
}

// The values that were read, or the reason why the run is invalid.
QString outcome(const Workload& workload, const QByteArray& output) {
    const Result<Reading> reading = readerFor(workload.reader)({plainOutput(output)}, workload);
    const Result<void> checked =
        reading ? checkMeasurements(*reading, workload) : std::unexpected(reading.error());
    if (!checked)
        return checked.error().message.english();
    QStringList values;
    for (const Measurement& measurement : reading->measurements)
        values << measurement.key.caseName +
                      (measurement.value ? numberText(*measurement.value) : measurement.raw);
    return values.join(' ');
}

TEST(JsonReader, TakesTheLastObjectAmongAnyText) {
    for (const QByteArray& output : QByteArrayList{
             "{\"median_ms\": 1}\n{\"median_ms\": 2.5}\ndone {ok}\n",
             "log { \" }\n{\n  \"inner\": {\"median_ms\": 9},\r\n  \"note\": \"}{\\\"\",\n  \"median_ms\": "
             "2.5\n}",
             "\xef\xbb\xbf\x1b[32m{\"median_ms\": \x1b[1m2.5\x1b[0m}",
             QByteArray("\xff\xfe\0\x01", 4) + "{\"name\": \"\xe9\", \"other\": NaN, \"median_ms\": 25e-1}",
             "{\"progress\": \"cut\n{\"median_ms\": 2.5}\nconfig={\"debug\": True}",
             "{\"progress\": 5\n{\"median_ms\": 2.5}"})
        EXPECT_EQ(outcome(jsonWorkload, output), "2.5") << output.toStdString();
}

TEST(JsonReader, ABrokenLastObjectNeverLetsAnEarlierOneThrough) {
    for (const char* last :
         {R"({"median_ms": 12,5})", R"({"median_ms": 12)", R"({"a": {"median_ms": 3}, "b": })"})
        EXPECT_THAT(outcome(jsonWorkload, QByteArray("{\"median_ms\": 99}\n") + last), Says("not valid"))
            << last;
}

TEST(JsonReader, AGatedValueMustBeFiniteAndPositive) {
    for (const QByteArray& token :
         QByteArrayList{"0", "-1", "NaN", "-nan", "Infinity", "1e999", "true", "null", "\"5\""})
        EXPECT_THAT(outcome(jsonWorkload, "{\"median_ms\": " + token + "}"), Says("is “" + token + "”"));
    EXPECT_THAT(outcome(jsonWorkload, "{\"other\": 1}"), Says("absent"));
    EXPECT_THAT(outcome(jsonWorkload, "plain"), Says("no JSON object"));
}

TEST(JsonReader, AnInfoValueMayBeAnything) {
    Workload workload = jsonWorkload;
    workload.metrics.push_back({.name = "delta", .gate = {Role::Info}, .locator = "/deltas/1"});
    EXPECT_EQ(outcome(workload, R"({"median_ms": 2, "deltas": [7, -3]})"), "2 -3");
    EXPECT_EQ(outcome(workload, R"({"median_ms": 2, "deltas": [7, NaN]})"), "2 NaN");
}

TEST(RegexReader, ADecimalCommaIsNeverHalfRead) {
    for (const char* pattern :
         {R"(took ([\d.]+))", R"(([\d.]+) ms)", R"(took (\S+) ms)", R"(took.*?([\d.]+) ms)"}) {
        EXPECT_THAT(outcome(regexWorkload(pattern), "took 12,5 ms"), Says("“12,5”")) << pattern;
        EXPECT_EQ(outcome(regexWorkload(pattern, true), "took 12,5 ms"), "12.5") << pattern;
    }
    EXPECT_THAT(outcome(regexWorkload(R"((\S+) ms)", true), "1.234,5 ms"), Says("ambiguous"));
    EXPECT_EQ(outcome(regexWorkload(R"(^row,\d+,([\d.]+),)"), "row,3,12.5,7"), "12.5");
}

TEST(RegexReader, ANumberIsReadWhole) {
    const Workload workload = regexWorkload(R"(([\d.]+) ms)");
    EXPECT_EQ(outcome(workload, "t=9 ms\r\nt=1.5e-3 ms\r\n"), "0.0015");
    EXPECT_EQ(outcome(workload, "step-4 ms"), "4");
    for (const QByteArray grouped : {"1'200", "1_200", "1\u202f200"})
        EXPECT_THAT(outcome(workload, grouped + " ms"), Says("“" + QString(grouped) + "”"));
    EXPECT_THAT(outcome(workload, "t=-1 ms"), Says("“-1”"));
    EXPECT_THAT(outcome(regexWorkload(R"((\S+) ms)"), "nan ms"), Says("“nan”"));
}

TEST(RegexReader, NamedGroupsGiveCasesAndUnits) {
    const Workload workload = regexWorkload(R"(^(?<case>\w+): (?<value>\S+) (?<unit>\S+)$)");
    EXPECT_EQ(outcome(workload, "a: 1.09 ms\nb: 944 µs\n"), "a1.09 b0.944");
    EXPECT_THAT(outcome(workload, "a: 1 ms\na: 2 ms\n"), Says("appears twice"));
    for (const QByteArray rate : {"t/s", "GFLOPS", "fps", "it/min"})
        EXPECT_THAT(outcome(workload, "a: 125 " + rate), Says("better: higher"));
}

TEST(Readers, AResultIsFoundAfterAnyBytes) {
    std::mt19937 random(7);
    const QByteArray alphabet("{}[]\":,\\ \n\x1b\xff\xfe"
                              "a1-\0",
                              17);
    for (int trial = 0; trial < 2000; ++trial) {
        QByteArray noise;
        for (int count = 0; count < 40; ++count)
            noise += alphabet[static_cast<qsizetype>(random() % alphabet.size())];
        EXPECT_EQ(outcome(jsonWorkload, noise + "\nresult {\"median_ms\": 4}\n"), "4")
            << noise.toHex().toStdString();
        EXPECT_EQ(outcome(regexWorkload(R"(took (\S+))"), noise + "\ntook 4\n"), "4")
            << noise.toHex().toStdString();
    }
}

} // namespace
} // namespace pairbench::test

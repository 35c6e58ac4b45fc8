#include "model/plan/yaml_document.h"
#include "model/store/campaign_header.h"
#include "tests/benchmarks/simulation.h"
#include "tests/support/sandbox.h"

#include <rapidcheck.h>

namespace pairbench::test {

namespace {

// Pieces that YAML, JSON or a shell would take for something else.
QString anyText() {
    const std::vector<std::string> pieces{
        "a",    "é",   "速", "😀",   " ",  "\t",  "\n",   "\r",   ":",      ": ",     "#",      " #",
        "-",    "- ",  "'",  "\"",   "\\", "{",   "}",    "[",    ",",      "*",      "&",      "!",
        "|",    ">",   "%",  "@",    "`",  "?",   "~",    "null", "true",   "no",     "1",      "1.10",
        "0x1f", "1e3", "-0", ".nan", "<<", "---", "\x7f", "\x01", "\u0085", "\u2028", "\ufeff", "$"};
    QString text;
    for (int count = *rc::gen::inRange(0, 5); count > 0; --count)
        text += QString::fromStdString("x" + *rc::gen::elementOf(pieces)).mid(1);
    return text;
}

Json anyJson(int depth) {
    const int kind = *rc::gen::resize(100, rc::gen::inRange(0, depth > 0 ? 7 : 5));
    if (kind < 5)
        return std::array<Json, 5>{anyText(), anyText(), *rc::gen::arbitrary<int>(),
                                   *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<int>() / 64.0 + 0.001}
            .at(kind);
    Json container = kind == 5 ? Json::array() : Json::object();
    for (int count = *rc::gen::inRange(0, 4); count > 0; --count)
        (kind == 5 ? container.emplace_back() : container[anyText().toStdString()]) = anyJson(depth - 1);
    return container;
}

using Properties = Sandbox;

TEST_F(Properties, APlanSurvivesWriteAndRead) {
    EXPECT_TRUE(rc::check([&] {
        const Json plan{
            {"name", anyText()},
            {"x-mine", anyJson(3)},
            {"workloads",
             Json::array({{{"id", "w"}, {"command", toJsonArray({"run", anyText(), anyText()})}}})}};
        RC_ASSERT(toJson(parseYamlDocument(writeYamlFlow(nodeFromJson(plan))).value_or(Node())).dump() ==
                  plan.dump());
        for (const char* name : {"plan.yaml", "plan.json"}) {
            const Result<PlanSource> saved = savePlanSource({nodeFromJson(plan)}, path(name));
            RC_ASSERT((saved ? toJson(saved->document).dump() : read(name).toStdString()) == plan.dump());
        }
    }));
}

TEST_F(Properties, AManifestSurvivesWriteReadAndFreezing) {
    EXPECT_TRUE(rc::check([&] {
        const Json manifest{{"$format", 1},
                            {"w",
                             {{"comparison_kind", anyText()},
                              {"baseline", {{"native_hashes", anyJson(2)}}},
                              {"mine", anyJson(3)}}}};
        RC_ASSERT(saveUserFile(path("manifest.json"), toJsonDocument(manifest)).has_value());
        const CampaignHeader header{.id = "1",
                                    .manifest = FrozenManifest{loadManifest(path("manifest.json")).value()}};
        RC_ASSERT(writeHeader(CampaignFolder(path()), header, {}).has_value());
        RC_ASSERT(readHeader(CampaignFolder(path())).value().manifest->document.dump() == manifest.dump());
    }));
}

struct Pair {
    double baseline;
    double candidate;
};

std::vector<Pair> anyPairs() {
    std::mt19937_64 random(*rc::gen::arbitrary<uint64_t>());
    const double shift = std::uniform_real_distribution(0.9, 1.15)(random);
    std::lognormal_distribution noise(3.0, std::uniform_real_distribution(0.001, 0.1)(random));
    std::vector<Pair> pairs(*rc::gen::inRange(3, 40));
    for (Pair& pair : pairs)
        pair = {noise(random), noise(random) * shift};
    return pairs;
}

ContrastResult judged(const std::vector<Pair>& pairs, Better better,
                      const std::function<std::pair<double, QString>()>& unitOfRun,
                      const Arm& opening = Arm::Baseline) {
    Plan plan = simulation::planFor({.pairs = {.fixed = int(pairs.size())}});
    plan.openingArm = opening;
    Tally tally(plan);
    for (const Pair& pair : pairs) {
        for (const int number = tally.pairs; const Arm& arm : plan.armOrder(number)) {
            const auto [factor, unit] = unitOfRun();
            tally
                .add(simulation::recordOf(number, arm,
                                          {{{{}, "cost"},
                                            (arm == Arm::Baseline ? pair.baseline : pair.candidate) * factor,
                                            unit,
                                            better}}))
                .value();
        }
    }
    return judgeWorkload({plan, plan.workloads.front(), tally}).metrics.front().first();
}

std::pair<double, QString> inMilliseconds() {
    return {1, "ms"};
}

bool isOne(double value) {
    return std::abs(value - 1) < 1e-9;
}

TEST_F(Properties, SwappingTheArmsInvertsEveryRatio) {
    EXPECT_TRUE(rc::check([] {
        std::vector<Pair> pairs = anyPairs();
        const Better better = *rc::gen::element(Better::Lower, Better::Higher);
        const ContrastResult straight = judged(pairs, better, inMilliseconds);
        for (Pair& pair : pairs)
            std::swap(pair.baseline, pair.candidate);
        const ContrastResult swapped = judged(pairs, better, inMilliseconds, Arm::Candidate);
        RC_ASSERT(isOne(*straight.costRatio * *swapped.costRatio));
        for (size_t index = 0; index < pairs.size(); ++index)
            RC_ASSERT(isOne(*straight.pairedRatios[index] * *swapped.pairedRatios[index]));
        RC_ASSERT(isOne(straight.interval->low * swapped.interval->high));
        RC_ASSERT((straight.change == Change::Faster) == (swapped.change == Change::Slower));
    }));
}

TEST_F(Properties, AChangeOfUnitChangesNoVerdict) {
    EXPECT_TRUE(rc::check([] {
        const std::vector<Pair> pairs = anyPairs();
        const std::array<std::pair<double, QString>, 4> units{
            {{1e6, "ns"}, {1e3, "us"}, {1, "ms"}, {1e-3, "s"}}};
        const ContrastResult plain = judged(pairs, Better::Lower, inMilliseconds);
        const ContrastResult mixed = judged(
            pairs, Better::Lower, [&] { return units.at(*rc::gen::resize(100, rc::gen::inRange(0, 4))); });
        RC_ASSERT(plain.verdict == mixed.verdict);
        RC_ASSERT(plain.change == mixed.change);
        RC_ASSERT(isOne(plain.interval->high / mixed.interval->high));
    }));
}

} // namespace

} // namespace pairbench::test

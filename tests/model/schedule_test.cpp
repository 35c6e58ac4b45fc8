#include "model/plan/plan_reader.h"
#include "model/runner/schedule.h"
#include "tests/benchmarks/simulation.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {
namespace {

using Outcomes = std::function<void(RunRecord&)>;

// The runs that a plan asks for, such as "w:ab ab ba", when each costs its letter's place in the alphabet.
QString scheduleOf(const QString& keys, const Outcomes& change = {}) {
    const Plan plan =
        readPlan(parsePlanText(keys + "\nworkloads: [{id: w, command: x}]", "p.yaml").value()).value();
    Tally tally(plan);
    const Evidence evidence{plan, plan.workloads.front(), tally};
    QStringList rounds;
    for (std::optional<Round> round = nextRound(evidence, {}); round; round = nextRound(evidence, round)) {
        rounds << (round->isWarmup ? "w:" : "");
        for (const Arm& arm : round->order) {
            rounds.last() += arm.name();
            const double cost =
                (arm.name().front().unicode() - 'a' + 1) * (1 + 0.001 * std::sin(tally.runs * tally.runs));
            RunRecord record = simulation::recordOf(0, arm, {{{{}, "cost"}, cost}});
            record.slot = round->slotOf(arm);
            if (change)
                change(record);
            enterRun(plan, evidence.workload, tally, record).value();
            if (!roundGoesOn(evidence, record))
                break;
        }
    }
    return rounds.join(' ');
}

Outcomes ending(const QString& arm, int pair, Ending how) {
    return [=](RunRecord& record) {
        if (record.slot.arm.name() == arm && record.slot.pair == pair && record.slot.attempt == 0)
            record.ending = how;
    };
}

TEST(Schedule, EveryArmHasEveryPlaceAndEveryPredecessorEquallyOften) {
    std::vector<Arm> arms{Arm("0")};
    for (int count = 2; count <= 32; ++count) {
        arms.emplace_back(QString::number(count));
        std::set<std::pair<Arm, int>> places;
        std::map<std::pair<Arm, Arm>, int> neighbours;
        for (int round = 0; round < 2 * count; ++round) {
            const std::vector<Arm> order = orderOfRound(arms, arms[1], round);
            ASSERT_TRUE(std::ranges::is_permutation(order, arms));
            for (int place = 0; place < count; ++place) {
                EXPECT_TRUE(round >= count || places.emplace(order[place], place).second) << count;
                if (place > 0)
                    ++neighbours[{order[place - 1], order[place]}];
            }
        }
        EXPECT_THAT(neighbours, testing::Each(testing::Pair(testing::_, 2))) << count;
        EXPECT_EQ(orderOfRound(arms, arms[1], 0).front(), arms[1]);
    }
}

TEST(Schedule, WarmUpsComeFirstAndTwoArmsAlternate) {
    EXPECT_EQ(scheduleOf("arms: {a: {}, b: {}}\npairs: 3\ndefaults: {warmup_runs: 2}"), "w:ab w:ba ab ba ab");
    EXPECT_EQ(scheduleOf("arms: {a: {}, b: {}}\npairs: 2\nfirst_arm: b"), "ba ab");
}

TEST(Schedule, AVoidedRoundIsRepeatedWhole) {
    EXPECT_EQ(scheduleOf("arms: {a: {}, b: {}, c: {}}\npairs: 3", ending("c", 1, Ending::Disturbed)),
              "abc bc bca cab");
}

TEST(Schedule, AnArmThatFailsIsDroppedUnlessItIsAGatesReferenceOrNotAtFault) {
    const QString arms = "arms: {a: {}, b: {}, c: {}}\npairs: 3";
    EXPECT_EQ(scheduleOf(arms, ending("b", 1, Ending::Crashed)), "abc bca ac");
    EXPECT_EQ(scheduleOf(arms, ending("a", 0, Ending::Crashed)), "a");
    EXPECT_EQ(scheduleOf(arms + "\ngoal: best", ending("a", 0, Ending::Crashed)), "abc cb bc");
    EXPECT_EQ(scheduleOf(arms + "\ngoal: best", ending("b", 0, Ending::DeviceBusy)), "ab");
}

TEST(Schedule, AnArmStopsOnceItIsJudgedOrBeaten) {
    const QString arms = "arms: {a: {}, a2: {}, c: {}}\n";
    EXPECT_EQ(scheduleOf(arms), "aa2c a2ca caa2 a2a aa2");
    EXPECT_EQ(scheduleOf(arms + "goal: best"), "aa2c a2ca caa2 a2a aa2");
    EXPECT_EQ(scheduleOf(arms + "goal: best\npairs: 4").count('c'), 4);
}

TEST(Schedule, ThoseThatAFailedArmHasBeatenRunAgain) {
    const QString runs = scheduleOf("arms: {a: {}, a2: {}, c: {}}\ngoal: best", [](RunRecord& record) {
        if (record.slot.arm.name().startsWith('a') && record.slot.pair == 4)
            record.ending = Ending::Crashed;
    });
    EXPECT_EQ(runs, "aa2c a2ca caa2 a2a aa2"); // only c is left, with nothing to hold it against
    EXPECT_THAT(scheduleOf("arms: {a: {}, a2: {}, c: {}, c2: {}}\ngoal: best",
                           [](RunRecord& record) {
                               if (record.slot.arm.name().startsWith('a') && record.slot.pair == 4)
                                   record.ending = Ending::Crashed;
                           })
                    .section(' ', -1),
                Says("c2"));
}

} // namespace
} // namespace pairbench::test

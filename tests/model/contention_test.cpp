#include "model/devices/idle_gate.h"
#include "model/devices/run_watch.h"
#include "tests/support/sandbox.h"

namespace pairbench::test {

namespace {

constexpr int ourLauncher = 50;
const DeviceInfo card{"0000:03:00.0", Vendor::Amd};

DeviceClient client(int pid, std::optional<double> busy, int launcher = 0) {
    return {.pid = pid, .name = "job", .identified = true, .launcher = launcher, .busyPercent = busy};
}

DeviceSample sampleOf(double busy, std::vector<DeviceClient> clients = {},
                      Visibility visibility = Visibility::All) {
    DeviceSample sample;
    sample.device = card.id;
    sample[Sensor::Busy] = busy;
    sample.clients = std::move(clients);
    sample.visibility = visibility;
    return sample;
}

// The samples are 0.1 s apart, and the run ends just before the last.
RunWatch watchOf(const DeviceSample& before, std::vector<DeviceSample> during,
                 const RunWatch::Terms& terms = {card, {}, ourLauncher}) {
    RunWatch watch(terms, before, 0);
    double time = 0;
    for (DeviceSample& sample : during) {
        sample.time = time += 0.1;
        watch.add(sample);
    }
    watch.end({0, time - 1e-6});
    return watch;
}

Contention contentionOf(const DeviceSample& before, const DeviceSample& during, Reach reach = Reach::OwnTree,
                        Tolerance tolerance = {}) {
    return watchOf(before, std::vector(10, during), {card, tolerance, ourLauncher, reach})
        .observation()
        .contention;
}

bool looksIdle(const DeviceSample& sample, Tolerance tolerance = {}) {
    IdleGate gate(card, tolerance);
    gate.add(sample, ourLauncher);
    return gate.looksIdle();
}

const DeviceClient ownWork = client(60, 50, ourLauncher);

TEST(IdleGate, NeedsThreeSamplesInARow) {
    IdleGate gate(card, {});
    for (const DeviceSample& sample : {sampleOf(0), sampleOf(10), sampleOf(11), sampleOf(0),
                                       DeviceSample(Gap::Failed), sampleOf(0), DeviceSample(Gap::Asleep)}) {
        gate.add(sample);
        EXPECT_FALSE(gate.isOpen());
    }
    gate.add(sampleOf(10));
    EXPECT_TRUE(gate.isOpen());
    gate.noteOwnWork(1);
    EXPECT_FALSE(gate.isOpen());
}

TEST(IdleGate, OurOwnLingeringLoadDoesNotHoldIt) {
    const auto isIdleAt = [](double time, std::vector<DeviceClient> clients) {
        IdleGate gate(card, {});
        gate.noteOwnWork(10);
        DeviceSample sample = sampleOf(90, std::move(clients));
        sample.lagSeconds = 1;
        sample.time = time;
        gate.add(sample, ourLauncher);
        return gate.looksIdle();
    };
    EXPECT_TRUE(isIdleAt(11, {ownWork, client(8, 2)}));
    EXPECT_FALSE(isIdleAt(11, {ownWork, client(8, 40)}));
    EXPECT_FALSE(isIdleAt(11, {ownWork, client(8, {})}));
    EXPECT_FALSE(isIdleAt(13, {}));
}

TEST(IdleGate, ADesktopIsUsableWithTheDefaults) {
    DeviceClient compositor = client(7, 12);
    compositor.drawsScreen = true;
    const DeviceSample desktop = sampleOf(24, {compositor, client(8, 12)});
    EXPECT_TRUE(looksIdle(desktop));
    EXPECT_FALSE(looksIdle(desktop, {10}));
    EXPECT_FALSE(looksIdle(sampleOf(45, {compositor, client(8, 33)})));

    IdleGate gate(card, {});
    gate.add(desktop);
    const auto observe = [&](double browser) {
        return watchOf(desktop, std::vector(10, sampleOf(100, {compositor, ownWork, client(8, browser)})),
                       {.device = card, .launcher = ourLauncher, .background = gate.background()})
            .observation();
    };
    EXPECT_EQ(observe(14).contention, Contention::Clean);
    EXPECT_EQ(observe(14).background, "job (pid 8) at 14%");
    EXPECT_NEAR(*observe(14).displayBusyPercent, 12, 0.01);
    EXPECT_EQ(observe(30).contention, Contention::Disturbed);
}

TEST(RunWatch, OnlyAStrangerThatComputesDisturbs) {
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(59, {ownWork, client(8, 9)})), Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(60, {ownWork, client(8, 10)})), Contention::Disturbed);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(60, {ownWork, client(8, 10)}), Reach::OwnTree, {{}, 20}),
              Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(60, {ownWork, client(70, 10, 51)})),
              Contention::Disturbed); // another lane's
}

TEST(RunWatch, AStrangerIsJudgedByItsShareOfTheRun) {
    std::vector during(6, sampleOf(50, {ownWork, client(8, 0)}));
    during[2].clients[1].busyPercent = 40;
    EXPECT_EQ(watchOf(sampleOf(0), during).observation().contention, Contention::Clean);
    during[2].clients[1].busyPercent = 70;
    EXPECT_EQ(watchOf(sampleOf(0), during).observation().contentionDetail, "job (pid 8) at 12%");
    EXPECT_FALSE(watchOf(sampleOf(0), during).giveUpIfLost(60));
    EXPECT_TRUE(watchOf(sampleOf(0), during).giveUpIfLost(0.5));
}

TEST(RunWatch, DoubtIsNeverClean) {
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(50, {ownWork, client(8, {})})), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(95, {ownWork}, Visibility::OwnUser)), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(55, {ownWork}, Visibility::OwnUser)), Contention::Clean);
    EXPECT_EQ(contentionOf(sampleOf(0), DeviceSample(Gap::Blocked)), Contention::Unknown);
    RunWatch unsampled({card, {}, ourLauncher}, sampleOf(0), 0);
    unsampled.end({0, 1});
    EXPECT_EQ(unsampled.observation().contention, Contention::Unknown);
}

TEST(RunWatch, ANewcomerIsExcusedOnlyWhenTheWorkLeavesOurTree) {
    const DeviceSample other = sampleOf(90, {client(8, 90)});
    EXPECT_EQ(contentionOf(sampleOf(0), other, Reach::Unsure), Contention::Unknown);
    EXPECT_EQ(contentionOf(sampleOf(0), other, Reach::OwnTree), Contention::Disturbed);
    EXPECT_EQ(contentionOf(sampleOf(0, {client(8, 0)}), other, Reach::Elsewhere), Contention::Disturbed);
    EXPECT_EQ(contentionOf(sampleOf(0), sampleOf(90, {ownWork, client(8, 40)}), Reach::Unsure),
              Contention::Disturbed);
    EXPECT_EQ(watchOf(sampleOf(0), {other, other, sampleOf(0)}, {card, {}, ourLauncher, Reach::Elsewhere})
                  .observation()
                  .contention,
              Contention::Clean);
}

TEST(RunWatch, ALateReportCountsForTheRunThatItIsAbout) {
    const auto labelWith = [](Span worked) {
        DeviceSample sample = sampleOf(0, {client(8, 0)});
        sample.lagSeconds = sample.unreportedSeconds = 1;
        RunWatch watch = watchOf(sample, std::vector(10, sample));
        EXPECT_TRUE(watch.awaitsNewsOfOthers());
        EXPECT_EQ(watch.observation().contention, Contention::Unknown);
        sample.time = 1.8;
        sample.unreportedSeconds = 0;
        sample.clients[0].news = {worked, 50};
        watch.add(sample);
        return watch.observation().contention;
    };
    EXPECT_EQ(labelWith({0.6, 1.6}), Contention::Disturbed);
    EXPECT_EQ(labelWith({1.0, 1.8}), Contention::Clean);
}

TEST(RunWatch, SamplesAfterTheTrueEndAreNotTheRuns) {
    DeviceSample working = sampleOf(50, {ownWork});
    working[Sensor::Power] = 276;
    DeviceSample later = sampleOf(90, {client(8, 90)});
    later[Sensor::Power] = 20;
    RunWatch watch({card, {}, ourLauncher}, sampleOf(0), 0);
    for (int tick = 1; tick < 100; ++tick) {
        DeviceSample sample = tick <= 10 ? working : later;
        sample.time = tick * 0.1;
        watch.add(sample);
    }
    watch.end({0, 1.001});
    EXPECT_EQ(watch.observation().contention, Contention::Clean);
    EXPECT_NEAR(*watch.sampledMetrics().at(0).value, 276, 1);
}

TEST(RunWatch, OnlyALastingSlowdownIsOne) {
    std::vector during(10, sampleOf(50, {ownWork}));
    during[3][Sensor::Throttle] = readingOf(Throttle::Thermal);
    EXPECT_TRUE(watchOf(sampleOf(0), during).observation().throttled);
    EXPECT_FALSE(watchOf(sampleOf(0), during).observation().slowed);
    std::fill_n(during.begin(), 6, during[3]);
    EXPECT_TRUE(watchOf(sampleOf(0), during).observation().slowed);
}

TEST(RunWatch, AnEnergyCounterIsPreferredOnceItAdvances) {
    for (const auto& [counter, joules] : {std::pair{1015.0, 30}, {1000.0, 20}}) {
        DeviceSample before = sampleOf(0);
        before[Sensor::Power] = 100;
        before[Sensor::Energy] = 1000;
        std::vector during(2, before);
        during[0][Sensor::Energy] = counter;
        during[1][Sensor::Energy] = 2 * counter - 1000;
        EXPECT_NEAR(*watchOf(before, during).sampledMetrics().at(0).value, joules, 0.01);
    }
}

} // namespace

} // namespace pairbench::test

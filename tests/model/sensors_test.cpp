#include "model/core/files.h"
#include "model/devices/amd_gpu.h"
#include "model/devices/host_cpu.h"
#include "model/devices/intel_gpu.h"
#include "model/devices/nvidia_gpu.h"
#include "model/evidence/survey.h"
#include "tests/support/sandbox.h"
#include "tests/support/shared_data.h"

#include <QtEndian>
#include <dlfcn.h>

namespace pairbench::test {
namespace {

const QString address = "0000:03:00.0";
const QString gpu = "sys/bus/pci/devices/0000:03:00.0/";
const QString kfd = "sys/class/kfd/kfd/";

std::unexpected<Gap> gap(Gap reason) {
    return std::unexpected(reason);
}

/// Back ends on recorded /sys and /proc trees. Pairbench is pid 100 there.
class Sensors : public Sandbox {
protected:
    Sensors() {
        machine.proc = path("proc");
        machine.sys = path("sys");
        machine.ownPid = 100;
        machine.read = [this](const QString& file) {
            return errors.contains(file) ? std::unexpected(errors[file]) : readKernelFile(file);
        };
        write(gpu + "vendor", "0x1002\n");
    }

    std::shared_ptr<ProcessTable> processes() const { return std::make_shared<ProcessTable>(machine); }

    void writeAll(const QString& folder, const std::map<QString, QByteArray>& files) const {
        for (const auto& [name, content] : files)
            write(folder + name, content + '\n');
    }

    void addProcess(int pid, const QString& name, int parent = 1, int ticks = 0) const {
        write(QString("proc/%1/stat").arg(pid),
              QString("%1 (%2) S %3 1 1 0 -1 0 0 0 0 0 %4 0 0 0 20 0 1 0 %1 0 0\n")
                  .arg(pid)
                  .arg(name)
                  .arg(parent)
                  .arg(ticks)
                  .toUtf8());
    }

    void setHandle(int pid, int descriptor, int client, const QByteArray& keys) const {
        makeFolder(path(QString("proc/%1/fd").arg(pid))).value();
        QFile::link("/dev/dri/renderD128", path(QString("proc/%1/fd/%2").arg(pid).arg(descriptor)));
        write(QString("proc/%1/fdinfo/%2").arg(pid).arg(descriptor),
              "pos:\t0\nflags:\t02100002\ndrm-client-id:\t" + QByteArray::number(client) +
                  "\ndrm-pdev:\t0000:03:00.0\n" + keys);
    }

    static QByteArray metricsTable(int format, int content, int size, int offset, quint64 value) {
        QByteArray table(size, '\0');
        table[2] = static_cast<char>(format);
        table[3] = static_cast<char>(content);
        qToLittleEndian(value, table.data() + offset);
        return table;
    }

    Machine machine;
    QMap<QString, int> errors;
};

TEST_F(Sensors, AnAmdCardGivesEachReadingInItsUnit) {
    writeAll(gpu, {{"gpu_busy_percent", "97"},
                   {"mem_info_vram_used", "9126805504"},
                   {"mem_info_vram_total", "25753026560"},
                   {"mem_info_gtt_used", "5"},
                   {"vbios_version", "113-X"},
                   {"drm/card1/card1-DP-1/status", "connected"}});
    writeAll(gpu + "hwmon/hwmon7/", {{"temp1_input", "64000"},
                                     {"power1_input", "312000000"},
                                     {"power1_cap", "339000000"},
                                     {"freq1_input", "2482000000"}});
    AmdGpu card(processes(), address);
    const DeviceSample sample = card.sample(0);
    EXPECT_EQ(sample[Sensor::Busy], 97);
    EXPECT_EQ(sample[Sensor::Memory], 9126805504);
    EXPECT_EQ(sample[Sensor::Temperature], 64);
    EXPECT_EQ(sample[Sensor::Power], 312);
    EXPECT_EQ(sample[Sensor::Clock], 2482);
    EXPECT_EQ(sample[Sensor::MemoryClock], gap(Gap::Unsupported));
    EXPECT_EQ(card.info().powerLimitWatts, 339);
    EXPECT_EQ(card.info().firmware, "113-X");
    EXPECT_TRUE(card.info().drivesDisplay);
}

TEST_F(Sensors, AMissingReadingSaysWhyAndIsNeverZero) {
    AmdGpu card(processes(), address);
    const auto busy = [&] {
        DeviceSample sample = card.sample(0);
        sample.discardImplausible();
        return sample[Sensor::Busy];
    };
    for (const char* lie : {"37100\n", "N/A\n", "", "-1\n"}) {
        write(gpu + "gpu_busy_percent", lie);
        EXPECT_EQ(busy(), gap(Gap::Implausible)) << lie;
    }
    for (const auto& [error, reason] :
         {std::pair{EPERM, Gap::Failed}, {EBUSY, Gap::Failed}, {EACCES, Gap::Denied}}) {
        errors[path(gpu + "gpu_busy_percent")] = error;
        EXPECT_EQ(busy(), gap(reason));
    }
    write(gpu + "power/runtime_status", "suspended\n");
    EXPECT_EQ(busy(), gap(Gap::Asleep));
    QDir(path(gpu)).removeRecursively();
    EXPECT_EQ(busy(), gap(Gap::Gone));
}

TEST_F(Sensors, AmdMetricsTablesAreReadByTheirOwnLayouts) {
    AmdMetrics metrics;
    const auto read = [&](const QByteArray& table) {
        DeviceSample sample;
        metrics.read(table, sample);
        return sample;
    };
    EXPECT_EQ(read(metricsTable(1, 3, 120, 112, 1ULL << 36U)).throttle(), Throttle::None);
    EXPECT_EQ(read(metricsTable(1, 3, 120, 112, 1ULL << 32U)).throttle(), Throttle::Thermal);
    EXPECT_EQ(read(metricsTable(2, 2, 128, 120, 1)).throttle(), Throttle::Power);
    EXPECT_EQ(read(metricsTable(2, 2, 128, 120, 1ULL << 33U | 1ULL << 46U)).throttle(),
              Throttle::None); // the CPU's heat
    EXPECT_FALSE(read(metricsTable(1, 3, 120, 112, ~0ULL)).throttle());
    EXPECT_FALSE(read(metricsTable(1, 3, 120, 112, 1).left(100)).throttle());
    EXPECT_FALSE(read(metricsTable(1, 9, 400, 112, 1)).throttle());
    EXPECT_EQ(read(metricsTable(1, 5, 360, 88, 3ULL << 16U))[Sensor::Energy], 3);
    EXPECT_FALSE(read(metricsTable(3, 0, 264, 248, 10)).throttle());
    EXPECT_EQ(read(metricsTable(3, 0, 264, 248, 10)).throttle(), Throttle::None);
    EXPECT_EQ(read(metricsTable(3, 0, 264, 248, 11)).throttle(), Throttle::Thermal);
    EXPECT_EQ(read(metricsTable(3, 0, 264, 244, 1795)).throttle(), Throttle::None);
}

TEST_F(Sensors, AnApuCountsSystemMemoryToo) {
    writeAll(gpu, {{"mem_info_vram_total", "68719476736"},
                   {"mem_info_vram_used", "100"},
                   {"mem_info_gtt_used", "2000"}});
    write(gpu + "gpu_metrics", metricsTable(3, 0, 264, 8, 0));
    EXPECT_EQ(AmdGpu(processes(), address).sample(0)[Sensor::Memory], 2100);
}

TEST_F(Sensors, FdinfoGivesEachClientsBusiestEngineOnce) {
    addProcess(100, "pairbench");
    addProcess(101, "launch", 100);
    addProcess(200, "our) job", 101);
    addProcess(300, "blender");
    addProcess(301, "forked", 300);
    const auto setTimes = [&](const QByteArray& ours, const QByteArray& theirs) {
        setHandle(200, 5, 1,
                  "drm-memory-vram:\t2 MiB\ndrm-resident-vram:\t2048 KiB\ndrm-memory-gtt: \t1 KiB\n" + ours);
        for (const auto& [pid, descriptor] : {std::pair{300, 7}, {300, 8}, {301, 7}})
            setHandle(pid, descriptor, 2,
                      "drm-engine-gfx:\t" + theirs + " ns\ndrm-engine-video:\t" + theirs +
                          " ns\ndrm-engine-capacity-video:\t2\n");
    };
    setTimes("", "9000000000");
    AmdGpu card(processes(), address);
    EXPECT_FALSE(card.sample(0).clients.at(1).busyPercent); // a lifetime total is only a baseline

    setTimes("drm-engine-compute:\t500000000 ns\n", "9250000000");
    const std::vector<DeviceClient> clients = card.sample(1).clients;
    ASSERT_EQ(clients.size(), 2);
    EXPECT_EQ(
        std::tuple(clients[0].name, clients[0].launcher, *clients[0].busyPercent, *clients[0].memoryBytes),
        std::tuple("our) job", 101, 50, 2049 * 1024));
    EXPECT_EQ(std::tuple(clients[1].name, clients[1].launcher, *clients[1].busyPercent),
              std::tuple("blender", 0, 25));

    setTimes("", "9100000000"); // a step backwards, and then back to where it was
    EXPECT_EQ(card.sample(2).clients[1].busyPercent, 0);
    setTimes("", "9250000000");
    EXPECT_EQ(card.sample(3).clients[1].busyPercent, 0);
}

TEST_F(Sensors, AProcessThatOpensTheGpuLaterIsFound) {
    addProcess(300, "daemon");
    AmdGpu card(processes(), address);
    EXPECT_TRUE(card.sample(0).clients.empty());
    addProcess(300, "daemon", 1, 5);
    setHandle(300, 7, 1, "");
    addProcess(400, "newcomer");
    setHandle(400, 7, 2, "");
    EXPECT_EQ(card.sample(1).clients.size(), 2);
}

TEST_F(Sensors, ARocmProcessIsPresentButNotKnownToBeIdle) {
    writeAll(kfd + "topology/nodes/",
             {{"0/gpu_id", "0"},
              {"1/gpu_id", "23107"},
              {"1/properties", "location_id 1024\ndomain 0"},
              {"2/gpu_id", "51966"},
              {"2/properties",
               "simd_count 400\nsimd_per_cu 4\nlocation_id 768\ndomain 0\nunique_id 10321171114491797685"}});
    writeAll(kfd + "proc/", {{"500/vram_51966", "8589934592"},
                             {"500/queues/0/gpuid", "51966"},
                             {"501/vram_51966", "0"},
                             {"501/queues/0/gpuid", "23107"},
                             {"502/vram_51966", "4096"},
                             {"503/queues/0/gpuid", "51966"},
                             {"503/stats_51966/cu_occupancy", "58"}});
    addProcess(500, "python");
    setHandle(500, 5, 1, "drm-memory-vram:\t396 KiB\n");
    AmdGpu card(processes(), address);
    EXPECT_EQ(card.info().uuid, "GPU-8f3c2a71d94e60b5");
    EXPECT_EQ(card.info().rocmIndex, 1);
    card.sample(0);
    const std::vector<DeviceClient> clients = card.sample(1).clients;
    ASSERT_EQ(clients.size(), 3);
    EXPECT_FALSE(clients[0].busyPercent);
    EXPECT_EQ(clients[0].memoryBytes, 396 * 1024);
    EXPECT_EQ(clients[1].busyPercent, 0);
    EXPECT_EQ(clients[2].busyPercent,
              100); // small kernels fill few units, and keep the GPU from others all the same

    write(kfd + "proc/503/stats_51966/cu_occupancy", "0\n");
    AmdGpu later(processes(), address);
    EXPECT_FALSE(later.sample(0).clients[2].busyPercent);
    later.sample(1);
    EXPECT_EQ(later.sample(2).clients[2].busyPercent, 0);
}

TEST_F(Sensors, InAContainerADriversPidIsNotTraced) {
    addProcess(500, "innocent");
    makeFolder(path("proc/self/ns")).value();
    QFile::link("pid:[4026532999]", path("proc/self/ns/pid"));
    EXPECT_FALSE(processes()->describeHostPid(500).identified);
    EXPECT_EQ(AmdGpu(processes(), address).sample(0).visibility, Visibility::OwnUser);
}

TEST_F(Sensors, I915TakesLoadFromIdleTimeAndPowerFromEnergy) {
    const QString engine = gpu + "drm/card0/gt/gt0/";
    writeAll(engine, {{"rps_act_freq_mhz", "1450"},
                      {"rc6_residency_ms", "5000"},
                      {"throttle_reason_status", "1"},
                      {"throttle_reason_thermal", "1"}});
    writeAll(gpu + "hwmon/", {{"hwmon1/name", "i915_gt0"},
                              {"hwmon1/energy1_input", "1"},
                              {"hwmon2/name", "i915"},
                              {"hwmon2/energy1_input", "1000000"}});
    IntelGpu card(processes(), address);
    EXPECT_EQ(card.sample(0)[Sensor::Busy], gap(Gap::Starting));
    write(engine + "rc6_residency_ms", "5500\n");
    write(gpu + "hwmon/hwmon2/energy1_input", "81000000\n");
    const DeviceSample sample = card.sample(2);
    EXPECT_EQ(sample[Sensor::Busy], 75);
    EXPECT_EQ(sample[Sensor::Power], 40);
    EXPECT_EQ(sample[Sensor::Clock], 1450);
    EXPECT_EQ(sample.throttle(), Throttle::Thermal);
    EXPECT_EQ(sample[Sensor::Memory], gap(Gap::Unsupported));
}

TEST_F(Sensors, XeCountsCyclesOverItsEngines) {
    writeAll(gpu + "tile0/gt0/", {{"freq0/throttle/status", "1"}, {"freq0/throttle/reason_pl1", "1"}});
    addProcess(300, "job");
    setHandle(300, 4, 1, "drm-cycles-ccs:\t100\ndrm-total-cycles-ccs:\t1000\ndrm-engine-capacity-ccs:\t4\n");
    IntelGpu card(processes(), address);
    card.sample(0);
    setHandle(300, 4, 1, "drm-cycles-ccs:\t2100\ndrm-total-cycles-ccs:\t2000\ndrm-engine-capacity-ccs:\t4\n");
    const DeviceSample sample = card.sample(1);
    EXPECT_EQ(sample[Sensor::Busy], 50);
    EXPECT_EQ(sample.throttle(), Throttle::Power);
}

TEST_F(Sensors, TheHostGivesLoadPressureAndOtherProcesses) {
    writeAll("proc/", {{"stat", "cpu  100 0 100 800 0 0 0 0 0 0"},
                       {"meminfo", "MemTotal:  1000 kB\nMemAvailable:  250 kB"},
                       {"pressure/memory", "some avg10=2.50 avg60=0.00"}});
    addProcess(101, "launch", 100, 10);
    addProcess(300, "compiler", 1, 10);
    HostCpu cpu(processes());
    cpu.sample(0);
    write("proc/stat", "cpu  250 0 100 840 10 0 0 0 0 0\n");
    addProcess(101, "launch", 100, 110);
    addProcess(300, "compiler", 1, 60);
    const DeviceSample sample = cpu.sample(1);
    EXPECT_EQ(sample[Sensor::Busy], 75);
    EXPECT_EQ(sample[Sensor::Memory], 750 * 1024);
    EXPECT_EQ(sample[Sensor::MemoryPressure], 2.5);
    EXPECT_EQ(sample[Sensor::OtherCpu], 50);

    writeAll("sys/", {{"devices/system/cpu/cpufreq/policy0/scaling_governor", "powersave"},
                      {"class/power_supply/BAT0/status", "Discharging"}});
    QStringList codes;
    for (const Advice& advice : adviseOn(readSystemState(machine, {cpu.info()}), {sample}, {}))
        codes << advice.code;
    EXPECT_EQ(codes.join(' '), "strangers memory_pressure governor battery");
}

TEST_F(Sensors, EachPartitionIsANodeOfItsCard) {
    for (int node = 0; node < 4; ++node)
        writeAll(kfd + "topology/nodes/" + QString::number(node),
                 {{"/gpu_id", QByteArray::number(10 + node)},
                  {"/properties",
                   "domain 0\nlocation_id " + QByteArray::number((node < 2 ? 512 : 768) + node % 2)}});
    writeAll(kfd + "proc/", {{"500/queues/0/gpuid", "13"}, {"501/queues/0/gpuid", "11"}});
    AmdGpu card(processes(), address);
    ASSERT_EQ(card.info().parts.size(), 2);
    EXPECT_EQ(card.info().parts[1].rocmIndex, 3);
    const std::vector<DeviceClient> clients = card.sample(0).clients;
    ASSERT_EQ(clients.size(), 1);
    EXPECT_EQ(clients[0].parts, QStringList{"13"});
}

TEST_F(Sensors, AHandleThatLogindSharesIsTheCompositors) {
    for (const auto& [pid, name] :
         {std::pair{1, "systemd"}, {20, "systemd-logind"}, {30, "session"}, {40, "gnome-shell"}}) {
        addProcess(pid, name, pid == 1 ? 0 : 1);
        setHandle(pid, 5, 1, "drm-engine-gfx:\t1 ns\n");
    }
    const std::vector<DeviceClient> clients = AmdGpu(processes(), address).sample(0).clients;
    ASSERT_EQ(clients.size(), 1);
    EXPECT_EQ(clients[0].name, "gnome-shell");
}

TEST_F(Sensors, ALongJobThatIsBookedAtOnceCountsInFull) {
    addProcess(300, "job");
    setHandle(300, 4, 1, "drm-engine-gfx:\t0 ns\n");
    AmdGpu card(processes(), address);
    card.sample(10);
    setHandle(300, 4, 1, "drm-engine-gfx:\t3000000000 ns\n");
    EXPECT_EQ(card.sample(11).clients.at(0).news->span.from, 8);
}

TEST_F(Sensors, AnIntelCardsEnergyIsTheCounterThatMoves) {
    writeAll(gpu + "hwmon/hwmon2/", {{"name", "xe"},
                                     {"energy1_input", "0"},
                                     {"energy2_input", "5000000"},
                                     {"power1_max", "0"},
                                     {"power1_cap", "190000000"}});
    IntelGpu card(processes(), address);
    EXPECT_EQ(card.info().powerLimitWatts, 190);
    card.sample(0);
    EXPECT_FALSE(card.sample(1)[Sensor::Power]);
    write(gpu + "hwmon/hwmon2/energy2_input", "35000000\n");
    const DeviceSample sample = card.sample(2);
    EXPECT_EQ(sample[Sensor::Power], 30);
    EXPECT_EQ(sample.energyScope, "package");
}

TEST_F(Sensors, ASleepingNvidiaGpuIsNotWokenAndAnIdleOneIsLetGo) {
    writeAll("gpus/GPU-0/", {{"bus", "3"}, {"queried", ""}});
    writeAll(gpu, {{"vendor", "0x10de"},
                   {"device", "0x2704"},
                   {"power/control", "auto"},
                   {"power/runtime_status", "suspended"}});
    qputenv("FAKE_NVML", path("gpus").toUtf8());
    ASSERT_TRUE(::dlopen(qPrintable(builtProgram("nvml/libnvidia-ml.so.1", true)), RTLD_NOW));
    const auto queries = [&] { return read("gpus/GPU-0/queried").count('.'); };
    const std::shared_ptr<Device> card = discoverNvidiaGpus(processes(), false).devices.at(0);
    card->leaveAside();
    EXPECT_EQ(card->info().uuid, "");
    EXPECT_EQ(card->sample(0)[Sensor::Busy], gap(Gap::Asleep));
    EXPECT_EQ(queries(), 0);

    write(gpu + "power/runtime_status", "active\n");
    EXPECT_EQ(card->sample(1)[Sensor::Busy], 0);
    EXPECT_EQ(card->sample(2)[Sensor::Busy], gap(Gap::Resting));
    EXPECT_EQ(queries(), 1);
    qunsetenv("FAKE_NVML");
    EXPECT_EQ(discoverNvidiaGpus(processes(), true).failures.size(),
              1); // there is a card, and no driver for it
}

TEST_F(Sensors, EveryRecordedCardGivesPlausibleReadings) {
    if (!QFile::exists(sharedPath("gpu-recordings")))
        GTEST_SKIP() << "there are no recordings";
    std::map<QString, std::pair<DeviceInfo, DeviceSample>> seen;
    for (const QString vendor : {"amd", "intel"}) {
        for (const QFileInfo& recording : QDir(sharedPath("gpu-recordings/lact/" + vendor))
                                              .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            const QString card = recording.filePath() + '/' + namesIn(recording.filePath(), "card*").front();
            const QString at = machine.valueIn(card + "/device/uevent", "PCI_SLOT_NAME");
            shell(QString("rm -rf sys; mkdir -p sys/class/kfd '%1/drm'; cp -r '%2/device/.' '%1'; cp -r '%2' "
                          "'%1/drm'; [ ! -d '%2/../kfd' ] || cp -r '%2/../kfd' sys/class/kfd; chmod -R u+w "
                          "sys; touch '%1/vendor'")
                      .arg(machine.pciFolder(at), card));
            const std::shared_ptr<Device> device =
                vendor == "amd" ? std::shared_ptr<Device>(std::make_shared<AmdGpu>(processes(), at))
                                : std::make_shared<IntelGpu>(processes(), at);
            device->sample(0);
            DeviceSample sample = device->sample(1);
            sample.discardImplausible();
            for (const Sensor sensor :
                 {Sensor::Busy, Sensor::Memory, Sensor::Temperature, Sensor::Clock, Sensor::Throttle})
                EXPECT_NE(sample[sensor], gap(Gap::Implausible))
                    << card.toStdString() << nameOf(sensor).toStdString();
            EXPECT_NE(sample[Sensor::Power], 0) << card.toStdString();
            EXPECT_NE(sample.throttle(), Throttle::Thermal) << card.toStdString();
            seen.try_emplace(recording.fileName(), device->info(), sample);
        }
    }
    EXPECT_EQ(seen.at("b580").first.powerLimitWatts, 190);
    EXPECT_EQ(seen.at("r7-240").second[Sensor::Busy], gap(Gap::Unsupported));
    EXPECT_EQ(seen.at("strixpoint").first.rocmIndex, 0);
    seen.erase("vangogh"); // it was recorded without the files that show an APU
    for (const auto& [name, card] : seen)
        EXPECT_EQ(card.first.integrated, name == "strixpoint" || name == "cometlake") << name.toStdString();
    for (const auto& [name, throttle] : {std::pair<QString, std::optional<Throttle>>{"", Throttle::None},
                                         {"_apu", Throttle::Power},
                                         {"_invalid", {}}}) {
        DeviceSample sample;
        AmdMetrics().read(readFile(sharedPath("gpu-recordings/mangohud/gpu_metrics" + name)).value(), sample);
        EXPECT_EQ(sample.throttle(), throttle) << name.toStdString();
    }
}

} // namespace
} // namespace pairbench::test

#include "tests/support/scripted_gpus.h"

#include "model/core/files.h"

namespace pairbench::test {

void ScriptedGpus::SetUp() {

    useScriptedGpus(environment, path("gpus"));
    environment.insert("STRANGER", QString::number(stranger.pid()));
}

void useScriptedGpus(QProcessEnvironment& environment, const QString& folder) {
    environment.insert("LD_LIBRARY_PATH", builtProgram("nvml", true));
    environment.insert("FAKE_NVML", folder);
    environment.insert("LD_PRELOAD", "libpid-namespace.so");
    environment.insert("ROCR_VISIBLE_DEVICES", ""); // keeps this machine's own GPUs out
    environment.insert("ZE_AFFINITY_MASK", "-1");
    environment.remove("CUDA_VISIBLE_DEVICES");
}

void ScriptedGpus::addGpu(int number, int index) {
    const QString folder = "gpus/GPU-" + QString::number(number);
    write(folder + "/index", QByteArray::number(index));
    write(folder + "/bus", QByteArray::number(0x10 + number));
    makeFolder(path(folder + "/clients")).value();
    QFile::link(path(folder), path("gpus/" + QString::number(number)));
}

void ScriptedGpus::addGpus(int count) {
    for (int number = 0; number < count; ++number)
        addGpu(number, number);
}

void ScriptedGpus::setLoad(int gpu, qint64 pid, int percent) const {
    write(QString("gpus/GPU-%1/clients/%2").arg(gpu).arg(pid), QByteArray::number(percent));
}

void ScriptedGpus::writeBench(const QByteArray& during, const QByteArray& seconds) const {
    // `intrude` brings the stranger and waits to be ended for it; the stranger leaves with the run.
    writeScript("bench", R"(gpu=$FAKE_NVML/$CUDA_VISIBLE_DEVICES arm=$1 pair=$2 id=$3
once() { mkdir "seen-$id-$pair-$arm" 2>/dev/null; }
intrude() {
    trap 'rm -f "$gpu/clients/$STRANGER" "$gpu/clients/$$"; exit 1' TERM
    echo 80 > "$gpu/clients/$STRANGER"; sleep 100 & wait
}
echo 90 > "$gpu/clients/$$"
)" + during + "\nsleep " + seconds +
                             R"(
rm -f "$gpu/clients/$$" "$gpu/reasons"
echo '{"median_ms": 10.000}')");
}

void ScriptedGpus::writeGpuPlan(const QByteArray& keys, const QByteArray& workloadKeys) const {
    writePlan((keys.contains("device:") ? "" : "device: auto\n") + QByteArray("variables: {n: 0}\n") + keys,
              "{id: w, command: './bench {arm} {pair} {n}', reader: json, role: info, " + workloadKeys + "}");
}

QString ScriptedGpus::runs() const {
    QStringList names;
    for (const Json& record : journal())
        names << textOf(record["pair"]).trimmed() + record["arm"].get<QString>().front() + ':' +
                     record["ending"].get<QString>() + ':' + record["contention"].get<QString>();
    return names.join(' ');
}

void ScriptedGpus::useSimulatedMatmul() {
    makeFolder(path("bin")).value();
    program = path("bin/pairbench");
    QFile::copy(builtProgram("pairbench"), program);
    QFile::link(builtProgram("pairbench-launch"), program + "-launch");
    QFile::link(builtProgram("simulated-matmul", true), program + "-matmul");
}

} // namespace pairbench::test

#pragma once

#include "tests/support/sandbox.h"

namespace pairbench::test {

/// Makes the GPUs that are described in `folder` the only ones.
void useScriptedGpus(QProcessEnvironment& environment, const QString& folder);

/// A sandbox whose `pairbench` loads the scripted NVML (see mocks/simulated_gpu.h) through the real dlopen.
class ScriptedGpus : public Sandbox {
protected:
    void SetUp() override;

    /// GPU n has the UUID GPU-n and the address 0000:1n:00.0, and its folder also goes by CUDA's number n.
    void addGpu(int number, int index);
    void addGpus(int count);
    void setLoad(int gpu, qint64 pid, int percent) const;

    /// The script `bench`, which keeps its GPU busy for `seconds` and reports 10 ms. `during` runs first,
    /// with $gpu (its GPU's folder), $arm, $pair and $id set.
    void writeBench(const QByteArray& during = {}, const QByteArray& seconds = "0.25") const;
    void writeGpuPlan(const QByteArray& keys, const QByteArray& workloadKeys = {}) const;

    /// Such as "0b:exited:clean".
    QString runs() const;
    static QString caveatsOf(const Finished& run) { return textOf(run.json()["workloads"]["w"]["caveats"]); }
    /// Puts a copy of the programs into the sandbox, with a matrix product that works on the scripted GPUs.
    void useSimulatedMatmul();

    Bystander stranger;
};

} // namespace pairbench::test

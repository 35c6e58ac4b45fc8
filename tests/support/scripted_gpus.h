#pragma once

#include "tests/support/sandbox.h"

namespace pairbench::test {

/// Makes the GPUs that are described in `folder` the only ones.
void useScriptedGpus(QProcessEnvironment& environment, const QString& folder);

/// A sandbox whose `pairbench` loads the scripted NVML (see mocks/fake_nvml.cpp) through the real dlopen.
class ScriptedGpus : public Sandbox {
protected:
    void SetUp() override;

    /// GPU n has the UUID GPU-n and the address 0000:1n:00.0.
    void addGpu(int number, int index);
    void addGpus(int count);
    void setLoad(int gpu, qint64 pid, int percent) const;

    /// The script `bench`, which keeps its GPU busy for `seconds` and reports 10 ms. `during` runs first,
    /// with $gpu (its GPU's folder), $arm, $pair and $id set.
    void writeBench(const QByteArray& during = {}, const QByteArray& seconds = "0.25") const;
    void writeGpuPlan(const QByteArray& keys, const QByteArray& workloadKeys = {}) const;

    Bystander stranger;
};

} // namespace pairbench::test

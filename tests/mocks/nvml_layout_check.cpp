// Compiles only if Pairbench's declarations agree with NVIDIA's header.

#include "model/devices/nvml.h"

#include <nvml.h>

using namespace pairbench::nvml;

#define SAME_FIELD(Ours, ourField, Theirs, theirField)                                                       \
    static_assert(sizeof(Ours) == sizeof(Theirs) &&                                                          \
                  offsetof(Ours, ourField) == offsetof(Theirs, theirField) &&                                \
                  sizeof(Ours::ourField) == sizeof(Theirs::theirField))

SAME_FIELD(PciInfo, domain, nvmlPciInfo_t, domain);
SAME_FIELD(PciInfo, bus, nvmlPciInfo_t, bus);
SAME_FIELD(PciInfo, device, nvmlPciInfo_t, device);
SAME_FIELD(Utilization, gpu, nvmlUtilization_t, gpu);
SAME_FIELD(Memory, total, nvmlMemory_t, total);
SAME_FIELD(Memory, used, nvmlMemory_t, used);
SAME_FIELD(Process, pid, nvmlProcessInfo_v2_t, pid);
SAME_FIELD(Process, usedMemory, nvmlProcessInfo_v2_t, usedGpuMemory);
SAME_FIELD(ProcessSample, pid, nvmlProcessUtilizationSample_t, pid);
SAME_FIELD(ProcessSample, timestampUs, nvmlProcessUtilizationSample_t, timeStamp);
SAME_FIELD(ProcessSample, compute, nvmlProcessUtilizationSample_t, smUtil);

static_assert(int{NotSupported} == NVML_ERROR_NOT_SUPPORTED &&
              int{NoPermission} == NVML_ERROR_NO_PERMISSION && int{NotFound} == NVML_ERROR_NOT_FOUND &&
              int{InsufficientSize} == NVML_ERROR_INSUFFICIENT_SIZE &&
              int{FunctionNotFound} == NVML_ERROR_FUNCTION_NOT_FOUND &&
              int{GpuIsLost} == NVML_ERROR_GPU_IS_LOST &&
              int{BlockedByCgroup} == NVML_ERROR_OPERATING_SYSTEM);

#pragma once

#include "model/process/environment.h"

namespace pairbench {

/// How Mesa's device-select layer, which serves every vendor's Vulkan driver, can be told a GPU.
enum class VulkanChoice { None, ByIds, ByAddress };

VulkanChoice findVulkanChoice(const Environment& environment);

} // namespace pairbench

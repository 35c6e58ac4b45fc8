#pragma once

#include "model/formats/json_view.h"
#include "model/formats/tool_results.h"

namespace pairbench {

/// Offers each JSON object of the text to `take`, from the outside in; `take` returns true for one that it
/// has dealt with, children and all. Only text that holds `marker` is parsed. From a document that is cut off
/// or has log lines in it, the objects that are whole are still offered, and the damage is reported.
void forEachRecord(std::string_view text, std::string_view marker, ToolResults& results,
                   const std::function<bool(JsonView)>& take);

/// The finite numbers of a list.
std::vector<double> numbersIn(JsonView list);

/// Copies the named members of an object into the results' context.
void describeFrom(JsonView object, std::initializer_list<const char*> keys, ToolResults& results);

} // namespace pairbench

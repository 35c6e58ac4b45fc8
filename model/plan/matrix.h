#pragma once

#include "model/plan/field.h"

namespace pairbench {

constexpr int maxWorkloads = 10'000;

struct MatrixCell {
    QString idSuffix; // such as -1024-fp16
    std::vector<std::pair<QString, QString>> values;
};

/// Every combination, with the last key changing fastest. No matrix gives one empty cell.
std::vector<MatrixCell> expandMatrix(const Field& matrix);

} // namespace pairbench

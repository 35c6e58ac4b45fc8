#pragma once

#include "model/plan/credentials.h"
#include "model/plan/field.h"
#include "model/plan/placeholders.h"

namespace pairbench {

constexpr int maxWorkloads = 10'000;

struct MatrixCell {
    QString idSuffix; // such as -1024-fp16
    std::vector<std::pair<QString, VariableValue>> values;
};

VariableValue readVariable(const Field& field);

/// Every combination, with the last key changing fastest. No matrix gives one empty cell.
/// A value that `secrets` takes for one stands in the id by its number.
std::vector<MatrixCell> expandMatrix(const Field& matrix, const CredentialFinder* secrets);

/// Removes the cells that an entry of `exclude` matches. One that matches none is a slip, unless it
/// `isShared` with other matrices.
void leaveOut(const Field& exclude, std::vector<MatrixCell>& cells, bool isShared = false);

} // namespace pairbench

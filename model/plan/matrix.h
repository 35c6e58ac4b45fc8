#pragma once

#include "model/plan/credentials.h"
#include "model/plan/field.h"
#include "model/plan/placeholders.h"

namespace pairbench {

constexpr int maxWorkloads = 10'000;
constexpr int maxIdLength = 200; // an id names a folder

struct MatrixCell {
    QString idSuffix; // such as -1024-fp16
    std::vector<std::pair<QString, VariableValue>> values;
};

VariableValue readVariable(const Field& field);

/// Expands the matrices of one plan, within one limit on the work for all of them.
class MatrixExpander {
public:
    /// A value that `secrets` takes for one stands in the id by its number.
    explicit MatrixExpander(const CredentialFinder* secrets, int allowance = 1)
        : m_secrets(secrets), m_allowance(allowance) {}

    /// Every combination that no entry of `exclude` matches, with the last key changing fastest. No matrix
    /// gives one empty cell. An entry that matches none is a slip, unless it `isShared` with other matrices.
    std::vector<MatrixCell> expand(const Field& matrix, const Field& exclude, bool isShared = false);

private:
    const CredentialFinder* m_secrets;
    int m_allowance;
    qint64 m_work = 0;
};

} // namespace pairbench

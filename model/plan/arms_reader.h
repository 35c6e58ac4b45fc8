#pragma once

#include "model/core/lineup.h"
#include "model/plan/matrix.h"
#include "model/plan/run_options.h"

namespace pairbench {

constexpr int maxArms = 32;

/// An arm as the plan gives it: by its own entry, or as a cell of the arms' matrix.
struct ArmFields {
    Arm arm;
    Field own;
    MatrixCell cell{};

    Variables variables() const;
};

/// Never empty: a plan without `arms` has a sweep's one, or the two that a command line's revisions imply.
std::vector<ArmFields> readArms(const Field& document, const RunOptions& options,
                                const CredentialFinder& secrets);

/// The same for a document that may have faults, which go into `problems`.
std::vector<ArmFields> armsOf(const Node& document, Problems& problems);

/// What keeps secrets out of the names that the document's matrices give.
CredentialFinder secretsInNames(const Node& document);

/// Whether this entry of `arms` is an arm of its own. Beside just `baseline` and `candidate`, one such as
/// x-shared is the user's home for an anchor.
bool isArmEntry(const QString& name, const QStringList& allEntries);

/// With `goal` and `against`.
Lineup readLineup(const Field& document, const std::vector<ArmFields>& arms);

/// Those of a map such as `variables`.
Variables readVariables(const Field& variables);
void checkVariableName(const Field& entry);

/// Of a workload or an arm.
bool isValidId(const QString& id);

/// The entry that gives this arm of a valid plan by itself, also where it comes from a matrix.
Node entryOfArm(const Node& document, const Arm& arm);

} // namespace pairbench

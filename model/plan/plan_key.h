#pragma once

#include "model/core/text.h"

#include <QStringList>

#include <vector>

namespace pairbench {

/// The kinds of map in a plan. A workload also has the keys of `Defaults`, and a requirement those of
/// `Condition`.
enum class Scope {
    None,
    Plan,
    Arms,
    Arm,
    Workload,
    Defaults,
    Metric,
    Requirement,
    Condition,
    Tolerance,
    Grid,
    Service,
    Ready,
    Input,
    Build,
    Remote,
    Slurm
};

/// Where a key has its row in the forms.
enum class FormPart {
    None,   // it has an editor of its own, or none
    Column, // of the table of its list
    Variables,
    Goal,
    Counts,
    Judging,
    Sweep,
    Extras,
    Device,
    Idle,
    Source,
    Build,
    Host,
    Cluster,
    Arm,
    ArmMatrix,
    Name,
    Command,
    Values,
    Measurement,
    Checks,
    Running,
    Service,
    Reading
};

struct KeyType {
    enum class Kind {
        Text,
        File,
        Folder,
        Number,
        Integer,
        Limit,
        Switch,
        Choice,
        Command,
        ArmCommand,
        Words,
        Files,
        List, // one value or a list of them
        Environment,
        Variables,
        Matrix,
        Exclusions, // their keys are the user's
        Map,
        Items // a map with the keys of `inner`; one of those or a list of them
    };

    Kind kind = Kind::Text;
    double least = 0;
    double most = 0;
    QStringList choices{}; // beside a number, words that may stand for one
    Scope inner = Scope::None;
    bool isVerbatim = false; // Pairbench's own word or a name, which stays even if a password equals it
    bool isRequired = false;
    bool isOn = false; // a switch's default
};

struct FormRow {
    FormPart part = FormPart::None;
    Text label{};
    Text hint{}; // what holds while it is not set
    Text help{};
    int width = 1; // of a column
};

/// One key of a plan. The keys that are allowed, their ranges, the JSON Schema, what is masked, and the plain
/// rows of the forms all follow from the table of these.
struct PlanKey {
    Scope scope = Scope::None;
    QString name; // "*" for any that the user chooses
    KeyType type;
    FormRow row{};
};

const std::vector<PlanKey>& planKeys();
/// The document itself.
const PlanKey& wholePlan();

std::vector<const PlanKey*> keysOf(Scope scope);
QStringList keyNamesOf(Scope scope);
std::vector<const PlanKey*> keysOf(FormPart part);
/// Null for a key that Pairbench does not know.
const PlanKey* findKey(Scope scope, const QString& name);

/// Such as a home for YAML anchors, or an editor's $schema.
bool isUsersOwnKey(const QString& name);

} // namespace pairbench

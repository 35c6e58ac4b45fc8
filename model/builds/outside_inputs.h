#pragma once

#include "model/core/json.h"
#include "model/process/environment.h"
#include "model/process/file_trace.h"

namespace pairbench {

/// What a build had to do with the world outside its tree.
struct OutsideInputs {
    struct File {
        QString state;   // its hash, or that it was absent, or only there
        QString stamp{}; // while this stays, so does the hash
    };

    bool isKnown = false;
    double learnt = 0; // seconds since 1970
    std::map<QString, File> files{};
    std::map<QString, QString> programs{}; // what PATH made of each name
    QStringList variables{};               // that its scripts mention
    QString variablesSha256{};
    std::map<QString, QString> products{}; // the hashes of what it left outside

    std::map<QString, QString> links{}; // where those led that it looked at

    /// Whether the same build today would meet the same.
    bool areUnchanged(const Environment& environment) const;
    /// Of the content of what it read.
    QString sha256() const;
    /// Those that something else has written since.
    QStringList overwrittenProducts() const;
};

struct BuildScene {
    QString slot; // holds the tree
    QString gitFolder;
    Environment environment;
    double started = 0;
};

/// Before anything is removed from the tree.
OutsideInputs learnOutsideInputs(const FileTrace& trace, const BuildScene& scene);

Json toJson(const OutsideInputs& inputs);
/// Unknown when it is damaged.
OutsideInputs outsideInputsFromJson(const Json& json);

} // namespace pairbench

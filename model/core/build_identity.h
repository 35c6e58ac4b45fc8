#pragma once

#include "model/core/json.h"

namespace pairbench {

/// What an arm ran, by content.
struct BuildIdentity {
    QString binarySha256;                     // empty when the program cannot be seen from here
    std::map<QString, QString> files;         // path to hash, of what went into binarySha256
    QString runtimeFolder;                    // empty when the arm has none
    std::map<QString, QString> runtimeSha256; // library name to hash

    bool sameContentAs(const BuildIdentity& other) const {
        return binarySha256 == other.binarySha256 && runtimeSha256 == other.runtimeSha256;
    }
};

Json toJson(const BuildIdentity& identity);
/// Throws Json::exception on a key of the wrong type.
BuildIdentity identityFromJson(const Json& json);

} // namespace pairbench

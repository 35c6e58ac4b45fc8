#include "model/core/build_identity.h"

namespace pairbench {

Json toJson(const BuildIdentity& identity) {
    return {
        {"binary_sha256", orNull(identity.binarySha256)},
        {"identity_files", toJsonObject(identity.files)},
        {"runtime_override", orNull(identity.runtimeFolder)},
        {"runtime_sha256", identity.runtimeFolder.isEmpty() ? Json() : toJsonObject(identity.runtimeSha256)}};
}

BuildIdentity identityFromJson(const Json& json) {
    return {textAt(json, "binary_sha256"), stringMapAt(json, "identity_files"),
            textAt(json, "runtime_override"), stringMapAt(json, "runtime_sha256")};
}

} // namespace pairbench

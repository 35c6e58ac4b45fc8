#pragma once

#include "model/core/arm.h"
#include "model/core/json.h"

namespace pairbench {

/// What a manifest says about each of its two builds.
enum class BuildField {
    SourceRevision,
    SourceTree,
    Binary,
    NativeHashes,
    Compiler,
    Toolchain,
    Rustc,
    Environment,
    QualityReport,
    QualityReportHash
};

constexpr auto namesOf(BuildField) {
    return std::array{"source_revision", "source_tree_sha256",   "binary_sha256",  "native_hashes",
                      "compiler_sha256", "toolchain_identity",   "rustc_identity", "build_environment",
                      "quality_report",  "quality_report_sha256"};
}

/// What it says about the conditions of the comparison.
enum class ComparisonField {
    Workload,
    Model,
    Input,
    CacheState,
    AllocationPolicy,
    TimedScope,
    Hardware,
    Oracle,
    Kind
};

constexpr auto namesOf(ComparisonField) {
    return std::array{"workload",          "model_identity",    "input_identity",
                      "cache_state",       "allocation_policy", "timed_scope",
                      "hardware_identity", "oracle_identity",   "comparison_kind"};
}

enum class ComparisonKind { Application, Runtime };

constexpr auto namesOf(ComparisonKind) {
    return std::array{"application", "runtime"};
}

/// The place of one value in an entry.
struct ManifestKey {
    ManifestKey(ComparisonField field) : name(nameOf(field)) {}
    ManifestKey(Arm arm, BuildField field) : arm(std::move(arm)), name(nameOf(field)) {}

    /// Such as baseline.binary_sha256
    QString path() const { return arm ? arm.name() + '.' + name : name; }
    bool operator==(const ManifestKey&) const = default;

    Arm arm;
    QString name;
};

/// One workload's entry. A contract compares values whatever their type, so they stay JSON; keys that are not
/// known here are kept.
class ManifestEntry {
public:
    ManifestEntry() = default;
    explicit ManifestEntry(const Json& stored) : m_stored(stored.is_object() ? stored : Json::object()) {}
    /// With all that has a usual value.
    static ManifestEntry blank();

    const Json& operator[](const ManifestKey& key) const;
    QString text(const ManifestKey& key) const { return plainText((*this)[key]); }
    bool states(const ManifestKey& key) const;
    std::optional<ComparisonKind> kind() const {
        return fromName<ComparisonKind>(text(ComparisonField::Kind));
    }

    /// Null removes the key.
    void set(const ManifestKey& key, const Json& value);
    /// All that is said about one build, to read or to add to. It is an object.
    Json& build(const Arm& arm);

    friend const Json& toJson(const ManifestEntry& entry) { return entry.m_stored; }

private:
    Json m_stored = Json::object();
};

/// Null, false, zero and anything empty say nothing.
bool isStated(const Json& value);

} // namespace pairbench

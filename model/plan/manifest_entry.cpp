#include "model/plan/manifest_entry.h"

namespace pairbench {

ManifestEntry ManifestEntry::blank() {
    ManifestEntry entry;
    entry.set(ComparisonField::Kind, nameOf(ComparisonKind::Application));
    entry.set(ComparisonField::Workload, QString());
    for (const Arm& arm : pairedArms) {
        for (const BuildField field : {BuildField::NativeHashes, BuildField::Environment})
            entry.set({arm, field}, Json::object());
    }
    return entry;
}

const Json& ManifestEntry::operator[](const ManifestKey& key) const {
    return memberOf(key.arm ? memberOf(m_stored, key.arm.name()) : m_stored, key.name);
}

bool ManifestEntry::states(const ManifestKey& key) const {
    return isStated((*this)[key]);
}

void ManifestEntry::set(const ManifestKey& key, const Json& value) {
    Json& object = key.arm ? build(key.arm) : m_stored;
    if (value.is_null())
        object.erase(key.name.toStdString());
    else
        object[key.name.toStdString()] = value;
}

Json& ManifestEntry::build(const Arm& arm) {
    Json& fields = m_stored[arm.name().toStdString()];
    if (!fields.is_object())
        fields = Json::object();
    return fields;
}

bool isStated(const Json& value) {
    return !value.empty() && value != Json("") && value != false && value != 0;
}

} // namespace pairbench

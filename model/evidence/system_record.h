#pragma once

#include "model/evidence/system_state.h"

#include <memory>

namespace pairbench {

/// A machine as a campaign recorded it. An import may bring facts that Pairbench does not know, and those are
/// kept.
class SystemRecord {
public:
    SystemRecord() = default;
    explicit SystemRecord(const Json& stored);
    explicit SystemRecord(const SystemState& state) : SystemRecord(toJson(state)) {}

    bool isEmpty() const { return !m_content; }
    /// Its devices end with the CPU, even when nothing is known of it.
    const SystemState& state() const { return content().state; }
    const DeviceInfo& processor() const { return state().devices.back(); }
    /// The GPU with this id, else the CPU.
    const DeviceInfo& device(const QString& id) const;
    /// All of it, by names such as "gpus 0 driver_version".
    std::map<QString, QString> facts() const;

    friend const Json& toJson(const SystemRecord& record) { return record.content().stored; }

private:
    struct Content {
        Json stored;
        SystemState state;
    };
    const Content& content() const;

    std::shared_ptr<const Content> m_content;
};

} // namespace pairbench

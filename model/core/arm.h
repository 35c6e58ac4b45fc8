#pragma once

#include <QString>

#include <map>
#include <vector>

namespace pairbench {

/// One of the things that a plan compares, by its name. The default is no arm.
class Arm {
public:
    Arm() = default;
    explicit Arm(QString name) : m_name(std::move(name)) {}

    // The arms of a manifest and of a plan that names none, and the only arm of a sweep.
    static const Arm Baseline;
    static const Arm Candidate;
    static const Arm Current;

    const QString& name() const { return m_name; }
    explicit operator bool() const { return !m_name.isEmpty(); }
    bool operator==(const Arm&) const = default;
    std::strong_ordering operator<=>(const Arm& other) const { return m_name.compare(other.m_name) <=> 0; }

private:
    QString m_name;
};

inline const Arm Arm::Baseline{QStringLiteral("baseline")};
inline const Arm Arm::Candidate{QStringLiteral("candidate")};
inline const Arm Arm::Current{QStringLiteral("current")};
inline const std::vector pairedArms{Arm::Baseline, Arm::Candidate};

/// An arm that was given no value has the default one.
template <typename Value>
class PerArm {
public:
    Value& operator[](const Arm& arm) { return m_values[arm]; }
    const Value& operator[](const Arm& arm) const {
        static const Value none{};
        const auto found = m_values.find(arm);
        return found == m_values.end() ? none : found->second;
    }
    auto begin() const { return m_values.begin(); }
    auto end() const { return m_values.end(); }

private:
    std::map<Arm, Value> m_values;
};

/// One comparison: the subject's cost over the reference's.
struct Contrast {
    Arm reference;
    Arm subject;
};

} // namespace pairbench

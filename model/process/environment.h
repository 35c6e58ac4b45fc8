#pragma once

#include <QByteArrayList>
#include <QMap>
#include <QString>

namespace pairbench {

/// The variables of a child. Bytes, so that inherited values pass through unchanged.
class Environment {
public:
    static Environment inherited();

    void set(const QString& name, const QString& value) { m_variables.insert(name.toUtf8(), value.toUtf8()); }
    void unset(const QString& name) { m_variables.remove(name.toUtf8()); }
    bool contains(const QString& name) const { return m_variables.contains(name.toUtf8()); }
    QString value(const QString& name) const { return QString::fromUtf8(m_variables.value(name.toUtf8())); }

    /// NAME=value
    QByteArrayList entries() const;

private:
    QMap<QByteArray, QByteArray> m_variables;
};

/// Removes the variables that would send every tree's build into one folder.
void keepBuildsApart(Environment& inherited);

} // namespace pairbench

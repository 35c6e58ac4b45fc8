#pragma once

#include "model/core/problem.h"

namespace pairbench {

/// One numbered run in the folder that --out-dir names, and the log of all that is said during it.
class RunFolder {
public:
    /// Takes the next number, even beside another process. With `json`, say() uses standard error.
    static Result<RunFolder> create(const QString& root, bool json);

    const QString& number() const { return m_number; }
    QString path(const QString& name) const { return m_root + '/' + name; }

    void say(const QString& line) const;
    void warn(const Text& text) const;
    Result<void> write(const QString& name, const QByteArray& content) const;
    /// A link that cannot be made is only a warning.
    void link(const QString& name, const QString& target) const;

private:
    RunFolder(QString root, QString number, bool json)
        : m_root(std::move(root)), m_number(std::move(number)), m_json(json) {}
    QString logName() const { return "runs/" + m_number + ".log"; }

    QString m_root;
    QString m_number;
    bool m_json;
};

} // namespace pairbench

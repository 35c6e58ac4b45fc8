#pragma once

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <vector>

// What a credential looks like. Secrets decides what becomes of one.

namespace pairbench {

struct Credential {
    QString name; // fit to be a variable's
    QString value;
    qsizetype at = 0; // in bytes
    qsizetype size = 0;
    bool isEvident = true; // also amid a program's output, where "token: word" is seldom a secret
};

class CredentialFinder {
public:
    /// The names that a plan lists under `secrets` and `not_secret`.
    explicit CredentialFinder(const QStringList& hidden = {}, const QStringList& shown = {});

    /// Of a variable, a flag or a header.
    bool isSecret(const QString& name, const QString& value) const;
    /// A matrix's values name its workloads, so there a plain word is none, unless the plan lists the name.
    bool isSecretInMatrix(const QString& name, const QString& value) const;

    /// Notes that a plan puts this variable where the credential `name` belongs, as in --password {p}. False
    /// when that was known.
    bool noteStandIn(const QString& variable, const QString& name);
    bool isStandIn(const QString& variable) const { return m_standsFor.contains(variable); }

    /// Assignments, flags, headers, URLs with a password, and tokens with a well-known prefix.
    std::vector<Credential> inText(const QByteArray& text) const;
    /// The same in a command, where a value may be a word of its own and hold anything. Without places.
    std::vector<Credential> inWords(const QStringList& words) const;

private:
    QStringList m_hidden;
    QStringList m_shown;
    QHash<QString, QString> m_standsFor;
    QRegularExpression m_namedValue;
};

/// Tells a secret from others in every campaign: a few digits of its hash, which an alias in a matrix keeps.
/// Empty for a value that a person may have chosen, since they would confirm a guess.
QString markOf(const QString& name, const QString& value);

/// Such as .env or id_rsa.
bool isCredentialsFile(const QString& path);

/// Stands on both sides of a secret's name where its value was.
inline const QString secretFence = QStringLiteral("•••");

} // namespace pairbench

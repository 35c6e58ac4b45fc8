#include "model/plan/credentials.h"

#include "model/core/hashing.h"
#include "model/core/numbers.h"

#include <algorithm>

namespace pairbench {

namespace {

using Pattern = QRegularExpression;

constexpr qsizetype leastMadeByMachine = 16; // characters

// "--api-key" and "apiKey" give API_KEY.
QString variableName(QString name) {
    static const Pattern hump("(?<=[a-z])(?=[A-Z])");
    static const Pattern separators("[^A-Za-z0-9]+");
    return name.replace(hump, "_").split(separators, Qt::SkipEmptyParts).join('_').toUpper();
}

bool namesPassword(const QString& variable) {
    static const Pattern password(
        R"(PASS(?:WORD|WD|PHRASE)S?(?:_|\z)|PWD\z|(?:SSH|DB|PG|SQL|USER|ADMIN|ROOT|SMTP)_?PASS\z)");
    return variable.contains(password);
}

bool namesSecret(const QString& variable) {
    static const Pattern part(R"((?:\A|_)(?:(?:API|ACCESS|SECRET|PRIVATE)?KEY|PASS|[A-Z]*SECRETS?|)"
                              R"((?:API|AUTH|ACCESS)?TOKEN|CREDENTIALS?)\d*(?:_|\z)|_(?:PAT|AUTH)\z|)"
                              R"(API_?KEYS\z|AUTHORIZATION\z|AUTH_HEADER\z)");
    static const Pattern aboutOne(R"(_(?:FILE|PATH|DIR|SIZE|LEN|LENGTH|COUNT|TYPE|BITS)\z)");
    return (variable.contains(part) || namesPassword(variable)) && !variable.contains(aboutOne);
}

bool isHarmless(const QString& variable, const QString& value) {
    static const QStringList plain{"true", "false", "yes", "no", "on", "off", "none", "null"};
    static const Pattern unit(R"((?<=\d)(?:[num]?s|[KMG]i?B)\z)");
    const std::optional<double> number = parseNumber(QString(value).remove(unit));
    return plain.contains(value, Qt::CaseInsensitive) ||
           (variable.endsWith("PWD") && !variable.contains('_') && value.startsWith('/')) ||
           (number &&
            std::abs(*number) < (namesPassword(variable) || variable.endsWith("SECRET") ? 1e3 : 1e9));
}

// It stands for a value that is given elsewhere, or was hidden already.
bool isReference(const QString& value) {
    static const Pattern reference(R"(\A(?:\$[A-Z_][A-Z0-9_]*|\$[{(].*|\$\d?|\*+)\z)");
    return value.trimmed().isEmpty() || value.contains(reference) || value.contains(secretFence);
}

bool isPlainWord(const QString& value) {
    static const Pattern word(R"(\A[a-z][a-z_-]{0,11}\d{0,3}\z)");
    return value.contains(word);
}

bool isScrambled(const QString& value) {
    static const Pattern scrambled(R"(\A(?=.*\d)(?=.*[A-Za-z])[^\s()<>\[\]]{8,}\z)");
    return value.contains(scrambled);
}

// As in key_dist=Zipfian or `--sort-key median_ms`: the key is a table's, or an attention layer's.
bool isAboutOtherKey(const QString& name, const QString& value) {
    static const Pattern other(
        R"(\AKEY_[A-Z]+\z|\A(?:SORT|GROUP|ORDER|PRIMARY|PARTITION|SHARD|METRIC|JSON)_KEY\z)");
    return name != name.toUpper() && variableName(name).contains(other) &&
           (value.size() < leastMadeByMachine || !isScrambled(value));
}

bool isEvident(const QString& name, const QString& value) {
    static const Pattern commonWord(R"(\A(?:token|secret|auth|credentials?)\z)",
                                    Pattern::CaseInsensitiveOption);
    const bool isShouted = name == name.toUpper() && name.contains('_');
    if (value.contains('(') || value.startsWith('<'))
        return false;
    if (isShouted || namesPassword(variableName(name)))
        return value.size() >= 6;
    if (name.startsWith('-') && value.size() >= leastMadeByMachine && value != value.toUpper())
        return true;
    return name != "key" && name != "pass" && isScrambled(value) &&
           (!name.contains(commonWord) || value.size() >= 12);
}

// From the telling part of a name on, which is far quicker to look for than a name's start.
Pattern namedValuePattern(const QStringList& hidden) {
    QStringList parts{"key", "pass", "pwd", "secret", "token", "credential", "_pat", "auth"};
    for (const QString& name : hidden)
        parts << name.split('_').last();
    return Pattern("(?i:" + parts.join('|') +
                   R"re()[\w-]{0,64}+(?=(?<joint>\\?["']?[ \t]{0,40}[=:][ \t]{0,40}|[ ]+|["'],[ ]?(?=["']))re"
                   R"re()(?|\\"(?<value>[^"\n]+?)\\"|"(?<value>(?:[^"\\\n]|\\.)++)"|'(?<value>[^'\n]+)'|)re"
                   R"re((?<value>[^\s"'`;&|,\\=:-](?:[^\s"'`;&|,\\]|\\[^\s"']|\\ )*+))))re");
}

bool isNameLetter(QChar letter) {
    return letter.unicode() < 128 && (letter.isLetterOrNumber() || letter == '_' || letter == '-');
}

QStringList variableNames(QStringList names) {
    std::ranges::transform(names, names.begin(), variableName);
    names.removeAll(QString());
    return names;
}

} // namespace

CredentialFinder::CredentialFinder(const QStringList& hidden, const QStringList& shown)
    : m_hidden(variableNames(hidden)),
      m_shown(variableNames(shown)),
      m_namedValue(namedValuePattern(m_hidden)) {}

bool CredentialFinder::isSecret(const QString& name, const QString& value) const {
    const QString variable = variableName(name);
    if (m_shown.contains(variable) || isReference(value))
        return false;
    // As in `sort --key name` or `--pass forward`.
    const bool isOrdinary = (variable == "KEY" || variable == "PASS") && name != name.toUpper() &&
                            isPlainWord(value) && !value.back().isDigit();
    return m_hidden.contains(variable) || (namesSecret(variable) && !isHarmless(variable, value) &&
                                           !isOrdinary && !isAboutOtherKey(name, value));
}

bool CredentialFinder::noteStandIn(const QString& variable, const QString& name) {
    if (isStandIn(variable))
        return false;
    m_standsFor.insert(variable, m_standsFor.value(name, name));
    return true;
}

bool CredentialFinder::isSecretInMatrix(const QString& name, const QString& value) const {
    const auto isSecretAs = [&](const QString& role) {
        const QString variable = variableName(role);
        const bool isSetting = isPlainWord(value) || (variable == "KEY" && value.size() < leastMadeByMachine);
        return isSecret(role, value) &&
               (!isSetting || m_hidden.contains(variable) || namesPassword(variable));
    };
    return value.contains(secretFence) || !inText(value.toUtf8()).empty() || isSecretAs(name) ||
           (isStandIn(name) && !m_shown.contains(variableName(name)) && isSecretAs(m_standsFor[name]));
}

std::vector<Credential> CredentialFinder::inText(const QByteArray& text) const {
    static const std::vector<std::pair<QString, Pattern>> forms{
        {"URL_PASSWORD",
         Pattern(
             R"(:\\?/\\?/(?|[^\s/:@"']*:([^\s/"']+)@|[^\s/:@"']*:(?!\d*\\?/|[$%{])([^\s@"']+)@|([\w-]{20,})@))")},
        {"URL_PASSWORD", Pattern(R"(:([^\s:"']+)@(?:tcp|unix)\()")},
        {"PRIVATE_KEY", Pattern(R"(PRIVATE KEY-----(?:\s|\\n)++([A-Za-z0-9+/=\s\\]{12,}+))")},
        {"AUTHORIZATION",
         Pattern(R"((?|(?i:authorization)\\?["']?[ ]?[:=][ ]?\\?["']?(?:[A-Za-z]{2,12}[ ]+)?+([^\s"'\\]+))"
                 R"(|Bearer[ ]+([\w.~+/=-]{16,})))")},
        {"USER_PASSWORD",
         Pattern(
             R"((?<![\w-])(?:(?:-u|--user|--proxy-user|--auth)[ =]["']?[\w.@-]*|-u[a-z]+(?=:\S*\d)):(?!\d+(?![^\s"']))([^\s"']+))")},
        {"TOKEN",
         Pattern(
             R"(\b((?:hf_|gh[opsu]_)[A-Za-z0-9]{30,}|(?:github_pat_|glpat-|sk-|xox[abp]-)(?=[\w-]*\d)[\w-]{20,}|AKIA[A-Z0-9]{16}))")}};
    const QString bytes = QString::fromLatin1(text); // a log need not be text
    std::vector<Credential> found;
    const auto valueAt = [&](const QRegularExpressionMatch& match, const QString& name) {
        const int group = match.lastCapturedIndex();
        return Credential{variableName(name), QString::fromUtf8(match.capturedView(group).toLatin1()),
                          match.capturedStart(group), match.capturedLength(group)};
    };
    for (const auto& [name, pattern] : forms) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(bytes)) {
            if (Credential credential = valueAt(match, name);
                !isReference(credential.value) && !m_shown.contains(name))
                found.push_back(std::move(credential));
        }
    }
    for (const QRegularExpressionMatch& match : m_namedValue.globalMatch(bytes)) {
        qsizetype start = match.capturedStart();
        while (start > 0 && match.capturedStart() - start < 64 && isNameLetter(bytes[start - 1]))
            --start;
        const QString name = bytes.mid(start, match.capturedEnd() - start);
        const QString joint = match.captured("joint");
        // Prose has spaces and colons too.
        const bool isJoined =
            joint.contains('=') ||
            (joint.contains(':') ? joint.trimmed() != ":" || name.contains('-') || name.contains('_') ||
                                       namesPassword(variableName(name))
                                 : name.startsWith('-'));
        Credential credential = valueAt(match, name);
        credential.isEvident = m_hidden.contains(credential.name) || isEvident(name, credential.value);
        const bool isLabel = credential.name == "PASS" || credential.name == "KEY"; // as in a test's log
        if ((isJoined || (joint.contains(':') && credential.isEvident && !isLabel)) &&
            isSecret(name, credential.value))
            found.push_back(std::move(credential));
    }
    return found;
}

std::vector<Credential> CredentialFinder::inWords(const QStringList& words) const {
    static const Pattern assignment(R"(\A([\w-]+)=(.*)\z)", Pattern::DotMatchesEverythingOption);
    static const Pattern flag(R"(\A--?[A-Za-z][\w-]*\z)");
    static const Pattern userFlag(R"(\A(?:-u|--user|--proxy-user|--auth)\z)");
    static const Pattern shellFlag(R"(\A-[a-z]{0,3}c\z)");
    std::vector<Credential> found;
    for (qsizetype index = 0; index < words.size(); ++index) {
        const QString& word = words[index];
        const QString before = words.value(index - 1);
        const QRegularExpressionMatch assigned = assignment.match(word);
        const bool isValue =
            !word.startsWith('-') || (!word.startsWith("--") && !word.contains('=') && isScrambled(word));
        if (before.contains(flag) && isValue && isSecret(before, word))
            found.push_back({variableName(before), word});
        else if (assigned.hasMatch() && !before.contains(shellFlag) &&
                 isSecret(assigned.captured(1), assigned.captured(2)))
            found.push_back({variableName(assigned.captured(1)), assigned.captured(2)});
        else
            std::ranges::move(inText(QString(before.contains(userFlag) ? "-u " + word : word).toUtf8()),
                              std::back_inserter(found));
    }
    return found;
}

QString markOf(const QString& name, const QString& value) {
    static const Pattern holdsOthers(R"([:\s]|=[^=])"); // as a URL holds a password
    static const Pattern inAlias("_x([0-9a-f]{6})" + secretFence + "\\z");
    if (value.contains(secretFence))
        return inAlias.match(value).captured(1);
    const bool isChosen =
        value.size() < leastMadeByMachine || namesPassword(variableName(name)) || value.contains(holdsOthers);
    return isChosen ? QString() : sha256(value.toUtf8()).left(6);
}

bool isCredentialsFile(const QString& path) {
    static const Pattern name(
        R"((?:\A|/)(?:[^/]*\.env(?:\.[^/]*|rc)?|\.(?:netrc|npmrc|pypirc|pgpass|git-credentials))"
        R"(|id_(?:rsa|ecdsa|ed25519)|[^/]*\.(?:pem|key|p12|pfx)|(?:credentials|secrets)(?:\.(?:json|ya?ml|toml|ini))?)\z)");
    return path.contains(name);
}

} // namespace pairbench

#include "model/plan/shell_words.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

QString quoted(QString word) {
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

// Appends the text between the quotes that open at `at`, and leaves `at` on the closing one.
bool readQuoted(const QString& command, qsizetype& at, QString& word) {
    const QChar quote = command[at];
    for (++at; at < command.size() && command[at] != quote; ++at) {
        const bool escapes = quote == '"' && command[at] == '\\' && at + 1 < command.size() &&
                             QStringView(u"\"\\$`\n").contains(command[at + 1]);
        if (!escapes || command[++at] != '\n')
            word += command[at];
    }
    return at < command.size();
}

} // namespace

Result<QStringList> splitShellWords(const QString& command) {
    QStringList words;
    QString word;
    bool inWord = false;
    for (qsizetype at = 0; at < command.size(); ++at) {
        const QChar letter = command[at];
        const bool startsSecondCommand = letter == '\n' && (inWord || !words.isEmpty()) &&
                                         !QStringView(command).mid(at).trimmed().isEmpty();
        if (QStringView(u"|&;<>`").contains(letter) || startsSecondCommand ||
            QStringView(command).mid(at).startsWith(u"$(")) {
            const Text found =
                letter == '\n' ? Text::tr("a second line") : Text::tr("“%1”").with(QString(letter));
            return failure(Text::tr("%1 needs a shell, and none runs; write: sh -c %2")
                               .with(found, quoted(excerpt(command.trimmed(), 300))));
        }
        if (letter == '\\' && at + 1 < command.size()) {
            if (command[++at] != '\n') {
                word += command[at];
                inWord = true;
            }
        } else if (letter == '\'' || letter == '"') {
            if (!readQuoted(command, at, word))
                return failure(Text::tr("the quote %1 is never closed").with(QString(letter)));
            inWord = true;
        } else if (!QStringView(u" \t\n").contains(letter)) {
            word += letter;
            inWord = true;
        } else if (std::exchange(inWord, false)) {
            words << std::exchange(word, {});
        }
    }
    if (inWord)
        words << word;
    return words;
}

QString joinShellWords(const QStringList& words) {
    static const QRegularExpression plain(R"(\A(?:[\w@%+=:,./-]|\{\w+\})+\z)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QStringList parts;
    for (const QString& word : words)
        parts << (word.contains(plain) ? word : quoted(word));
    return parts.join(' ');
}

} // namespace pairbench

#include "model/core/stored_wording.h"

#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>

namespace pairbench {
namespace {

// Fewer letters, as in "%1 of %2", could as well be a user's.
constexpr qsizetype fewestOwnLetters = 10;
constexpr qsizetype longestReworded = 2000;

struct KnownSentence {
    QByteArray source;
    QStringList literals; // around and between its placeholders
    qsizetype letters = 0;
};

std::vector<KnownSentence>& knownSentences() {
    static std::vector<KnownSentence> sentences;
    return sentences;
}

std::optional<QStringList> argumentsIn(const QString& text, const QStringList& literals) {
    if (literals.size() == 1)
        return text == literals.front() ? std::optional(QStringList()) : std::nullopt;
    if (!text.startsWith(literals.front()) || !text.endsWith(literals.back()))
        return std::nullopt;
    QStringList arguments;
    qsizetype at = literals.front().size();
    for (qsizetype index = 1; index < literals.size(); ++index) {
        const qsizetype end = index + 1 == literals.size() ? text.size() - literals.back().size()
                                                           : text.indexOf(literals[index], at);
        if (end < at)
            return std::nullopt;
        arguments << text.mid(at, end - at);
        at = end + literals[index].size();
    }
    return arguments;
}

} // namespace

void learnSentences(const QString& catalogue) {
    QFile file(catalogue);
    file.open(QIODevice::ReadOnly);
    const QRegularExpression placeholder(R"(%\d)");
    QString context;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source" && context == "pairbench::Text") {
            const QString source = xml.readElementText();
            const qsizetype letters = std::ranges::count_if(source, [](QChar one) { return one.isLetter(); });
            if (letters >= fewestOwnLetters && source.contains(' '))
                knownSentences().push_back({source.toUtf8(), source.split(placeholder), letters});
        }
    }
    std::ranges::stable_sort(knownSentences(), std::greater(), &KnownSentence::letters);
}

Text reworded(const QString& stored) {
    if (knownSentences().empty() || stored.size() < fewestOwnLetters || stored.size() > longestReworded)
        return stored;
    for (const KnownSentence& known : knownSentences()) {
        if (const std::optional<QStringList> arguments = argumentsIn(stored, known.literals)) {
            const char* source = known.source.constData();
            Text sentence = Text::tr(source);
            for (const QString& argument : *arguments)
                sentence = sentence.with(reworded(argument));
            if (sentence.english() == stored)
                return sentence;
        }
    }
    for (const QString separator : {"; ", ": "}) {
        if (const qsizetype at = stored.indexOf(separator); at > 0 && at + 2 < stored.size())
            return Text::join({reworded(stored.left(at)), reworded(stored.mid(at + 2))}, separator);
    }
    return stored;
}

} // namespace pairbench

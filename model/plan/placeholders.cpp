#include "model/plan/placeholders.h"

#include "model/core/suggestion.h"
#include "model/plan/shell_words.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr int maxExpandedLength = 128 * 1024; // Linux takes no longer argument
constexpr int maxExpansions = 10'000;
constexpr int maxNesting = 32;

// Group 1 is an escaped placeholder, group 2 the name of a real one.
const QRegularExpression& placeholderPattern() {
    static const QRegularExpression pattern(R"(\{(\{[A-Za-z_]\w*\})\}|(?<!\$)\{([A-Za-z_]\w*)\})");
    return pattern;
}

// `wanted` gets each placeholder's name, in braces for one that is escaped already.
QString wrapInBraces(const QString& text, const std::function<bool(const QString&)>& wanted) {
    QString escaped = text;
    qsizetype added = 0;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        if (wanted(match.captured(1) + match.captured(2))) {
            escaped.replace(match.capturedStart() + added, match.capturedLength(),
                            '{' + match.captured() + '}');
            added += 2;
        }
    }
    return escaped;
}

std::unexpected<Problem> expandsTooFar() {
    return failure(Text::tr("the placeholders expand past the limit of %1 characters or %2 replacements")
                       .with(maxExpandedLength, maxExpansions));
}

Result<void> checkEnds(const QStringList& expanding, const QString& name) {
    if (expanding.contains(name) || expanding.size() > maxNesting)
        return failure(Text::tr("variables refer to each other without end: %1")
                           .with(excerpt((expanding + QStringList{name}).join(" → "), 200)));
    return {};
}

QString mark(char letter) {
    return QString(QChar::Null) + letter;
}

bool awaitsShellScript(const QStringList& before) {
    static const QRegularExpression shell(R"((?:\A|/)(?:ba|da|z|k|a)?sh\z)");
    static const QRegularExpression option(R"(\A-[a-z]*c[a-z]*\z)");
    return !before.isEmpty() && before.last().contains(option) && !before.filter(shell).isEmpty();
}

// A filter is full of what a shell takes for its own, and its names are a program's output.
QString withQuotedCases(const QString& script, const QStringList& cases) {
    const QString quoted = joinShellWords(cases);
    QString result;
    QString open; // the quotes, brackets and comments that have begun, the innermost last
    for (qsizetype at = 0; at < script.size(); ++at) {
        const QChar letter = script[at];
        const QChar inside = open.isEmpty() ? u'(' : open.back();
        if (QStringView(script).mid(at).startsWith(mark('c'))) {
            ++at;
            result += inside == '#' ? QString() : inside == '(' ? quoted : inside + quoted + inside;
            continue;
        }
        const QChar before = at > 0 ? script[at - 1] : u' ';
        const bool isCode = inside == '(';
        result += letter;
        if (letter == '\\' && (isCode || inside == '"') && at + 1 < script.size() && !script[at + 1].isNull())
            result += script[++at];
        else if (letter == (isCode ? u')' : inside == '#' ? u'\n' : inside))
            open.chop(1);
        else if (isCode ? QStringView(u"('\"").contains(letter) || (letter == '#' && before.isSpace())
                        : inside == '"' && letter == '(' && before == '$')
            open += letter;
    }
    return result;
}

} // namespace

QString RunText::fill(const RunValues& values) const {
    if (!dependsOnRun())
        return m_marked;
    return QString(m_marked)
        .replace(mark('o'), values.outputDir)
        .replace(mark('s'), values.scratchDir)
        .replace(mark('p'), values.pair)
        .replace(mark('P'), values.port)
        .replace(mark('c'), values.cases.join(' '));
}

bool RunText::usesCases() const {
    return m_marked.contains(mark('c'));
}

bool RunText::usesPort() const {
    return m_marked.contains(mark('P'));
}

bool RunText::usesScratchFolder() const {
    return m_marked.contains(mark('s'));
}

QStringList fillAll(const RunTexts& texts, const RunValues& values) {
    QStringList filled;
    for (const RunText& text : texts) {
        if (text.m_marked == mark('c'))
            filled << values.cases;
        else if (text.usesCases() && awaitsShellScript(filled))
            filled << RunText(withQuotedCases(text.m_marked, values.cases)).fill(values);
        else
            filled << text.fill(values);
    }
    return filled;
}

Placeholders::Placeholders(const QString& planDir, const QString& arm)
    : m_literals{{"output_dir", mark('o')},
                 {"scratch_dir", mark('s')},
                 {"pair", mark('p')},
                 {"plan_dir", planDir},
                 {"arm", arm}} {}

bool Placeholders::isIdentifier(const QString& name) {
    static const QRegularExpression identifier(R"(\A[A-Za-z_]\w*\z)");
    return name.contains(identifier);
}

bool Placeholders::isBuiltIn(const QString& name) {
    static const QStringList names{"output_dir", "scratch_dir", "plan_dir", "arm",
                                   "pair",       "runtime",     "build_dir"};
    return names.contains(name);
}

QString Placeholders::escapeUnknown(const QString& text) {
    return wrapInBraces(text, [](QString name) { return !isBuiltIn(name.remove('{').remove('}')); });
}

QString Placeholders::escape(const QString& text, const QStringList& kept) {
    return wrapInBraces(text, [&](const QString& name) { return !kept.contains(name); });
}

qsizetype Placeholders::variableCount() const {
    qsizetype count = 0;
    for (const Variables& layer : m_layers)
        count += layer.size();
    return count;
}

const VariableValue* Placeholders::variable(const QString& name) const {
    m_replacements += name.isEmpty() ? 0 : 1;
    for (const Variables& layer : m_layers) {
        if (const auto found = layer.find(name); found != layer.end())
            return &*found;
    }
    return nullptr;
}

Result<RunText> Placeholders::expand(const QString& text) const {
    QStringList expanding;
    int budget = maxExpansions;
    const Result<QString> marked = expand(text, expanding, budget);
    PAIRBENCH_TRY(marked);
    return RunText(*marked);
}

Result<QString> Placeholders::expand(const QString& text, QStringList& expanding, int& budget) const {
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : placeholderPattern().globalMatch(text)) {
        const Result<QString> value =
            match.hasCaptured(1) ? match.captured(1) : valueOf(match.captured(2), expanding, budget);
        PAIRBENCH_TRY(value);
        result += text.mid(copied, match.capturedStart() - copied) + *value;
        copied = match.capturedEnd();
        if (--budget < 0 || result.size() > maxExpandedLength)
            return expandsTooFar();
    }
    return result + text.mid(copied);
}

Result<RunTexts> Placeholders::expandWord(const QString& word) const {
    QStringList expanding;
    int budget = maxExpansions;
    RunTexts words;
    PAIRBENCH_TRY(expandWord(word, expanding, budget, words));
    return words;
}

Result<void> Placeholders::expandWord(const QString& word, QStringList& expanding, int& budget,
                                      RunTexts& words) const {
    const QString name = word.startsWith('{') && word.endsWith('}') ? word.mid(1).chopped(1) : QString();
    const VariableValue* value = variable(name);
    if (!isIdentifier(name) || !value || m_literals.contains(name)) {
        const Result<QString> marked = expand(word, expanding, budget);
        PAIRBENCH_TRY(marked);
        words.push_back(RunText(*marked));
        return {};
    }
    PAIRBENCH_TRY(checkEnds(expanding, name));
    expanding << name;
    for (const QString& item : value->words) {
        if (--budget < 0 || item.size() > maxExpandedLength)
            return expandsTooFar();
        PAIRBENCH_TRY(expandWord(item, expanding, budget, words));
    }
    expanding.removeLast();
    return {};
}

Result<QString> Placeholders::valueOf(const QString& name, QStringList& expanding, int& budget) const {
    if (m_literals.contains(name))
        return m_literals[name];
    if (name == "runtime")
        return failure(Text::tr("{runtime} needs the key “runtime” in the arm “%1”").with(m_literals["arm"]));
    if (name == "build_dir")
        return failure(Text::tr("{build_dir} needs a “revision” for the arm “%1”").with(m_literals["arm"]));
    const VariableValue* written = variable(name);
    if (name == "cases" && !written)
        return mark('c');
    if (name == "port" && !written)
        return m_offersPort ? Result<QString>(mark('P'))
                            : failure(Text::tr("{port} needs a “service”, or a variable of that name"));
    if (!written) {
        QStringList known;
        for (const Variables& layer : m_layers)
            known << layer.keys();
        known.sort();
        known.removeDuplicates();
        return failure(
            Text::tr("unknown placeholder {%1} under the arm “%2” (write {{%1}} for the text itself); %3")
                .with(name, m_literals["arm"], suggestion(name, known + m_literals.keys())));
    }
    if (written->isList)
        return failure(
            Text::tr("{%1} is a list under the arm “%2”, so it must stand alone as a word of a command; "
                     "for a shell, write sh -c 'PROGRAM \"$@\"' sh {%1}")
                .with(name, m_literals["arm"]));
    PAIRBENCH_TRY(checkEnds(expanding, name));
    expanding << name;
    Result<QString> value = expand(written->words.front(), expanding, budget);
    expanding.removeLast();
    return value;
}

} // namespace pairbench

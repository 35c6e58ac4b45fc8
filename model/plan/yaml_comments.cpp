#include "model/plan/yaml_comments.h"

#include "model/plan/yaml_document.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

using LineMap = std::map<int, int>;

const Node* counterpartOf(const Node& before, size_t index, const Node& after) {
    const Node& child = before.children[index];
    const auto isSame = [&](const Node& other) {
        return before.isMap()     ? other.key == child.key
               : child.find("id") ? textOf(other, "id") == textOf(child, "id")
                                  : toJson(other) == toJson(child);
    };
    if (const auto same = std::ranges::find_if(after.children, isSame); same != after.children.end())
        return &*same;
    return before.children.size() == after.children.size() ? &after.children[index] : nullptr; // renamed
}

void followLines(const Node& before, const Node* after, int fallback, LineMap& lines) {
    const int line = after ? after->line : fallback;
    lines.try_emplace(before.line, line);
    for (size_t index = 0; index < before.children.size(); ++index)
        followLines(before.children[index], after ? counterpartOf(before, index, *after) : nullptr, line,
                    lines);
}

// A quote opens only where a value starts.
std::pair<QString, QString> splitComment(const QString& line) {
    static const QRegularExpression part(
        R"((?<![^\s\[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|(?<!\S)(#.*))");
    for (const QRegularExpressionMatch& match : part.globalMatch(line)) {
        if (match.hasCaptured(1))
            return {line.left(match.capturedStart()).trimmed(), match.captured(1).trimmed()};
    }
    return {line.trimmed(), {}};
}

qsizetype indentOf(const QString& line) {
    return std::ranges::find_if(line, [](QChar letter) { return letter != ' '; }) - line.begin();
}

struct Remarks {
    QStringList above;
    QString beside;
};

// By the line of the new text; 0 is its end.
std::map<int, Remarks> remarksIn(const QString& text, const LineMap& moves) {
    static const QRegularExpression blockStart(R"([:-]\s+[|>][-+\d]*$)");
    std::map<int, Remarks> remarks;
    QStringList waiting;
    qsizetype blockIndent = -1;
    int target = 1;
    for (int number = 0; const QString& line : text.trimmed().isEmpty() ? QStringList() : text.split('\n')) {
        const auto move = moves.find(++number);
        if (blockIndent >= 0 && move == moves.end() &&
            (line.trimmed().isEmpty() || indentOf(line) > blockIndent))
            continue;
        const auto [code, comment] = splitComment(line);
        blockIndent = code.contains(blockStart) ? indentOf(line) : -1;
        if (code.isEmpty()) {
            waiting << comment;
            continue;
        }
        target = move == moves.end() ? target : move->second;
        Remarks& at = remarks[target];
        at.above << std::exchange(waiting, {});
        if (!comment.isEmpty() && !at.beside.isEmpty())
            at.above << comment;
        else if (!comment.isEmpty())
            at.beside = comment;
    }
    while (!waiting.isEmpty() && waiting.last().isEmpty())
        waiting.removeLast();
    remarks[0].above = waiting;
    return remarks;
}

} // namespace

QString yamlWithComments(const Node& edited, const PlanSource& original) {
    QString bare = QString::fromUtf8(writeYamlDocument(edited));
    const Result<Node> placed = parseYamlDocument(bare);
    if (!placed)
        return bare;
    LineMap moves;
    followLines(original.document, &*placed, 1, moves);
    std::map<int, Remarks> remarks = remarksIn(original.text, moves);
    QStringList lines;
    for (int number = 0; const QString& line : bare.chopped(1).split('\n')) {
        const Remarks& at = remarks[++number];
        for (const QString& comment : at.above)
            lines << (comment.isEmpty() ? comment : QString(indentOf(line), ' ') + comment);
        lines << (at.beside.isEmpty() ? line : line + "  " + at.beside);
    }
    return (lines + remarks[0].above).join('\n') + '\n';
}

bool hasAnchors(const QString& yaml) {
    static const QRegularExpression anchor(R"([:\[,-]\s*&\w)");
    return yaml.contains(anchor);
}

} // namespace pairbench

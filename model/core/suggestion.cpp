#include "model/core/suggestion.h"

#include <numeric>

namespace pairbench {
namespace {

qsizetype editDistance(const QString& from, const QString& to) {
    std::vector<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

Text suggestion(const QString& typed, const QStringList& known) {
    constexpr int longestName = 64;
    const QString word = typed.left(longestName).toLower();
    QString nearest;
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (const QString& name : known) {
        const QString candidate = name.left(longestName).toLower();
        // "timeout" is nearer to timeout_seconds than the count of edits says.
        const bool isPart = word.size() > 2 && candidate.startsWith(word);
        const qsizetype distance = std::min(editDistance(word, candidate), isPart ? qsizetype{2} : least);
        if (distance < least) {
            least = distance;
            nearest = name;
        }
    }
    if (least <= std::max<qsizetype>(2, word.size() / 2))
        return Text::tr("did you mean “%1”?").with(nearest);
    if (constexpr qsizetype mostListed = 16; known.size() > mostListed)
        return Text::tr("the nearest of %1 choices is “%2”").with(known.size(), nearest);
    return Text::tr("the choices are %1").with(excerpt(known.join(", "), 400));
}

QString lookAlike(const QString& name, const QStringList& others) {
    QString closest;
    qsizetype most = name.size() / 2;
    for (const QString& other : others) {
        const qsizetype shared =
            (std::ranges::mismatch(name, other).in1 - name.begin()) +
            (std::mismatch(name.rbegin(), name.rend(), other.rbegin(), other.rend()).first - name.rbegin());
        if (shared > most) {
            most = shared;
            closest = other;
        }
    }
    return closest;
}

} // namespace pairbench

#include "model/report/arm_wording.h"

namespace pairbench {
namespace {

bool hasUsualName(const Arm& arm) {
    return arm == Arm::Baseline || arm == Arm::Candidate || arm == Arm::Current;
}

} // namespace

Text armName(const Arm& arm) {
    return arm == Arm::Baseline    ? Text::tr("baseline")
           : arm == Arm::Candidate ? Text::tr("candidate")
           : arm == Arm::Current   ? Text::tr("current")
                                   : arm.name();
}

QString shortTitle(const Lineup& arms, const Arm& arm) {
    constexpr int longestWhole = 50;
    const QString& title = arms.titleOf(arm);
    if (title.size() <= longestWhole || arms.size() < 2)
        return title;
    const QStringList words = title.split(' ');
    qsizetype head = words.size();
    qsizetype tail = words.size();
    for (const Arm& other : arms) {
        const QStringList others = arms.titleOf(other).split(' ');
        head = std::min<qsizetype>(head, std::ranges::mismatch(words, others).in1 - words.begin());
        tail = std::min<qsizetype>(
            tail, std::mismatch(words.rbegin(), words.rend(), others.rbegin(), others.rend()).first -
                      words.rbegin());
    }
    head = std::max<qsizetype>(head - 1, 0); // as a rule, the flag of the value that differs
    tail = std::min(tail, words.size() - head - 1);
    return (head > 0 ? "… " : "") + words.mid(head, words.size() - head - tail).join(' ') +
           (tail > 0 ? " …" : "");
}

Text armInSentence(const Lineup& arms, const Arm& arm) {
    return arms.titleOf(arm).isEmpty() ? armName(arm) : Text::tr("“%1”").with(excerpt(shortTitle(arms, arm)));
}

Text armTitle(const Arm& arm) {
    return arm == Arm::Baseline    ? Text::tr("Baseline")
           : arm == Arm::Candidate ? Text::tr("Candidate")
                                   : arm.name();
}

Text armNoun(const Arm& arm) {
    return hasUsualName(arm) ? armName(arm) : Text::tr("arm %1").with(arm.name());
}

Text pairCount(int pairs) {
    return pairs == 1 ? Text::tr("1 pair") : Text::tr("%1 pairs").with(pairs);
}

Text beforeRun(const Arm& arm) {
    return hasUsualName(arm) ? armName(arm) : QString("“" + arm.name() + "”");
}

} // namespace pairbench

#include "model/verdict/race_judge.h"

#include "model/statistics/descriptive.h"

#include <algorithm>

namespace pairbench {

std::optional<RaceJudge> RaceJudge::of(const Evidence& evidence, const Series& series,
                                       const JudgingTerms& terms) {
    if (!series.hasDirection || !(series.main || evidence.gateOf(series).decides()))
        return std::nullopt;
    std::vector<Arm> arms = evidence.tally.soundArms();
    if (arms.size() < 2 ||
        !findGaps(series, arms, {.allowsZero = evidence.gateOf(series).allowsZero}, evidence.tally).empty())
        return std::nullopt;
    return RaceJudge(evidence, series, terms, std::move(arms));
}

RaceJudge::RaceJudge(const Evidence& evidence, const Series& series, JudgingTerms terms,
                     std::vector<Arm> arms)
    : m_evidence(evidence),
      m_series(&series),
      m_terms(terms),
      m_arms(std::move(arms)),
      m_tieLimit(std::exp(std::abs(std::log(evidence.gateOf(series).limit)))),
      m_allowsZero(evidence.gateOf(series).allowsZero) {
    const Arm pivot =
        std::ranges::max(m_arms, {}, [&](const Arm& arm) { return evidence.tally.roundsOf(arm); });
    double squares = 0;
    int freedom = 0;
    for (const Arm& arm : m_arms) {
        if (const std::vector<double> values = logRatios(pivot, arm); arm != pivot && !values.empty()) {
            squares += sumOfSquares(values);
            freedom += static_cast<int>(values.size()) - 1;
        }
    }
    m_terms.pooled = {std::sqrt(squares / std::max(freedom, 1)), freedom};
}

std::vector<double> RaceJudge::logRatios(const Arm& reference, const Arm& subject) const {
    const auto& references = m_series->values[reference];
    const auto& subjects = m_series->values[subject];

    std::vector<double> values;
    for (size_t round = 0; round < subjects.size(); ++round) {
        if (const auto ratio =
                costRatioOf(references[round], subjects[round], m_series->better, m_allowsZero))
            values.push_back(std::log(*ratio));
    }
    return values;
}

std::optional<LogRatios> RaceJudge::compare(const Arm& reference, const Arm& subject) const {
    return logRatiosOf(
        pairUp(*m_series, {reference, subject}, m_evidence.tally, m_terms.method, m_allowsZero),
        m_terms.method, m_terms.pooled);
}

std::vector<Arm> RaceJudge::contendersOf(const Race& race) const {
    std::vector<Arm> arms = m_arms;
    std::erase_if(arms, [&](const Arm& arm) { return race.beatenBy.contains(arm); });
    return arms;
}

// By the median, so that one slow run does not cost an arm the lead.
Arm RaceJudge::leaderAmong(const std::vector<Arm>& arms) const {
    Arm leader = arms.front();
    for (const Arm& arm : arms) {
        if (median(logRatios(leader, arm)) < 0)
            leader = arm;
    }
    return leader;
}

bool RaceJudge::areTied(const std::vector<Arm>& arms) const {
    for (auto one = arms.begin(); one != arms.end(); ++one) {
        for (auto other = one + 1; other != arms.end(); ++other) {
            const std::optional<LogRatios> ratios = compare(*one, *other);
            const std::optional<Interval> interval =
                ratios ? intervalOf(*ratios, campaignRisk, campaignRisk, m_terms.looks) : std::nullopt;
            if (!interval || interval->high > m_tieLimit || interval->low < 1 / m_tieLimit)
                return false;
        }
    }
    return true;
}

Race RaceJudge::advance(Race race) const {

    const std::vector<Arm> contenders = contendersOf(race);
    const Arm leader = leaderAmong(contenders);
    for (const Arm& arm : contenders) {
        const std::optional<LogRatios> ratios = arm == leader ? std::nullopt : compare(leader, arm);
        if (ratios && ratios->lowerBound(m_terms.defeatRisk, m_terms.looks) > 0.0)
            race.beatenBy[arm] = leader;
    }
    race.isSettled = race.isSettled || areTied(contendersOf(race));
    return race;
}

bool RaceJudge::isPrecise(const Race& race, const Arm& arm) const {
    const std::optional<double>& percent = m_evidence.plan.pairs.precisionPercent;
    const Arm leader = percent ? leaderAmong(contendersOf(race)) : arm;
    if (leader == arm)
        return true;
    const ContrastResult contrast =
        judgeContrast(*m_series, {leader, arm}, {Role::Info}, m_evidence.tally, m_terms);
    return !contrast.costRatio || isPreciseTo(contrast, *percent) || pairbench::isAtClock(contrast);
}

bool RaceJudge::isAtClock(const Race& race) const {
    const std::vector<Arm> contenders = contendersOf(race);
    const Arm leader = leaderAmong(contenders);
    JudgingTerms strictest = m_terms;
    strictest.claimRisk = m_terms.defeatRisk;
    return std::ranges::all_of(contenders, [&](const Arm& arm) {
        return arm == leader || pairbench::isAtClock(judgeContrast(*m_series, {leader, arm}, {Role::Info},
                                                                   m_evidence.tally, strictest));
    });
}

// The winner's own figure flatters it twice. It was picked for looking best among those that it cannot be
// told from, so the lead is theirs together. And the loser stopped running when it looked worst, which adds
// about variance ÷ lead.
std::optional<Ranking::Lead> RaceJudge::leadOver(const Arm& beaten, const Ranking& ranking) const {
    const std::optional<LogRatios> own = compare(beaten, ranking.winner());
    const std::optional<Interval> interval =
        own ? intervalOf(*own, m_terms.claimRisk, m_terms.claimRisk, m_terms.looks) : std::nullopt;
    if (!interval || m_allowsZero || interval->high >= 1 || interval->low <= 0)
        return std::nullopt;
    std::vector<double> centres;
    for (const QString& name : ranking.contenders())
        centres.push_back(compare(beaten, Arm(name)).value_or(*own).centre());
    double lead = std::max(mean(centres), own->centre());
    if (!m_evidence.plan.pairs.fixed && lead < 0)
        lead -= std::pow(own->standardDeviation(), 2) /
                static_cast<double>(logRatios(beaten, ranking.winner()).size()) / lead;
    return Ranking::Lead{beaten, std::clamp(ratioFromLog(lead), interval->low, interval->high), *interval};
}

int RaceJudge::roundsToSettle(const Ranking& ranking) const {
    int rounds = 0;
    for (const QString& name : ranking.contenders().mid(1)) {
        if (const std::optional<LogRatios> ratios = compare(ranking.winner(), Arm(name))) {
            const double gap = std::abs(ratios->centre());
            const double room = std::max(std::log(m_tieLimit) - gap, 0.0);
            rounds = std::max(rounds, std::min(ratios->pairsToResolve(gap, m_terms.defeatRisk, m_terms.looks),
                                               ratios->pairsToResolve(room, campaignRisk, m_terms.looks)));
        }
    }
    return std::max(rounds - m_series->pairs, 1);
}

Ranking RaceJudge::rank(const Race& race) const {
    const Arm leader = leaderAmong(contendersOf(race));
    PerArm<double> costs;
    Ranking ranking{.isSettled = race.isSettled, .tieLimit = m_tieLimit};
    for (const Arm& arm : m_arms) {
        const std::optional<LogRatios> ratios = arm == leader ? std::nullopt : compare(leader, arm);
        costs[arm] = ratios ? ratios->centre() : 0;
        ranking.places.push_back({arm, static_cast<int>(m_evidence.tally.valuesOf(*m_series, arm).size()),
                                  race.beatenBy.contains(arm) ? race.beatenBy.at(arm) : Arm()});
    }
    std::ranges::stable_sort(ranking.places, {}, [&](const Ranking::Place& place) {
        return std::pair(static_cast<bool>(place.beatenBy), costs[place.arm]);
    });

    for (Ranking::Place& place : ranking.places)
        place.behind = m_allowsZero ? std::nullopt
                                    : std::optional(ratioFromLog(costs[place.arm] - costs[ranking.winner()]));

    const Arm& against = m_evidence.plan.arms.against();
    const auto runnerUp = std::ranges::find_if(
        ranking.places, [](const Ranking::Place& place) { return static_cast<bool>(place.beatenBy); });
    if (runnerUp != ranking.places.end())
        ranking.lead =
            leadOver(race.beatenBy.contains(against) && ranking.rankOf(against) > 0 ? against : runnerUp->arm,
                     ranking);
    if (!race.isSettled)
        ranking.roundsNeeded = roundsToSettle(ranking);
    return ranking;
}

} // namespace pairbench

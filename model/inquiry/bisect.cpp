#include "model/inquiry/bisect.h"

#include "model/builds/repository.h"
#include "model/core/file_lock.h"
#include "model/core/hashing.h"
#include "model/inquiry/bisect_step.h"
#include "model/plan/arms_reader.h"
#include "model/plan/secrets.h"

#include <QFile>

#include <algorithm>
#include <cmath>

namespace pairbench {

namespace {

using Answer = BisectStep::Answer;
using Purpose = BisectStep::Purpose;

constexpr int pairsToEstimate =
    6; // the ends set the mark for every step, and the confirmation gives the share
constexpr int pairsToRecheck = 10;

// Only the commit may differ, or the arms' own settings would be blamed on it.
PlanSource withOneArmAsBoth(PlanSource source, const Arm& subject) {
    const auto both = [](const Node& one) {
        Node pair = Node::map();
        for (const Arm& arm : pairedArms)
            pair.set(arm.name(), one);
        return pair;
    };
    const auto shareCommand = [&](Node& workload) {
        if (const Node* command = workload.find("command"); command && command->find(subject.name()))
            workload.set("command", both(*command->find(subject.name())));
    };
    Node& document = source.document;
    if (document.find("arms"))
        document.set("arms", both(entryOfArm(document, subject)));
    for (const char* key : {"goal", "against", "first_arm"})
        document.remove(key);
    if (document.find("defaults"))
        shareCommand(document.entry("defaults"));
    for (Node& workload : document.entry("workloads").children)
        shareCommand(workload);
    return source;
}

/// The commits between a good one and a bad one, with what is known of each.
struct Line {
    Commit good;
    std::vector<Commit> commits;
    std::map<ptrdiff_t, BisectStep> known{};
    std::set<ptrdiff_t> rechecked{};
    bool hasLookedBack = false;
    std::vector<Commit> uncleared{}; // off the line, before its first commit

    ptrdiff_t first(const std::function<bool(const BisectStep&)>& test) const {
        const auto found = std::ranges::find_if(known, [&](const auto& entry) { return test(entry.second); });
        return found == known.end() ? std::ssize(commits) - 1 : found->first;
    }
    /// -1 stands for `good`.
    ptrdiff_t lastBefore(ptrdiff_t end, const std::function<bool(const BisectStep&)>& test) const {
        ptrdiff_t last = -1;
        for (const auto& [index, step] : known)
            last = index < end && test(step) ? index : last;
        return last;
    }
    std::optional<ptrdiff_t> untriedBetween(ptrdiff_t low, ptrdiff_t high) const {
        std::optional<ptrdiff_t> best;
        for (ptrdiff_t index = low + 1; index < high; ++index) {
            if (!known.contains(index) &&
                (!best || std::abs(2 * index - low - high) < std::abs(2 * *best - low - high)))
                best = index;
        }
        return best;
    }
};

// It is resumed by going through the same reasoning again, with the stored answers in place of new campaigns.
class Bisector {
public:
    Bisector(const BisectRequest& request, const Job& job, Repository repository, double limit,
             const std::function<void(const Bisection&)>& publish)
        : m_request(request),
          m_job(job),
          m_repository(std::move(repository)),
          m_limit(limit),
          m_publish(publish) {}

    CampaignOutcome run() {
        if (const Result<void> done = begin(); !done && m_last.problems.empty() && !m_job.isStopped())
            m_last.problems = {done.error()};
        m_last.interrupted = m_last.problems.empty() && m_state.result == Bisection::Result::Unfinished;
        return m_last;
    }

private:
    Result<void> begin() {
        const Result<Commit> bad = m_repository.resolve(m_request.bad);
        PAIRBENCH_TRY(bad);
        const Result<Commit> good = m_repository.resolve(m_request.good, bad->hash);
        PAIRBENCH_TRY(good);
        if (m_request.bad == workingTreeRevision || good->hash == bad->hash ||
            !m_repository.git({"merge-base", "--is-ancestor", good->hash, bad->hash}))
            return failure(Text::tr("the bad revision must be a commit that comes after the good one; "
                                    "“merge-base:BRANCH” gives a common start"));
        m_state = {.good = *good, .bad = *bad, .seeksGain = m_request.seeksGain};

        const QString folder = m_job.workbench.store.root() + "/bisections/";
        const Json terms = Json::array({toJson(m_request.source.document), m_request.source.folder,
                                        toJson(optionsOfEnds()), m_request.seeksGain, good->hash, bad->hash});
        m_file = folder + "unfinished-" + sha256(toJsonLine(terms)).left(16) + ".json";
        PAIRBENCH_TRY(makeFolder(folder));
        const Result<std::optional<FileDescriptor>> lock = tryLock(m_file + ".lock", LockKind::Exclusive);
        PAIRBENCH_TRY(lock);
        if (!*lock)
            return failure(Text::tr("another process is running this bisection; wait for it, or stop it"));
        PAIRBENCH_TRY(recall());

        PAIRBENCH_TRY(conclude());
        PAIRBENCH_TRY(save());
        QFile::rename(m_file, folder + m_state.steps.front().campaign + ".json");
        QFile::remove(m_file + ".lock");
        return {};
    }

    RunOptions optionsOfEnds() const {
        return {
            .only = m_request.only,
            .question =
                Question{m_request.metric, m_limit, pairsToEstimate, {}, m_request.focus, m_state.bad.hash},
            .limit = m_request.options.limit,
            .maxPairs = m_request.options.maxPairs};
    }

    Result<void> recall() {
        if (m_request.restart || !QFile::exists(m_file))
            return {};
        try {
            for (const Json stored = readJsonFile(m_file).value(); const Json& step : stored.at("steps"))
                m_recalled.push_back(bisectStepFromJson(step));
        } catch (const std::exception&) {
            return failure(Text::tr("the stored steps are damaged; start over with --restart"), m_file);
        }
        emit m_job.events.notice(Text::tr("Going on with the bisection that was stopped."));
        return {};
    }

    Result<void> save() const {
        m_publish(m_state);
        const Secrets secrets(m_job.workbench.environment.entries());
        return replaceFile(m_file, toJsonDocument(secrets.maskJson(toJson(m_state))), Durability::Synced);
    }

    /// The step is bad when it shows `share` of the slowdown between the ends.
    Result<BisectStep> measure(Purpose purpose, const Commit& baseline, const Commit& commit, double share,
                               int leastPairs) {
        const size_t number = m_state.steps.size();
        if (number < m_recalled.size() &&
            (m_recalled[number].commit.hash != commit.hash || m_recalled[number].purpose != purpose))
            m_recalled.clear();
        BisectStep step =
            number < m_recalled.size() ? m_recalled[number] : BisectStep{purpose, baseline, commit};
        step.seeksGain = m_request.seeksGain;
        if (step.answer != Answer::Pending)
            return m_state.steps.emplace_back(step);
        if (m_job.isStopped())
            return failure({});

        CampaignRequest request{m_request.source, optionsOfEnds()};
        if (purpose != Purpose::Ends) {
            const BisectStep& ends = m_state.steps.front();
            request.options.only = QStringList{ends.workload};
            request.options.question = {ends.metric,     std::pow(ends.size().value_or(1), share),
                                        leastPairs,      {},
                                        m_request.focus, m_state.bad.hash};
        }
        if (step.campaign.isEmpty() ||
            !CampaignFolder(m_job.workbench.store.measurements() + '/' + step.campaign).isCampaign())
            step.campaign = QString::number(m_job.workbench.store.nextId());
        m_state.steps.push_back(step);
        PAIRBENCH_TRY(save());
        if (CampaignOutcome outcome = measureStep(m_state.steps.back(), request, m_job);
            m_state.steps.back().answer != Answer::Skipped || outcome.summary)
            m_last = std::move(outcome);
        const BisectStep taken = m_state.steps.back();
        if (taken.answer == Answer::Pending && taken.campaign.isEmpty())
            m_state.steps.pop_back();
        PAIRBENCH_TRY(save());
        return taken.answer == Answer::Pending ? failure({}) : Result<BisectStep>(taken);
    }

    Result<void> conclude() {
        const Result<BisectStep> ends = measure(Purpose::Ends, m_state.good, m_state.bad, 0, pairsToEstimate);
        PAIRBENCH_TRY(ends);
        if (ends->answer != Answer::Bad) {
            m_state.result = Bisection::Result::Declined;
            return {};
        }
        Result<Bisection> found = search(m_state.good, m_state.bad);
        // A merge is only as guilty as the branch that it brought in.
        while (found && found->result == Bisection::Result::Found) {
            const QString merge = found->range.front().hash;
            const Result<Commit> tip = m_repository.resolve(merge + "^2");
            const Result<Commit> fork = tip ? m_repository.resolve(merge + "^..." + tip->hash) : tip;
            if (!fork)
                break;
            const Result<BisectStep> branch = measure(Purpose::Search, *fork, *tip, 0.5, 0);
            PAIRBENCH_TRY(branch);
            const Result<Bisection> inner = branch->side() == Answer::Bad ? search(*fork, *tip) : Bisection();
            if (inner && !inner->confirmation)
                break;
            found = inner;
        }
        PAIRBENCH_TRY(found);
        m_state.result = found->result;
        m_state.range = found->range;
        if (found->result == Bisection::Result::Found)
            m_state.culprit =
                m_repository
                    .ask({"show", "--stat=90", "--stat-count=12", "--no-color", "--no-show-signature",
                          "--format=%h %s%n%an, %as", found->range.front().hash})
                    .value_or(QString());
        m_state.confirmation = found->confirmation;
        return {};
    }

    Result<Bisection> search(const Commit& good, const Commit& bad) {
        const Result<std::vector<Commit>> commits = m_repository.lineBetween(good.hash, bad.hash);
        PAIRBENCH_TRY(commits);
        Line line{good, *commits};
        for (;;) {
            const ptrdiff_t high =
                line.first([](const BisectStep& step) { return step.side() == Answer::Bad; });
            const ptrdiff_t low =
                line.lastBefore(high, [](const BisectStep& step) { return step.side() == Answer::Good; });
            const auto all = static_cast<double>(commits->size());
            m_state.left = {static_cast<double>(low + 1) / all, static_cast<double>(high + 1) / all};
            m_state.commitsLeft = static_cast<int>(high - low);
            if (const std::optional<ptrdiff_t> next = line.untriedBetween(low, high)) {
                PAIRBENCH_TRY(judge(line, *next, Purpose::Search));
                continue;
            }
            if (Result<Bisection> earlier = low < 0 && !std::exchange(line.hasLookedBack, true)
                                                ? searchBeforeMerge(line)
                                                : Bisection();
                !earlier || !earlier->range.empty())
                return earlier;
            const Result<BisectStep> proof = measure(
                Purpose::Confirm, m_repository.resolve(line.commits[low + 1].hash + '^').value_or(good),
                line.commits[high], 0.25, pairsToEstimate);
            PAIRBENCH_TRY(proof);
            if (proof->answer == Answer::Bad)
                return Bisection{.result =
                                     high == low + 1 ? Bisection::Result::Found : Bisection::Result::Range,
                                 .range = {commits->begin() + low + 1, commits->begin() + high + 1},
                                 .confirmation = m_state.steps.size() - 1};
            const Result<bool> revised = recheck(line, {low, high});
            PAIRBENCH_TRY(revised);
            if (!*revised)
                return widestRange(line, high);
        }
    }

    // A branch that has merged the good commit did some of its work before that, off the line. No range means
    // that it was not slow yet.
    Result<Bisection> searchBeforeMerge(Line& line) {
        const Result<Commit> parent = m_repository.resolve(line.commits.front().hash + '^');
        const Result<Commit> fork =
            parent ? m_repository.resolve(line.good.hash + "..." + parent->hash) : parent;
        if (!fork || fork->hash == parent->hash)
            return Bisection();
        const Result<BisectStep> branch = measure(Purpose::Search, *fork, *parent, 0.5, 0);
        PAIRBENCH_TRY(branch);
        if (branch->side() == Answer::Bad)
            return search(*fork, *parent);
        if (branch->answer == Answer::Good)
            return Bisection();
        const Result<std::vector<Commit>> unclear = m_repository.lineBetween(fork->hash, parent->hash);
        PAIRBENCH_TRY(unclear);
        line.uncleared = *unclear;
        return Bisection();
    }

    Result<void> judge(Line& line, ptrdiff_t index, Purpose purpose) {
        const Result<BisectStep> step = measure(purpose, line.good, line.commits[index], 0.5,
                                                purpose == Purpose::Recheck ? pairsToRecheck : 0);
        PAIRBENCH_TRY(step);
        line.known.insert_or_assign(index, *step);
        return {};
    }

    /// True when one of the two borders had been judged wrongly.
    Result<bool> recheck(Line& line, std::array<ptrdiff_t, 2> borders) {
        for (const ptrdiff_t index : borders) {
            if (!line.known.contains(index) || !line.rechecked.insert(index).second)
                continue;
            const Answer before = line.known.at(index).side();
            PAIRBENCH_TRY(judge(line, index, Purpose::Recheck));
            if (line.known.at(index).side() != before)
                return true;
        }
        return false;
    }

    // From the last commit that shows next to none of the slowdown to the first that shows most of it.
    Bisection widestRange(const Line& line, ptrdiff_t firstBad) const {
        const double whole = m_state.steps.front().size().value_or(1);
        const ptrdiff_t low = line.lastBefore(firstBad, [&](const BisectStep& step) {
            return step.side() == Answer::Good && step.size() <= std::pow(whole, 0.25);
        });
        const ptrdiff_t high = line.first([&](const BisectStep& step) {
            return step.side() == Answer::Bad && step.size() >= std::pow(whole, 0.75);
        });
        std::vector<Commit> range = low < 0 ? line.uncleared : std::vector<Commit>();
        range.insert(range.end(), line.commits.begin() + low + 1, line.commits.begin() + high + 1);
        return {.result = Bisection::Result::Unconfirmed, .range = range};
    }

    const BisectRequest& m_request;
    const Job& m_job;
    Repository m_repository;
    double m_limit; // the plan's, for the metric that was asked for
    const std::function<void(const Bisection&)>& m_publish;
    QString m_file;
    std::vector<BisectStep> m_recalled;
    Bisection m_state;
    CampaignOutcome m_last;
};

} // namespace

CampaignOutcome bisect(const BisectRequest& request, const Job& job,
                       const std::function<void(const Bisection&)>& publish) {
    RunOptions options{.only = request.only, .limit = request.options.limit};
    const Checked<Plan> written = readPlan(request.source, options);
    if (written && written->arms.size() > 2 && !request.subject)
        return notStarted(
            {{Text::tr("bisect follows one arm through history, so the plan can have at most two"),
              written->file, 0, "arms"}},
            job);
    options.revisions = {{Arm::Baseline, request.good}, {Arm::Candidate, request.bad}};
    const Checked<Plan> paired = request.subject ? written : readPlan(request.source, options);
    if (!paired)
        return notStarted(paired.error(), job);
    BisectRequest onOneArm = request;
    onOneArm.source =
        withOneArmAsBoth(request.source, request.subject ? request.subject : paired->arms.subject());
    const Gate gate = request.metric ? paired->workloads.front().gateOf(*request.metric, true) : Gate();
    const Checked<Repository> repository =
        checked(Repository::open(paired->build.repository, job.workbench.environment));
    return repository
               ? Bisector(onOneArm, job, *repository,
                          gate.role == Role::Control && gate.limit >= 1 ? gate.limit : Gate().limit, publish)
                     .run()
               : notStarted(repository.error(), job);
}

} // namespace pairbench

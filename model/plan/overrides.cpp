#include "model/plan/overrides.h"

#include "model/core/numbers.h"
#include "model/core/suggestion.h"
#include "model/plan/limit.h"
#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"

namespace pairbench {
namespace {

// By the name that --set knows it under.
std::multimap<QString, Node*> variablesOf(Node& document) {
    std::multimap<QString, Node*> found;
    const auto add = [&](Node& owner, const QString& prefix) {
        if (!owner.find("variables"))
            return;
        for (Node& variable : owner.entry("variables").children)
            found.emplace(prefix + variable.key, &variable);
    };
    add(document, {});
    for (Node& part : document.children) {
        if (part.key == "defaults")
            add(part, {});
        for (Node& child : part.children) {
            if (part.key == "workloads" || (part.key == "arms" && child.key != "matrix"))
                add(child, part.key == "arms" ? child.key + '.' : QString());
        }
    }
    return found;
}

Result<void> setVariable(const QString& assignment, Node& document) {
    if (!assignment.contains('='))
        return failure(Text::tr("write NAME=VALUE, or ARM.NAME=VALUE, not “%1”").with(excerpt(assignment)));
    const QString name = assignment.section('=', 0, 0);
    const QString value = assignment.section('=', 1);
    const std::multimap<QString, Node*> variables = variablesOf(document);
    QStringList known;
    for (const auto& [other, variable] : variables) {
        if (other.endsWith('.' + name))
            return failure(
                Text::tr("an arm has its own “%1”, which would win; set it as %2").with(name, other));
        known << other;
    }
    known.removeDuplicates();
    if (!variables.contains(name))
        return failure(
            known.isEmpty()
                ? Text::tr("the plan has no variables")
                : Text::tr("the plan has no variable “%1”; %2").with(excerpt(name), suggestion(name, known)));
    for (auto [entry, end] = variables.equal_range(name); entry != end; ++entry) {
        Node& variable = *entry->second;
        const Result<QStringList> words = variable.isList() ? splitShellWords(value) : QStringList();
        PAIRBENCH_TRY(words);
        Node given = variable.isList() ? Node::list(*words) : Node::scalar(value);
        given.key = variable.key;
        variable = std::move(given);
    }
    return {};
}

} // namespace

Checked<double> readLimitFlag(const QString& written) {
    if (const std::optional<double> bare = parseNumber(written); bare > 0 && bare < 0.5)
        return std::unexpected(Problems{{Text::tr("“%1” is ambiguous; write %2% to allow that many percent "
                                                  "more, or %1x to ask for that share of the cost")
                                             .with(written, QString::number(*bare * 100)),
                                         {},
                                         0,
                                         "--limit"}});
    Problems problems;
    Node flags = Node::map();
    flags.set("--limit", Node::scalar(written));
    if (const std::optional<double> limit = readLimit(Field(flags, problems)["--limit"], {}))
        return *limit;
    return std::unexpected(problems);
}

void applyOverrides(const RunOptions& options, Plan& plan, Problems& problems) {
    const auto fail = [&](const char* flag, const Text& message) {
        problems.push_back({message, {}, 0, flag});
    };
    if (!options.limit.isEmpty()) {
        const Checked<double> limit = readLimitFlag(options.limit);
        limit ? plan.setLimit(*limit) : problems.push_back(limit.error().front());
    }
    PairPolicy& pairs = plan.pairs;
    if (pairs.fixed && (options.maxPairs || options.maxSeconds))
        fail(options.maxPairs ? "--max-pairs" : "--max-seconds",
             Text::tr("the number of pairs is fixed; change it with --pairs"));
    if (options.maxPairs && (*options.maxPairs < 1 || *options.maxPairs > maxAutoPairs))
        fail("--max-pairs", Text::tr("expected a whole number from 1 to %1").with(maxAutoPairs));
    if (options.maxSeconds && !(*options.maxSeconds > 0))
        fail("--max-seconds", Text::tr("expected a number above zero"));
    pairs.most = options.maxPairs.value_or(pairs.most);
    pairs.least = std::min(pairs.least, pairs.most);
    pairs.mostIsWritten = pairs.mostIsWritten || options.maxPairs;
    pairs.maxSeconds = options.maxSeconds ? options.maxSeconds : pairs.maxSeconds;
}

Checked<void> setVariables(const QStringList& assignments, PlanSource& source, RunOptions& options) {
    for (const QString& assignment : assignments) {
        if (const Result<void> set = setVariable(assignment, source.document); !set)
            return std::unexpected(Problems{{set.error().message, {}, 0, "--set"}});
        options.setVariables << assignment.section('=', 0, 0);
        source.text.clear();
    }
    return {};
}

Node withSetVariables(Node file, Node frozen, const RunOptions& options) {
    const std::multimap<QString, Node*> given = variablesOf(frozen);
    const std::multimap<QString, Node*> written = variablesOf(file);
    // Both list the same variables in the same order.
    for (auto from = given.begin(), to = written.begin(); from != given.end() && to != written.end();
         ++from, ++to) {
        if (options.setVariables.contains(to->first))
            *to->second = *from->second;
    }
    return file;
}

} // namespace pairbench

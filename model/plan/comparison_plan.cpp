#include "model/plan/comparison_plan.h"

#include "model/plan/arms_reader.h"
#include "model/plan/credentials.h"
#include "model/plan/plan.h"
#include "model/plan/plan_reader.h"
#include "model/plan/shell_words.h"

#include <QRegularExpression>

namespace pairbench {
namespace {

constexpr double secondsForEach = 5;
constexpr double secondsForOne = 3;
constexpr int leastRunsOfOne = 10;

class ComparisonWriter {
public:
    ComparisonWriter(const ComparisonRequest& request, const std::vector<ComparedCommand>& commands)
        : m_request(request), m_commands(commands) {}

    Result<Json> document() {
        QStringList titles;
        // Whole, since a secret that was cut short could not be found.
        for (const ComparedCommand& command : m_commands | std::views::take(3))
            titles << titleOf(command);
        Json plan{{"format", planFormat},
                  {"name", QString(titles.join(titles.size() == 2 ? " → " : ", ") +
                                   (m_commands.size() > 3 ? ", …" : ""))},
                  {"device", "cpu"}};
        Json workload{{"id", comparisonWorkload}};
        const QStringList arms = armNames();
        for (size_t index = 0; const ComparedCommand& command : m_commands) {
            const std::string arm = arms.value(static_cast<qsizetype>(index++)).toStdString();
            const Result<Json> words = wordsOf(command.command, true);
            PAIRBENCH_TRY(words);
            (arms.isEmpty() ? workload["title"] : plan["arms"][arm]["title"]) = titleOf(command);
            (arms.isEmpty() ? workload["command"] : workload["command"][arm]) = *words;
            for (const auto& [key, step] : {std::pair{"setup", &ComparedCommand::setup},
                                            {"prepare", &ComparedCommand::prepare},
                                            {"teardown", &ComparedCommand::cleanup}}) {
                const Result<Json> stepWords = wordsOf(command.*step, false);
                PAIRBENCH_TRY(stepWords);
                if (std::ranges::any_of(m_commands, [&](const ComparedCommand& other) {
                        return other.*step != command.*step;
                    })) {
                    plan["arms"][arm]["variables"][key] = *stepWords;
                    workload[key] = Json::array({std::string("{") + key + '}'});
                } else if (!stepWords->empty()) {
                    workload[key] = *stepWords;
                }
            }
        }
        addSecretParameters(plan);
        addBounds(plan);
        addSettings(workload);
        plan["workloads"] = Json::array({workload});
        return plan;
    }

    const std::vector<Text>& hints() const { return m_hints; }

private:
    QString titleOf(const ComparedCommand& command) const {
        const auto textOf = [](const ComparedCommand& any) {
            return any.name.isEmpty() ? any.command : any.name;
        };
        QStringList values;
        for (const auto& [name, value] : command.parameters)
            values << name + " = " + value;
        if (values.isEmpty())
            values << QString::number(&command - m_commands.data() + 1);
        // They may differ only in their set-up.
        const bool isAmbiguous = std::ranges::count(m_commands, textOf(command), textOf) > 1;
        return isAmbiguous ? textOf(command) + " (" + values.join(", ") + ')' : textOf(command);
    }

    // None for a single command.
    QStringList armNames() const {
        QStringList given;
        QStringList numbered;
        for (const ComparedCommand& command : m_commands) {
            given << command.name;
            numbered << "command-" + QString::number(numbered.size() + 1);
        }
        const auto canName = [&](const QString& name) {
            return isValidId(name) && name.size() <= 40 && given.count(name) == 1 &&
                   !QStringList{"matrix", "exclude", "baseline", "candidate", "current"}.contains(name);
        };
        return m_commands.size() == 1                ? QStringList()
               : std::ranges::all_of(given, canName) ? given
               : m_commands.size() == 2 ? QStringList{Arm::Baseline.name(), Arm::Candidate.name()}
                                        : numbered;
    }

    // A shell's start would be timed too, so only what is not timed gets one unasked.
    Result<Json> wordsOf(const QString& command, bool isTimed) {
        const bool isRefused = m_request.hasNoShell || m_request.shell == "none";
        const QString shell = isRefused || (isTimed && m_request.shell.isEmpty())         ? QString()
                              : m_request.shell.isEmpty() || m_request.shell == "default" ? "sh"
                                                                                          : m_request.shell;
        if (command.isEmpty())
            return Json::array();
        Result<QStringList> words = splitShellWords(shell.isEmpty() ? command : shell);
        if (!words)
            return shell.isEmpty()
                       ? failure(Text::tr("“%1” needs a shell, and none runs; add -S sh, or write: sh -c %2")
                                     .with(excerpt(command), joinShellWords({excerpt(command, 300)})))
                       : std::unexpected(words.error());
        if (!shell.isEmpty())
            *words << "-c" << command;
        static const QRegularExpression quoted(R"('[^']*'|"[^"]*"|\\.)");
        static const QRegularExpression special(R"([*?$]|(?<!\S)~)");
        if (const QString sign = special.match(QString(command).remove(quoted)).captured();
            shell.isEmpty() && !isRefused && !sign.isEmpty() && m_hints.empty())
            m_hints.push_back(Text::tr("no shell runs, so the %1 in “%2” is passed on as it is; add -S sh to "
                                       "expand it, or -N to say that this is meant")
                                  .with(sign, excerpt(command)));
        return arrayOf(*words, Placeholders::escapeUnknown);
    }

    // The commands hold only the values, so their names must tell the campaign what to hide.
    void addSecretParameters(Json& plan) const {
        static const QRegularExpression unfit(R"(^\d|\W)");
        const CredentialFinder finder;
        for (int number = 1; const ComparedCommand& command : m_commands) {
            for (const auto& [name, value] : command.parameters) {
                if (finder.isSecret(name, value))
                    plan["variables"][QString("n%1_%2")
                                          .arg(number++)
                                          .arg(QString(name).replace(unfit, "_"))
                                          .toStdString()] = Placeholders::escape(value);
            }
        }
    }

    void addBounds(Json& plan) const {
        const bool isAlone = m_commands.size() == 1;
        const int most = m_request.mostRuns.value_or(maxAutoPairs);
        if (m_commands.size() > 2 && m_request.limit.isEmpty())
            plan["goal"] = nameOf(Goal::Best);
        if (isAlone)
            plan["compare_with"] = "none";
        if (!m_request.runs.isEmpty() && m_request.runs != "auto") {
            plan["pairs"] = m_request.runs;
        } else if (isAlone) {
            plan.update({{"pairs", most},
                         {"min_pairs", m_request.leastRuns.value_or(std::min(leastRunsOfOne, most))},
                         {"enough_seconds", m_request.maxSeconds.value_or(secondsForOne)}});
        } else {
            plan.update({{"max_pairs", most},
                         {"max_seconds", m_request.maxSeconds.value_or(
                                             secondsForEach * static_cast<double>(m_commands.size()))},
                         {"precision_percent", 1}});
            if (m_request.leastRuns)
                plan["min_pairs"] = *m_request.leastRuns;
        }
    }

    void addSettings(Json& workload) const {
        const bool isRead = !m_request.reader.isEmpty() && m_request.reader != "wall";
        const std::map<QString, QString> uses{{"", isRead ? "" : "tail"},
                                              {"pipe", isRead ? "" : "tail"},
                                              {"null", "discard"},
                                              {"inherit", "inherit"}};
        const QString& output = m_request.output;
        const QString file =
            Placeholders::escapeUnknown(fromName<OutputUse>(output) ? "./" + output : output);
        if (m_commands.size() <= 2 || !m_request.limit.isEmpty())
            workload["role"] = nameOf(m_request.limit.isEmpty() ? Role::Info : Role::Control);
        const Json given{
            {"limit", orNull(m_request.limit)},
            {"reader", orNull(m_request.reader)},
            {"counters",
             m_request.counters.isEmpty() ? Json() : toJsonArray(m_request.counters.join(',').split(','))},
            {"warmup_runs", orNull(m_request.warmupRuns)},
            {"stdin",
             m_request.input == "null" ? Json() : orNull(Placeholders::escapeUnknown(m_request.input))},
            {"stdout", orNull(uses.contains(output) ? uses.at(output) : file)},
            {"ignore_exit_code", m_request.ignoresFailure ? Json(true) : Json()},
            {"timeout_seconds", "none"}};
        for (const auto& [key, value] : given.items()) {
            if (!value.is_null())
                workload[key] = value;
        }
    }

    const ComparisonRequest& m_request;
    const std::vector<ComparedCommand>& m_commands;
    std::vector<Text> m_hints;
};

} // namespace

Result<Comparison> comparisonOf(const ComparisonRequest& request, const QString& folder) {
    const Result<std::vector<ComparedCommand>> commands = expandCommands(request);
    PAIRBENCH_TRY(commands);
    if (commands->size() == 1 && !request.limit.isEmpty())
        return std::unexpected(
            Problem{Text::tr("a limit needs a second command to hold against the first"), {}, 0, "--limit"});
    if (request.mostRuns && request.leastRuns > request.mostRuns)
        return std::unexpected(Problem{Text::tr("this is more than --max-runs"), {}, 0, "--min-runs"});
    ComparisonWriter writer(request, *commands);
    const Result<Json> document = writer.document();
    PAIRBENCH_TRY(document);
    return Comparison{{nodeFromJson(*document), folder}, *commands, writer.hints()};
}

Problems inTermsOfComparison(Problems problems) {
    static const std::map<QString, QString> flags{{"limit", "--limit"},
                                                  {"reader", "--reader"},
                                                  {"counters", "--counter"},
                                                  {"warmup_runs", "--warmup"},
                                                  {"stdin", "--input"},
                                                  {"stdout", "--output"},
                                                  {"setup", "--setup"},
                                                  {"prepare", "--prepare"},
                                                  {"teardown", "--cleanup"},
                                                  {"pairs", "--runs"},
                                                  {"min_pairs", "--min-runs"},
                                                  {"max_pairs", "--max-runs"},
                                                  {"max_seconds", "--max-seconds"},
                                                  {"enough_seconds", "--max-seconds"}};
    for (Problem& problem : problems) {
        const bool isOfWorkload = problem.field.startsWith("workloads");
        const QString key = isOfWorkload ? problem.field.section('.', 1, 1) : problem.field;
        problem.field = flags.contains(key) ? flags.at(key)
                        : isOfWorkload      ? problem.field.section('.', 2, 2)
                                            : key;
    }
    return problems;
}

} // namespace pairbench

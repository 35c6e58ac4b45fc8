#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/common/setup.h"
#include "model/core/suggestion.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

using namespace pairbench;
using namespace pairbench;

namespace {

std::string words(const Text& text) {
    return text.translated().toStdString();
}

/// Declares one command's options, and binds them to the arguments.
class CommandSyntax {
public:
    explicit CommandSyntax(CLI::App* command) : m_command(command) {}

    /// A name without dashes is a positional argument, and is required.
    CommandSyntax& value(const std::string& name, const char* kind, QString& target, const Text& help) {
        m_command
            ->add_option_function<std::string>(
                name, [&target](const std::string& text) { target = QString::fromStdString(text); },
                words(help))
            ->type_name(kind)
            ->required(!name.starts_with('-'))
            ->check([](const std::string& text) {
                return text.empty() ? words(Text::tr("the value is empty")) : std::string();
            });
        return *this;
    }

    CommandSyntax& values(const std::string& name, const char* kind, QStringList& target, const Text& help) {
        const auto keep = [&target](const std::vector<std::string>& texts) {
            for (const std::string& text : texts)
                target << QString::fromStdString(text);
        };
        m_command->add_option_function<std::vector<std::string>>(name, keep, words(help))->type_name(kind);
        return *this;
    }

    CommandSyntax& flag(const std::string& name, bool& target, const Text& help) {
        m_command->add_flag(name, target, words(help));
        return *this;
    }

private:
    CLI::App* m_command;
};

void declareCommands(CLI::App& program, Arguments& arguments, Command& chosen) {
    const auto command = [&](const char* name, Command action, const Text& help) {
        CommandSyntax syntax(
            program.add_subcommand(name, words(help))->callback([&chosen, action] { chosen = action; }));
        return syntax
            .value("--store", "DIR", arguments.store,
                   Text::tr("Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)"))
            .flag("--json", arguments.json, Text::tr("Print one JSON document"));
    };
    const Text pairsHelp = Text::tr("Pairs for each workload, or auto: stop when the answer is known");
    const Text labelHelp = Text::tr("A note that is stored with the campaign");
    const Text campaignHelp = Text::tr("An id, a folder, or latest");

    command("run", runCommand, Text::tr("Run a plan"))
        .value("plan", "FILE", arguments.plan, Text::tr("A plan in YAML or JSON"))
        .value("--pairs", "N|auto", arguments.run.pairs, pairsHelp)
        .values("--only", "ID", arguments.run.only, Text::tr("Run only these workloads"))
        .value("--label", "TEXT", arguments.label, labelHelp)
        .flag("--dry-run", arguments.dryRun, Text::tr("Check the plan and print its commands; run nothing"))
        .flag("--same-build", arguments.run.sameBuild,
              Text::tr("Run the baseline as both arms, to measure this machine's noise"));
    command("compare", compareCommand, Text::tr("Compare two commands without a plan"))
        .value("baseline", "COMMAND", arguments.baseline, Text::tr("The first command, in quotes"))
        .value("candidate", "COMMAND", arguments.candidate, Text::tr("The second command, in quotes"))
        .value("--pairs", "N", arguments.run.pairs,
               Text::tr("A fixed number of pairs (default: until ±1% or ten seconds)"))
        .value("--limit", "RATIO", arguments.limit, Text::tr("Reject above this cost ratio, such as 1.03"))
        .value("--label", "TEXT", arguments.label, labelHelp);
    command("resume", resumeCommand, Text::tr("Go on after a stop or a crash"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp);
    command("list", listCommand, Text::tr("List past campaigns"));
    command("show", showCommand, Text::tr("Show one campaign"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp);
    command("export", exportCommand, Text::tr("Write a campaign's report"))
        .value("campaign", "CAMPAIGN", arguments.campaign, campaignHelp)
        .value("--format", "json", arguments.format, Text::tr("The report's format"))
        .value("--output,-o", "FILE", arguments.output,
               Text::tr("Where to write it (default: standard output)"));
    command("devices", devicesCommand, Text::tr("Show the devices and their load now"));
    command("doctor", doctorCommand, Text::tr("Say what on this machine would disturb a measurement"));
}

Text explain(const CLI::ParseError& error, const CLI::App& program, const QStringList& given) {
    QStringList names;
    for (const CLI::App* command : program.get_subcommands({}))
        names << QString::fromStdString(command->get_name());
    const QString first = given.value(1);
    if (!names.contains(first))
        return Text::tr("“%1” is not a command; %2").with(first, suggestion(first, names));
    return Text::tr("%1; see “pairbench %2 --help”").with(QString::fromUtf8(error.what()), first);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    setUpApplication();

    CLI::App program(
        words(Text::tr(
            "Is the candidate build faster than the baseline? Pairbench runs them in pairs and says.")),
        "pairbench");
    program.set_version_flag("--version", "pairbench " PAIRBENCH_VERSION);
    program.require_subcommand(1);
    Arguments arguments;
    Command chosen = nullptr;
    declareCommands(program, arguments, chosen);
    if (argc == 1) {
        printError(QString::fromStdString(program.help()));
        return exitCode::badInput;
    }
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        return program.exit(request);
    } catch (const CLI::ParseError& error) {
        return refuse({{explain(error, program, QCoreApplication::arguments())}},
                      QCoreApplication::arguments().contains("--json"));
    }
    const int code = chosen(arguments, makeWorkbench(arguments.store));
    // A script must not take a report that was cut short for a whole one.
    return outputWasWritten()
               ? code
               : refuse({{Text::tr("cannot write to standard output")}}, false, exitCode::invalid);
}

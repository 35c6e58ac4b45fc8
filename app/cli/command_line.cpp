#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/common/setup.h"
#include "model/core/numbers.h"
#include "model/core/suggestion.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace pairbench {
namespace {

std::string inWords(const Text& text) {
    return text.translated().toStdString();
}

/// `take` stores a value, or says what is wrong with it.
void addValue(CLI::App& command, const std::string& name, const char* kind, const Text& help,
              const std::function<Text(const QString&)>& take) {
    const auto store = [name, take](const std::string& text) {
        if (const Text fault =
                text.empty() ? Text::tr("the value is empty") : take(QString::fromStdString(text));
            !fault.isEmpty())
            throw CLI::ValidationError(name, inWords(fault));
    };
    command.add_option_function<std::string>(name, store, inWords(help))
        ->type_name(kind)
        ->required(!name.starts_with('-'))
        ->multi_option_policy(name.starts_with('-') ? CLI::MultiOptionPolicy::TakeLast
                                                    : CLI::MultiOptionPolicy::Throw);
}

Text explain(const CLI::ParseError& error, const CLI::App& program, const QString& first) {
    QStringList names;
    for (const CLI::App* command : program.get_subcommands({}))
        names << QString::fromStdString(command->get_name());
    if (!names.contains(first))
        return Text::tr("“%1” is not a command; %2").with(first, suggestion(first, names));
    if (error.get_name() == "RequiredError" && QCoreApplication::arguments().contains("--only"))
        return Text::tr("%1; --only takes every word after it, so put it last")
            .with(QString::fromUtf8(error.what()));
    return Text::tr("%1; see “pairbench %2 --help”").with(QString::fromUtf8(error.what()), first);
}

} // namespace

CommandSyntax& CommandSyntax::value(const std::string& name, const char* kind, QString& target,
                                    const Text& help) {
    addValue(*m_command, name, kind, help, [&target](const QString& text) {
        target = text;
        return Text();
    });
    return *this;
}

CommandSyntax& CommandSyntax::integer(const std::string& name, std::optional<int>& target, const Text& help) {
    addValue(*m_command, name, "N", help, [&target](const QString& text) {
        bool isWhole = false;
        target = text.toInt(&isWhole);
        return isWhole ? Text() : Text::tr("“%1” is not a whole number").with(excerpt(text));
    });
    return *this;
}

CommandSyntax& CommandSyntax::number(const std::string& name, const char* kind, std::optional<double>& target,
                                     const Text& help) {
    addValue(*m_command, name, kind, help, [&target](const QString& text) {
        target = parseNumber(text);
        return target ? Text() : Text::tr("“%1” is not a number with a decimal point").with(excerpt(text));
    });
    return *this;
}

CommandSyntax& CommandSyntax::values(const std::string& name, const char* kind, QStringList& target,
                                     const Text& help) {
    const auto keep = [&target](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            target << QString::fromStdString(text);
    };
    m_command->add_option_function<std::vector<std::string>>(name, keep, inWords(help))
        ->type_name(kind)
        ->required(!name.starts_with('-'));
    return *this;
}

CommandSyntax& CommandSyntax::flag(const std::string& name, bool& target, const Text& help) {
    m_command->add_flag(name, target, inWords(help));
    return *this;
}

CommandSyntax& CommandSyntax::warnOfUnknown() {
    m_command->allow_extras();
    return *this;
}

CommandSyntax& CommandSyntax::hidden() {
    m_command->group("");
    return *this;
}

CommandSyntax& CommandSyntax::optional() {
    m_command->get_options().back()->required(false);
    return *this;
}

CommandSyntax& CommandSyntax::required() {
    m_command->get_options().back()->required();
    return *this;
}

CommandSyntax& CommandSyntax::mayBeEmpty() {
    m_command->get_options().back()->expected(0, -1);
    return *this;
}

CommandLine::CommandLine()
    : m_program(std::make_unique<CLI::App>(
          inWords(Text::tr(
              "Is the candidate build faster than the baseline? Pairbench runs them in pairs and says.")),
          "pairbench")) {
    m_program->set_version_flag("--version", "pairbench " PAIRBENCH_VERSION);
    m_program->require_subcommand(1);
}

CommandLine::~CommandLine() = default;

CommandSyntax CommandLine::add(const char* name, Command action, const Text& help) {
    return CommandSyntax(
               m_program->add_subcommand(name, inWords(help))->callback([this, chosen = std::move(action)] {
                   m_chosen = chosen;
               }))
        .value("--store", "DIR", m_arguments.store,
               Text::tr("Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)"))
        .flag("--json", m_arguments.json, Text::tr("Print one JSON document"));
}

CommandSyntax CommandLine::addWithCommand(const char* name, Command action, QStringList& words,
                                          const Text& help) {
    m_trailingWords[name] = &words;
    const CommandSyntax syntax = add(name, std::move(action), help);
    m_program->get_subcommand(name)->footer(inWords(Text::tr("End with -- and the command to run.")));
    return syntax;
}

std::vector<CommandHelp> CommandLine::describe() const {
    std::vector<CommandHelp> commands;
    for (const CLI::App* command :
         m_program->get_subcommands([](const CLI::App* any) { return !any->get_group().empty(); })) {
        commands.push_back({QString::fromStdString(command->get_name()),
                            QString::fromStdString(command->get_description()),
                            {}});
        for (const CLI::Option* option : command->get_options()) {
            OptionHelp help{{},
                            option->get_items_expected_max() == 0
                                ? QString()
                                : QString::fromStdString(option->get_type_name()),
                            QString::fromStdString(option->get_description())};
            for (const std::string& name : option->get_lnames())
                help.names << "--" + QString::fromStdString(name);
            for (const std::string& name : option->get_snames())
                help.names << '-' + QString::fromStdString(name);
            commands.back().options.push_back(std::move(help));
        }
    }
    return commands;
}

int CommandLine::run(int argc, char** argv) {
    if (argc == 1) {
        printError(QString::fromStdString(m_program->help()));
        return exitCode::badInput;
    }
    QStringList given = QCoreApplication::arguments();
    if (const qsizetype end = given.indexOf("--"); end > 0 && m_trailingWords.contains(argv[1])) {
        *m_trailingWords[argv[1]] = given.mid(end + 1);
        given.resize(end);
    }
    try {
        m_program->parse(static_cast<int>(given.size()), argv);
    } catch (const CLI::Success& request) {
        return m_program->exit(request);
    } catch (const CLI::ParseError& error) {
        return refuse({{explain(error, *m_program, given.value(1))}}, given.contains("--json"));
    }
    for (const std::string& unknown : m_program->remaining(true))
        printWarning(Text::tr("unknown argument “%1” is ignored").with(QString::fromStdString(unknown)));
    const int code = m_chosen(m_arguments, makeWorkbench(m_arguments.store));
    // A script must not take a report that was cut short for a whole one.
    return outputWasWritten()
               ? code
               : refuse({{Text::tr("cannot write to standard output")}}, false, exitCode::invalid);
}

} // namespace pairbench

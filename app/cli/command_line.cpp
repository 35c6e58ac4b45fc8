#include "app/cli/command_line.h"

#include "app/cli/console.h"
#include "app/cli/delivery.h"
#include "app/common/setup.h"
#include "model/core/numbers.h"
#include "model/core/suggestion.h"

#include <CLI/CLI.hpp>
#include <QCoreApplication>

namespace pairbench {
namespace {

const Text examplesTitle = Text::tr("Examples:");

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

bool isListed(const CLI::App* command) {
    return !command->get_group().empty();
}

std::string withExamples(const std::string& summary, const QStringList& examples) {
    return summary + "\n\n" + inWords(examplesTitle) + "\n  " + examples.join("\n  ").toStdString() + '\n';
}

/// Fits 80 columns, and shows only the first line of each command's description in the list of commands.
class HelpLayout : public CLI::Formatter {
public:
    std::string make_subcommand(const CLI::App* command) const override {
        return entry(command->get_name(),
                     QString::fromStdString(command->get_description()).section('\n', 0, 0), 17);
    }
    std::string make_option(const CLI::Option* option, bool isPositional) const override {
        const bool takesValue = option->get_items_expected_max() != 0 && !isPositional;
        return entry(isPositional ? option->get_type_name()
                                  : make_option_name(option, false) +
                                        (takesValue ? ' ' + option->get_type_name() : ""),
                     QString::fromStdString(option->get_description()), 30);
    }
    std::string make_option_usage(const CLI::Option* option) const override {
        const std::string word = option->get_type_name() + (option->get_expected_max() > 1 ? "…" : "");
        return option->get_required() ? word : '[' + word + ']';
    }

private:
    static std::string entry(const std::string& name, const QString& help, int column) {
        const QString head = "  " + QString::fromStdString(name) + ' ';
        const bool isLong = head.size() > column;
        return QString((isLong ? head.chopped(1) + '\n' : QString()) +
                       foldedLines((isLong ? QString() : head).leftJustified(column), help, 81).join('\n') +
                       '\n')
            .toStdString();
    }
};

Text explain(const CLI::ParseError& error, const CLI::App& program, const QString& first) {
    QStringList names;
    for (const CLI::App* command : program.get_subcommands(isListed))
        names << QString::fromStdString(command->get_name());
    if (program.get_subcommands().empty())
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

CommandSyntax& CommandSyntax::repeated(const std::string& name, const char* kind, QStringList& target,
                                       const Text& help, int words) {
    values(name, kind, target, help);
    m_command->get_options().back()->type_size(words)->allow_extra_args(false);
    return *this;
}

CommandSyntax& CommandSyntax::examples(const QStringList& lines) {
    m_command->description(withExamples(m_command->get_description(), lines));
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

CommandSyntax& CommandSyntax::offering(const QStringList& values) {
    (*m_offered)[m_command->get_options().back()] = values;
    return *this;
}

CommandLine::CommandLine()
    : m_program(std::make_unique<CLI::App>(
          withExamples(
              inWords(Text::tr("Is it slower, and which is best? Pairbench runs builds in pairs, and says.")),
              {"pairbench compare 'gzip -1 -c data' 'gzip -6 -c data'",
               "pairbench init './bench --size 1024' && pairbench run plan.yaml",
               "pairbench run plan.yaml --baseline merge-base --report result.md",
               "pairbench show latest --all"}),
          "pairbench")) {
    m_program->set_version_flag("--version", "pairbench " PAIRBENCH_VERSION);
    m_program->require_subcommand(1);
    m_program->formatter(std::make_shared<HelpLayout>());
}

CommandLine::~CommandLine() = default;

void CommandLine::beginGroup(const Text& heading) {
    m_group = inWords(heading);
}

CommandSyntax CommandLine::add(const char* name, Command action, const Text& help) {
    return CommandSyntax(m_program->add_subcommand(name, inWords(help))
                             ->group(m_group)
                             ->callback([this, chosen = std::move(action)] { m_chosen = chosen; }),
                         m_offered)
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
         m_program->get_subcommands([](const CLI::App* any) { return isListed(any); })) {
        const QStringList lines =
            QString::fromStdString(command->get_description()).split('\n', Qt::SkipEmptyParts);
        commands.push_back({QString::fromStdString(command->get_name()),
                            lines.value(0),
                            lines.mid(2).replaceInStrings("  ", ""),
                            {}});
        for (const CLI::Option* option : command->get_options()) {
            OptionHelp help{{},
                            option->get_items_expected_max() == 0
                                ? QString()
                                : QString::fromStdString(option->get_type_name()),
                            QString::fromStdString(option->get_description()),
                            m_offered.contains(option) ? m_offered.at(option) : QStringList()};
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
        return refuseWithReports({{explain(error, *m_program, given.value(1))}}, deliveryIn(given));
    }
    for (const std::string& unknown : m_program->remaining(true))
        printWarning(Text::tr("unknown argument “%1” is ignored").with(QString::fromStdString(unknown)));
    if (const Checked<void> ready = checkDelivery(m_arguments); !ready)
        return refuseWithReports(ready.error(), deliveryIn(given));
    int code = 0;
    try {
        code = m_chosen(m_arguments, makeWorkbench(m_arguments.store));
    } catch (const std::bad_alloc&) {
        return refuse({{Text::tr("there is not enough memory")}}, m_arguments.json, exitCode::invalid);
    }
    // A script must not take a report that was cut short for a whole one.
    return outputWasWritten()
               ? code
               : refuse({{Text::tr("cannot write to standard output")}}, false, exitCode::invalid);
}

} // namespace pairbench

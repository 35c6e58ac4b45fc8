#pragma once

#include "app/cli/commands.h"

namespace CLI {
class App;
class Option;
} // namespace CLI

namespace pairbench {

using OfferedValues = std::map<const CLI::Option*, QStringList>;

/// Declares one command's options, and binds them to variables. A name without dashes is positional.
class CommandSyntax {
public:
    CommandSyntax(CLI::App* command, OfferedValues& offered) : m_command(command), m_offered(&offered) {}

    CommandSyntax& value(const std::string& name, const char* kind, QString& target, const Text& help);
    CommandSyntax& values(const std::string& name, const char* kind, QStringList& target, const Text& help);
    /// An option that takes `words` values each time that it is given.
    CommandSyntax& repeated(const std::string& name, const char* kind, QStringList& target, const Text& help,
                            int words = 1);
    /// Lines for the top of the command's help.
    CommandSyntax& examples(const QStringList& lines);
    CommandSyntax& integer(const std::string& name, std::optional<int>& target, const Text& help);
    CommandSyntax& number(const std::string& name, const char* kind, std::optional<double>& target,
                          const Text& help);
    CommandSyntax& flag(const std::string& name, bool& target, const Text& help);

    /// For a script that passes over arguments which it does not know.
    CommandSyntax& warnOfUnknown();
    /// Leaves the command out of the help.
    CommandSyntax& hidden();

    // These change the option that was declared last.
    CommandSyntax& required();
    CommandSyntax& optional();
    CommandSyntax& mayBeEmpty();
    /// The values that a shell completes it with.
    CommandSyntax& offering(const QStringList& values);

private:
    CLI::App* m_command;
    OfferedValues* m_offered;
};

struct OptionHelp {
    QStringList names; // none for a positional one
    QString kind;
    QString help;
    QStringList values;
};

struct CommandHelp {
    QString name;
    QString help;
    QStringList examples;
    std::vector<OptionHelp> options;
};

/// The program's commands. This is the only user of the argument parser, which is slow to compile.
class CommandLine {
public:
    CommandLine();
    ~CommandLine();

    Arguments& arguments() { return m_arguments; }

    /// The heading under which the help lists the commands that are added from now on.
    void beginGroup(const Text& heading);
    /// Every command takes --store and --json.
    CommandSyntax add(const char* name, Command action, const Text& help);

    /// The same for a command that runs another: the words after "--" go to `words` untouched.
    CommandSyntax addWithCommand(const char* name, Command action, QStringList& words, const Text& help);

    std::vector<CommandHelp> describe() const;

    /// Parses, runs the chosen command, and returns the exit code.
    int run(int argc, char** argv);

private:
    std::unique_ptr<CLI::App> m_program;
    Arguments m_arguments;
    Command m_chosen;
    std::string m_group;
    OfferedValues m_offered;
    std::map<std::string, QStringList*> m_trailingWords;
};

/// Binds a command to flags of its own.
template <typename Flags>
Command withFlags(const std::shared_ptr<Flags>& flags,
                  int (*action)(const Flags&, const Arguments&, const Workbench&)) {
    return [flags, action](const Arguments& arguments, const Workbench& workbench) {
        return action(*flags, arguments, workbench);
    };
}

} // namespace pairbench

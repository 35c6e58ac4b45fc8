// The manual page and the shells' completions, made from the declared commands so that they cannot go stale.

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/plan/schema.h"
#include "model/plan/shell_words.h"

#include <QRegularExpression>

namespace pairbench {

namespace {

using Commands = std::vector<CommandHelp>;

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QString manualPage(const Commands& commands) {
    QStringList lines{
        ".TH PAIRBENCH 1 \"\" \"Pairbench " PAIRBENCH_VERSION "\"",
        ".SH NAME",
        R"(pairbench \- is the candidate build faster than the baseline?)",
        ".SH SYNOPSIS",
        R"(\fBpairbench\fR \fICOMMAND\fR [\fIOPTIONS\fR])",
        ".SH DESCRIPTION",
        "Runs a baseline and a candidate in alternating pairs, and stops as soon as the data show the "
        "answer.",
        R"(Every command takes \fB\-\-store\fR \fIDIR\fR, where campaigns are kept, and \fB\-\-json\fR, which prints one JSON document.)",
        ".SH COMMANDS"};
    for (const CommandHelp& command : commands) {
        lines << ".SS " + roff(command.name) << roff(command.help + '.');
        for (const OptionHelp& option : command.options) {
            if (!QStringList{"--help", "--store", "--json"}.contains(option.names.value(0)))
                lines << ".TP"
                      << "\\fB" + roff(option.names.join(", ")) +
                             (option.names.isEmpty() ? "\\fI" : " \\fI") + roff(option.kind) + "\\fR"
                      << roff(option.help);
        }
    }
    lines << ".SH EXIT STATUS"
          << "0 accepted or measured; 1 rejected; 2 bad arguments or plan; 3 inconclusive; 4 invalid; 130 "
             "interrupted."
          << ".SH ENVIRONMENT" << ".TP" << ".B PAIRBENCH_STORE" << "The default store." << ".TP"
          << ".B PAIRBENCH_LOCK_DIR" << "Where the locks on GPUs and builds lie."
          << ".SH SEE ALSO" << R"(\fBpairbench\-gui\fR(1), and the manual in /usr/share/doc/pairbench.)";
    return lines.join('\n');
}

QString bashCompletion(const Commands& commands) {
    QStringList names;
    QStringList cases;
    for (const CommandHelp& command : commands) {
        QStringList flags;
        for (const OptionHelp& option : command.options)
            flags << option.names;
        names << command.name;
        cases << "    " + command.name + ") words='" + flags.join(' ') + "' ;;";
    }
    return QString(R"sh(_pairbench() {
    local current=${COMP_WORDS[COMP_CWORD]} words=
    case ${COMP_WORDS[1]} in
%2
    esac
    if ((COMP_CWORD == 1)); then
        words='%1'
    elif [[ $current != -* ]]; then
        words=
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _pairbench pairbench)sh")
        .arg(names.join(' '), cases.join('\n'));
}

QString zshCompletion(const Commands& commands) {
    QStringList names;
    QStringList cases;
    for (const CommandHelp& command : commands) {
        QStringList specifications;
        for (const OptionHelp& option : command.options) {
            const QString help = QString(option.help).replace(QRegularExpression(R"([\\\[\]:$`])"), " ");
            for (const QString& name : option.names)
                specifications << name + '[' + help + ']' + (option.kind.isEmpty() ? "" : ":value:_files");
        }
        names << command.name + ':' + command.help;
        cases << command.name + ") _arguments " + joinShellWords(specifications << "*:file:_files") + " ;;";
    }
    return QString(R"sh(#compdef pairbench
local -a subcommands=(%1)
if ((CURRENT == 2)); then
    _describe command subcommands
    return
fi
shift words
((CURRENT--))
case $words[1] in
%2
esac)sh")
        .arg(joinShellWords(names), cases.join('\n'));
}

} // namespace

void declareManual(CommandLine& line) {
    const auto action = [&line](const Arguments& arguments, const Workbench&) {
        if (arguments.format == "schema") {
            printBytes(planSchema());
            return exitCode::passed;
        }
        const auto make = arguments.format == "man"    ? manualPage
                          : arguments.format == "bash" ? bashCompletion
                          : arguments.format == "zsh"  ? zshCompletion
                                                       : nullptr;
        if (!make)
            return refuse({{Text::tr("choose man, bash, zsh or schema")}}, arguments.json);
        printBytes(make(line.describe()).toUtf8() + '\n');
        return exitCode::passed;
    };
    line.add("describe", action, {})
        .hidden()
        .value("format", "man|bash|zsh|schema", line.arguments().format, {});
}

} // namespace pairbench

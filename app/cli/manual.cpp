// What the program says of itself. It is made from the declared commands, so that it cannot go stale.

#include "app/cli/command_line.h"
#include "app/cli/completion.h"
#include "app/cli/console.h"
#include "model/plan/schema.h"
#include "model/remote/order.h"

namespace pairbench {

namespace {

using Commands = std::vector<CommandHelp>;

QString roff(QString text) {
    return "\\&" + text.replace('\\', "\\e").replace('-', "\\-");
}

QStringList verbatim(const QStringList& examples) {
    QStringList lines{".PP", ".RS", ".EX"};
    for (const QString& example : examples)
        lines << roff(example).replace('\'', "\\(aq");
    return examples.isEmpty() ? QStringList() : lines << ".EE" << ".RE";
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
        lines << ".SS " + roff(command.name) << roff(command.help + '.') << verbatim(command.examples);
        for (const OptionHelp& option : command.options) {
            if (!QStringList{"--help", "--store", "--json"}.contains(option.names.value(0)))
                lines << ".TP"
                      << "\\fB" + roff(option.names.join(", ")) +
                             (option.names.isEmpty() ? "\\fI" : " \\fI") + roff(option.kind) + "\\fR"
                      << roff(option.help);
        }
    }
    lines << ".SH EXAMPLES" << "Which of two commands is faster?"
          << verbatim({"pairbench compare 'gzip -1 -c data' 'gzip -6 -c data'"}) << ".PP"
          << "Did this branch make a benchmark slower, and in which function?"
          << verbatim({"pairbench init --template google-benchmark",
                       "pairbench run plan.yaml --baseline merge-base --report result.md",
                       "pairbench explain latest"})
          << ".PP" << "A first try, on the GPU if there is one:"
          << verbatim({"pairbench example >example.yaml", "pairbench run example.yaml"}) << ".SH EXIT STATUS"
          << "0 accepted or measured; 1 rejected; 2 bad arguments or plan; 3 inconclusive; 4 invalid; 130 "
             "interrupted."
          << ".SH ENVIRONMENT" << ".TP" << ".B PAIRBENCH_STORE" << "The default store." << ".TP"
          << ".B PAIRBENCH_LOCK_DIR" << "Where the locks on GPUs and builds lie."
          << ".TP" << ".B PAIRBENCH_ARCHIVE" << "The archive that deploy copies to another host."
          << ".SH SEE ALSO" << R"(\fBpairbench\-gui\fR(1), and the manual in /usr/share/doc/pairbench.)";
    return lines.join('\n');
}

} // namespace

void declareManual(CommandLine& line) {
    const auto action = [&line](const Arguments& arguments, const Workbench& workbench) {
        const std::map<QString, std::function<QString()>> texts{
            {"man", [&] { return manualPage(line.describe()); }},
            {"bash", [&] { return bashCompletion(line.describe()); }},
            {"zsh", [&] { return zshCompletion(line.describe()); }},
            {"schema", [] { return QString::fromUtf8(planSchema()).trimmed(); }},
            {"program", programName},
            {"campaigns",
             [&] { return (QStringList{"latest"} + workbench.store.shortIds().values()).join('\n'); }}};
        if (!texts.contains(arguments.format))
            return refuse({{Text::tr("choose man, bash, zsh or schema")}}, arguments.json);
        printBytes(texts.at(arguments.format)().toUtf8() + '\n');
        return exitCode::passed;
    };
    line.add("describe", action, {})
        .hidden()
        .value("format", "man|bash|zsh|schema", line.arguments().format, {});
}

} // namespace pairbench

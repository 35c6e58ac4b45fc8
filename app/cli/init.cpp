#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/core/files.h"
#include "model/core/suggestion.h"
#include "model/plan/shell_words.h"
#include "model/plan/templates.h"

#include <QDir>

namespace pairbench {
namespace {

struct InitFlags {
    QString command;
    QString templateName;
    QString output = "plan.yaml";
};

Result<QString> firstPlanText(const InitFlags& flags) {
    if (flags.templateName.isEmpty()) {
        const Result<QStringList> words = splitShellWords(flags.command);
        return starterPlan(words ? *words : QStringList{"sh", "-c", flags.command});
    }
    const auto bad = [](const Text& message) {
        return std::unexpected(Problem{message, {}, 0, "--template"});
    };
    if (!templateNames().contains(flags.templateName))
        return bad(Text::tr("unknown value “%1”; %2")
                       .with(excerpt(flags.templateName), suggestion(flags.templateName, templateNames())));
    if (!flags.command.isEmpty())
        return bad(Text::tr("a template has commands of its own; give it or a command"));
    return templateText(flags.templateName, QDir::homePath());
}

int initCommand(const InitFlags& flags, const Arguments& arguments, const Workbench&) {
    const Result<QString> text = firstPlanText(flags);
    if (const Result<void> written =
            !text ? std::unexpected(text.error())
            : QFileInfo::exists(flags.output)
                ? failure(Text::tr("this file exists; choose another name with --output"), flags.output)
                : createFile(flags.output, text->toUtf8());
        !written)
        return refuse({written.error()}, arguments.json);
    arguments.json ? printJson({{"plan", flags.output}})
                   : print(Text::tr("Wrote %1. Edit it, then: pairbench run %2")
                               .with(flags.output, joinShellWords({flags.output}))
                               .translated());
    return exitCode::passed;
}

} // namespace

void declareInit(CommandLine& line) {
    const auto flags = std::make_shared<InitFlags>();
    line.add("init", withFlags(flags, initCommand), Text::tr("Write a commented plan to start from"))
        .examples({"pairbench init './bench --size 1024'", "pairbench init --template google-benchmark"})
        .value("command", "COMMAND", flags->command, Text::tr("What to measure, in quotes"))
        .optional()
        .value("--template", "NAME", flags->templateName,
               Text::tr("One of %1").with(templateNames().join(", ")))
        .offering(templateNames())
        .value("--output,-o", "FILE", flags->output, Text::tr("Where to write it (default: plan.yaml)"));
}

} // namespace pairbench

#include "model/archive/clearing.h"

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "model/core/clock.h"
#include "model/history/history_index.h"
#include "model/report/formats.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace pairbench {
namespace {

struct ClearingFlags {
    QStringList campaigns;
    QString age = "30d";
};

// All are found first: `latest` moves with each that goes.
int deleteCommand(const ClearingFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    std::map<QString, CampaignFolder> folders;
    for (const QString& reference : flags.campaigns) {
        const Result<CampaignFolder> found = workbench.store.find(reference);
        if (!found)
            return refuse({found.error()}, arguments.json);
        const CampaignFolder folder(QDir::cleanPath(found->path()));
        if (const Result<void> allowed = checkDeletable(folder, workbench.store); !allowed)
            return refuse({allowed.error()}, arguments.json);
        folders[QFileInfo(folder.path()).fileName()] = folder;
    }
    QStringList ids;
    for (const auto& [id, folder] : folders) {
        if (const Result<void> deleted = deleteCampaign(folder); !deleted)
            return refuse({deleted.error()}, arguments.json, exitCode::invalid);
        ids << id;
        if (!arguments.json)
            print(Text::tr("Deleted campaign %1.").with(id).translated());
    }
    listCampaigns(workbench.store); // the index forgets them
    if (arguments.json)
        printJson({{"deleted", toJsonArray(ids)}});
    return exitCode::passed;
}

std::optional<double> secondsOfAge(const QString& age) {
    static const QRegularExpression written(R"(\A(\d+(?:\.\d+)?) ?([smhdw])\z)");
    const std::map<QString, double> units{{"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}, {"w", 604'800}};
    const QRegularExpressionMatch match = written.match(age == "0" ? "0s" : age.toLower());
    return match.hasMatch() ? std::optional(match.captured(1).toDouble() * units.at(match.captured(2)))
                            : std::nullopt;
}

int gcCommand(const ClearingFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const std::optional<double> seconds = secondsOfAge(flags.age);
    if (!seconds)
        return refuse(
            {{Text::tr("write an age such as 90m, 12h, 30d or 8w, not “%1”").with(excerpt(flags.age)),
              {},
              0,
              "--older-than"}},
            arguments.json);
    const Sweepings swept = dropOldFiles(workbench.store, CampaignClock().now() - *seconds, arguments.dryRun);
    const auto bytes = static_cast<double>(swept.bytes);
    if (arguments.json)
        printJson({{"campaigns", swept.campaigns},
                   {"files", swept.files},
                   {"bytes", swept.bytes},
                   {"dry_run", arguments.dryRun}});
    else
        printParagraph({}, (arguments.dryRun
                                ? Text::tr("It would drop %1 of logs and outputs (files: %2, campaigns: %3).")
                                : Text::tr("Dropped %1 of logs and outputs (files: %2, campaigns: %3)."))
                               .with(formatValue(bytes, "bytes", bytes, 3), swept.files, swept.campaigns)
                               .translated());
    printProblems(swept.problems);
    return swept.problems.empty() ? exitCode::passed : exitCode::invalid;
}

} // namespace

void declareClearing(CommandLine& line) {
    const auto flags = std::make_shared<ClearingFlags>();
    line.add("delete", withFlags(flags, deleteCommand), Text::tr("Delete campaigns for good"))
        .examples({"pairbench delete latest latest~1"})
        .values("campaign", "CAMPAIGN", flags->campaigns, Text::tr("An id, a folder, or latest"));
    line.add("gc", withFlags(flags, gcCommand), Text::tr("Drop old logs and outputs, and keep every verdict"))
        .examples({"pairbench gc --older-than 7d --dry-run"})
        .value("--older-than", "AGE", flags->age, Text::tr("Such as 12h or 8w (default: 30d)"))
        .flag("--dry-run", line.arguments().dryRun, Text::tr("Only say how much would go"));
}

} // namespace pairbench

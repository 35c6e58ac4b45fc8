

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/cli/report_printer.h"
#include "model/builds/build_cache.h"
#include "model/report/formats.h"

namespace pairbench {

namespace {

struct CacheFlags {
    bool clear = false;
    std::optional<double> limit;
};

int buildsCommand(const CacheFlags& flags, const Arguments& arguments, const Workbench& workbench) {
    const BuildCache cache = workbench.buildCache();
    if (const Result<void> set = !flags.limit       ? Result<void>()
                                 : *flags.limit < 0 ? failure(Text::tr("--limit is a size of zero or more"))
                                                    : cache.setLimitGib(*flags.limit);
        !set)
        return refuse({set.error()}, arguments.json);
    if (flags.clear || flags.limit)
        cache.shrinkTo(flags.clear ? 0 : *flags.limit);

    const std::vector<CachedBuild> builds = cache.builds();
    if (arguments.json) {
        printJson({{"limit_gib", cache.limitGib()}, {"builds", arrayOf(builds, [](const CachedBuild& build) {
                                                         return Json{{"commit", orNull(build.commit)},
                                                                     {"folder", build.slot.path()},
                                                                     {"bytes", build.bytes},
                                                                     {"last_used", build.lastUsed}};
                                                     })}});
        return exitCode::passed;
    }
    ReportTable table{
        Text::tr("Builds"),
        {{Text::tr("Commit")}, {Text::tr("Size"), true}, {Text::tr("Last used")}, {Text::tr("Folder")}}};
    for (const CachedBuild& build : builds)
        table.rows.push_back({{build.commit.isEmpty() ? Text::tr("failed") : build.commit.left(10)},
                              valueCell(static_cast<double>(build.bytes), "bytes"),
                              {formatMoment(build.lastUsed)},
                              {build.slot.path()}});
    printReport({cache.describe(), {}, {}, builds.empty() ? std::vector<ReportTable>() : std::vector{table}});
    return exitCode::passed;
}

} // namespace

void declareBuilds(CommandLine& line) {
    const auto flags = std::make_shared<CacheFlags>();
    line.add("builds", withFlags(flags, buildsCommand),
             Text::tr("Show or clear the cache of builds from git"))
        .examples({"pairbench builds --limit 50"})
        .flag("--clear", flags->clear, Text::tr("Remove every build that is not in use"))
        .number("--limit", "GIB", flags->limit, Text::tr("Keep the cache under this size from now on"));
}

} // namespace pairbench

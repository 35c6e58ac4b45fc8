#include "model/profile/profiler.h"

#include "model/process/program_search.h"

#include <QTemporaryDir>

namespace pairbench {

const std::vector<const Profiler*>& allProfilers() {
    static const std::vector table{&nsysProfiler, &rocprofProfiler, &perfProfiler, &callgrindProfiler};
    return table;
}

QStringList profilerNames() {
    QStringList names;
    for (const Profiler* profiler : allProfilers())
        names << profiler->name;
    return names;
}

const Profiler* profilerNamed(const QString& name) {
    const qsizetype index = profilerNames().indexOf(name);
    return index < 0 ? nullptr : allProfilers()[index];
}

Result<QString> findProfiler(const Profiler& profiler, const Environment& environment) {
    Result<QString> program = findProgram(profiler.program, "/", "/", environment);
    if (!program)
        return failure(
            Text::tr("%1 is not installed: %2").with(QString(profiler.program), profiler.howToGet));
    const QTemporaryDir folder;
    if (profiler.checkAllowed)
        PAIRBENCH_TRY(profiler.checkAllowed({*program, folder.path(), environment}));
    return program;
}

} // namespace pairbench

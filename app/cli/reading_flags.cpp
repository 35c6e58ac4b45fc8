#include "app/cli/reading_flags.h"

#include "model/core/suggestion.h"
#include "model/core/units.h"

namespace pairbench {

void ReadingFlags::declare(CommandSyntax syntax) {
    syntax.value("--reader", "NAME", reader, Text::tr("The tool that wrote the results (default: auto)"))
        .value("--unit", "UNIT", unit,
               Text::tr("The unit of tir-bench files, which state none (default: ms)"));
}

Result<FileReading> ReadingFlags::check(const QString& ownUnit) const {
    const QStringList known = QStringList{anyFormat} + formatNames();
    if (!known.contains(reader))
        return std::unexpected(Problem{Text::tr("“%1” cannot read a file by itself; %2")
                                           .with(excerpt(reader), suggestion(reader, known)),
                                       {},
                                       0,
                                       "--reader"});
    const QString chosen = canonicalUnit(ownUnit.isEmpty() ? unit : ownUnit);
    if (!chosen.isEmpty() && !isTimeUnit(chosen))
        return failure(Text::tr("“%1” is not a unit of time; give ns, us, ms or s").with(excerpt(chosen)));
    return FileReading{reader, chosen};
}

} // namespace pairbench

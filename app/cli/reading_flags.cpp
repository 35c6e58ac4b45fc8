#include "app/cli/reading_flags.h"

#include "model/core/suggestion.h"
#include "model/core/units.h"

namespace pairbench {

void ReadingFlags::declare(CommandSyntax syntax) {
    syntax.value("--reader", "NAME", reader, Text::tr("The tool that wrote the results (default: auto)"))
        .offering(QStringList{anyFormat} + formatNames())
        .value("--unit", "UNIT", unit, Text::tr("The unit, where the file states none (tir-bench: ms)"))
        .value("--better", "lower|higher", better,
               Text::tr("Which way is better, where the unit does not tell"))
        .repeated("--key", "COLUMN", keyColumns,
                  Text::tr("A column of a CSV or JSON table that names a case"))
        .repeated("--value", "COLUMN", valueColumns,
                  Text::tr("A column to measure; the first is the main one"));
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
    const std::optional<Better> direction = fromName<Better>(better.toLower());
    if (!better.isEmpty() && !direction)
        return failure(Text::tr("--better is lower or higher, not “%1”").with(excerpt(better)));
    if (!chosen.isEmpty() && !isTimeUnit(chosen) && reader == "tir-bench")
        return failure(Text::tr("“%1” is not a unit of time; give ns, us, ms or s").with(excerpt(chosen)));
    return FileReading{reader, chosen, {direction, keyColumns, valueColumns}};
}

} // namespace pairbench

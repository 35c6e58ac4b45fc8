#include "model/report/difference_wording.h"

#include "model/plan/shell_words.h"

namespace pairbench {
namespace {

// Of a variable, or the words of a command line that are not the same in all arms.
QStringList valuesOf(const ArmDifference& difference, const Lineup& arms) {
    std::vector<QStringList> sides;
    for (const Arm& arm : arms) {
        const QString& value = difference.sides[arm].value;
        sides.push_back(difference.kind == ArmDifference::Kind::Variable ? QStringList{value.section('=', 1)}
                        : difference.kind == ArmDifference::Kind::Arguments
                            ? splitShellWords(value).value_or(QStringList{value})
                            : QStringList{value});
    }
    for (const bool atEnd : {false, true}) {
        const auto isShared = [&](const QStringList& words) {
            return !words.isEmpty() &&
                   (atEnd ? words.last() == sides.front().last() : words.first() == sides.front().first());
        };
        while (std::ranges::all_of(sides, isShared)) {
            for (QStringList& words : sides)
                words.removeAt(atEnd ? words.size() - 1 : 0);
        }
    }
    QStringList values;
    for (const QStringList& words : sides)
        values << (words.join(' ').isEmpty() ? "–" : excerpt(words.join(' '), 30));
    return values;
}

} // namespace

Text differenceName(const ArmDifference& difference) {
    const std::array<Text, 10> names{Text::tr("executable"),
                                     difference.name,
                                     difference.name.isEmpty() ? Text::tr("arguments")
                                                               : Text(difference.name),
                                     Text::tr("wrapper"),
                                     Text::tr("working directory"),
                                     QString('$' + difference.name),
                                     Text::tr("source tree"),
                                     difference.name,
                                     Text::tr("package %1").with(difference.name),
                                     Text::tr("setting %1").with(difference.name)};
    return names.at(static_cast<size_t>(difference.kind));
}

Text differencesSentence(const Summary& summary) {
    constexpr size_t mostNamed = 5;
    using enum ArmDifference::Kind;
    std::map<std::pair<ArmDifference::Kind, QString>, Text> distinct;
    for (const auto& workload : summary.workloads) {
        for (const ArmDifference& difference : workload->differences) {
            const Text name = differenceName(difference);
            const bool isHash =
                std::ranges::count(std::array{Executable, Library, Source, Script}, difference.kind) > 0;
            const Text full = isHash ? name
                                     : Text::tr("%1 (%2)").with(
                                           name, excerpt(valuesOf(difference, summary.arms).join(", "), 70));
            // Values that hold for just one workload would mislead.
            if (const auto [known, isNew] = distinct.try_emplace({difference.kind, difference.name}, full);
                !isNew && known->second.english() != full.english())
                known->second = name;
        }
    }
    std::vector<Text> names;
    for (const auto& [key, name] : distinct) {
        if (names.size() == mostNamed) {
            names.push_back(Text::tr("and %1 more").with(distinct.size() - mostNamed));
            break;
        }
        names.push_back(name);
    }
    return names.empty() ? Text() : Text::tr("The arms differ in: %1.").with(Text::join(names, ", "));
}

} // namespace pairbench

#include "model/formats/format.h"

#include <QRegularExpression>

// Declares what the format's own file defines, so that a format takes one row here and no header.
#define PAIRBENCH_FORMAT(name)                                                                               \
    [] {                                                                                                     \
        extern const Format name;                                                                            \
        return &(name);                                                                                      \
    }()

namespace pairbench {

const std::vector<const Format*>& allFormats() {
    // The formats with the plainest marks come first, and those that yield after all that do not.
    static const std::vector<const Format*> table{
        PAIRBENCH_FORMAT(llamaBenchFormat),
        PAIRBENCH_FORMAT(nvbenchFormat),
        PAIRBENCH_FORMAT(googleBenchmarkFormat),
        PAIRBENCH_FORMAT(pytestBenchmarkFormat),
        PAIRBENCH_FORMAT(tirBenchFormat),
        PAIRBENCH_FORMAT(hyperfineFormat),
        PAIRBENCH_FORMAT(goFormat),
        PAIRBENCH_FORMAT(criterionFormat),
        PAIRBENCH_FORMAT(jsonFormat),
        PAIRBENCH_FORMAT(vllmFormat),
        PAIRBENCH_FORMAT(cutlassFormat),
        PAIRBENCH_FORMAT(trtexecFormat),
        PAIRBENCH_FORMAT(ncclTestsFormat),
        PAIRBENCH_FORMAT(mlperfFormat),
        PAIRBENCH_FORMAT(llamaBatchedBenchFormat),
        PAIRBENCH_FORMAT(catch2Format),
        PAIRBENCH_FORMAT(jmhFormat),
        PAIRBENCH_FORMAT(pyperfFormat),
        PAIRBENCH_FORMAT(wrkFormat),
        PAIRBENCH_FORMAT(csvFormat),
        PAIRBENCH_FORMAT(tritonFormat),
    };
    return table;
}

QStringList formatNames() {
    QStringList names;
    for (const Format* format : allFormats())
        names << format->name;
    return names;
}

const Format* formatNamed(const QString& name) {
    const auto found = std::ranges::find_if(
        allFormats(), [&](const Format* format) { return name == QLatin1String(format->name); });
    return found == allFormats().end() ? nullptr : *found;
}

QString withoutAssignments(const QString& words, const SettingFilter& omits) {
    static const QRegularExpression border(R"( (?=[^\s=]+=))");
    QStringList kept = words.split(border);
    kept.removeIf([&](const QString& word) {
        return word.contains('=') && omits(word.section('=', 0, 0), word.section('=', 1));
    });
    return kept.join(' ');
}

QString withSettings(const QString& stem, const QStringList& settings) {
    return settings.isEmpty() ? stem : QString(stem + " [" + settings.join(' ') + ']');
}

QString withoutBracketedSettings(const QString& caseName, const SettingFilter& omits) {
    return withoutBracketed(caseName, omits, [](const QString& stem) { return stem; });
}

QString withoutBracketed(const QString& caseName, const SettingFilter& omits,
                         const std::function<QString(const QString&)>& stem) {
    static const QRegularExpression bracketed(R"(\A(.*) \[([^\s=]+=.*)\]\z)");
    const QRegularExpressionMatch match = bracketed.match(caseName);
    const QString first = stem(match.hasMatch() ? match.captured(1) : caseName);
    const QString settings = withoutAssignments(match.captured(2), omits);
    return settings.isEmpty() ? first : QString(first + " [" + settings + ']').trimmed();
}

} // namespace pairbench

#include "model/profile/profile.h"

#include "model/formats/text_scan.h"

#include <QRegularExpression>
#include <cxxabi.h>

#include <memory>
#include <numeric>

namespace pairbench {

double Profile::total() const {
    return std::accumulate(costs.begin(), costs.end(), 0.0);
}

QString functionName(std::string_view symbol, std::string_view file) {
    static const QRegularExpression suffixes(
        R"((?: \[clone [^\]]*\]|\.(?:constprop|isra|part|cold|lto_priv|llvm|__uniq|localalias|kd)\b(?:\.\d+)?|::h[0-9a-f]{16}|@+[\w.]+)+\z)");
    if (symbol.empty() || symbol == "[unknown]" || symbol == "???" || symbol.starts_with("0x")) {
        // The arms' programs may have different names.
        const QString name = textOf(file).section('/', -1);
        return name.contains(".so")   ? '[' + name.left(name.indexOf(".so") + 3) + ']'
               : name.startsWith('[') ? name
                                      : "[program]";
    }
    const QString name = textOf(symbol).remove(suffixes);
    const std::unique_ptr<char, void (*)(void*)> plain(
        name.startsWith("_Z") ? abi::__cxa_demangle(name.toUtf8().constData(), nullptr, nullptr, nullptr)
                              : nullptr,
        std::free);
    return plain ? QString::fromUtf8(plain.get()).remove(suffixes) : name;
}

QString shortFunctionName(QString name) {
    constexpr qsizetype longest = 64;
    const auto foldedAt = [whole = name](int level) {
        QString folded;
        int depth = 0;
        for (const QChar letter : whole) {
            const bool isOperator = folded.endsWith("operator") || folded.endsWith("operator<");
            const bool opens = letter == '(' || (letter == '<' && !isOperator);
            if (depth > 0 && (letter == ')' || letter == '>'))
                --depth;
            if (depth < level)
                folded += letter;
            else if (!folded.endsWith(u'…'))
                folded += u'…';
            depth += opens ? 1 : 0;
        }
        return folded;
    };
    for (int level = 3; level > 0 && name.size() > longest; --level)
        name = foldedAt(level);
    return name.size() > longest ? "…" + name.last(longest - 1) : name;
}

} // namespace pairbench

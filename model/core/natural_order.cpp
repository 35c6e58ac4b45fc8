#include "model/core/natural_order.h"

#include <algorithm>

namespace pairbench {

// A collator would do the same, ten times slower than a table of 100,000 rows allows.
QString naturalKey(const QString& text) {
    const auto isDigit = [](QChar letter) { return letter >= u'0' && letter <= u'9'; };
    QString key;
    key.reserve(text.size() + 8);
    for (const QChar* at = text.begin(); at != text.end();) {
        const QChar* end = std::find_if_not(at, text.end(), isDigit);
        if (end == at) {
            key += (at++)->toCaseFolded();
            continue;
        }
        while (*at == u'0' && at + 1 != end)
            ++at;
        // A longer number is a larger one, so its length goes first.
        key.append(u'0').append(QChar(static_cast<char16_t>(end - at))).append(at, end - at);
        at = end;
    }
    return key;
}

} // namespace pairbench

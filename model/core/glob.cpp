#include "model/core/glob.h"

namespace pairbench {

bool matchesGlob(QStringView pattern, QStringView text) {
    qsizetype inPattern = 0;
    qsizetype inText = 0;
    qsizetype lastStar = -1;
    qsizetype starEnd = 0;
    while (inText < text.size()) {
        const bool more = inPattern < pattern.size();
        if (more && pattern[inPattern] == '*') {
            lastStar = inPattern++;
            starEnd = inText;
        } else if (more && (pattern[inPattern] == '?' || pattern[inPattern] == text[inText])) {
            ++inPattern;
            ++inText;
        } else if (lastStar >= 0) {
            inPattern = lastStar + 1;
            inText = ++starEnd;
        } else {
            return false;
        }
    }
    while (inPattern < pattern.size() && pattern[inPattern] == '*')
        ++inPattern;
    return inPattern == pattern.size();
}

} // namespace pairbench

#pragma once

#include <QRegularExpression>

#include <vector>

namespace pairbench {

/// Finds a value in bytes, also as JSON, a URL or a shell would spell it, and where a cut has left its start.
class Spellings {
public:
    struct Span {
        qsizetype at = 0;
        qsizetype size = 0;
    };

    explicit Spellings(const QString& value);

    std::vector<Span> findIn(const QByteArray& text) const;

private:
    void findCutOff(const QByteArray& text, std::vector<Span>& found) const;

    QByteArray m_bytes;
    QByteArray m_core; // the longest part that has one spelling only
    QRegularExpression m_pattern;
};

} // namespace pairbench

#include "model/evidence/output_comparison.h"

#include "model/formats/json_file.h"
#include "model/formats/json_scan.h"

#include <QFile>
#include <QFileInfo>
#include <QFloat16>
#include <QtEndian>

#include <bit>
#include <charconv>
#include <cmath>

namespace pairbench {
namespace {

class NumberComparison {
public:
    explicit NumberComparison(const Tolerances& tolerance) : m_tolerance(tolerance) {}

    bool agree(double expected, double actual) {
        if (!std::isfinite(expected) || !std::isfinite(actual))
            return expected == actual || (std::isnan(expected) && std::isnan(actual));
        const double error = std::abs(actual - expected);
        m_largestError = std::max(m_largestError, error);
        return error <= m_tolerance.absolute + m_tolerance.relative * std::abs(expected);
    }
    double largestError() const { return m_largestError; }

private:
    Tolerances m_tolerance;
    double m_largestError = 0;
};

std::unexpected<Problem> mismatch(const Text& place, const QString& expected, const QString& actual) {
    return failure(
        Text::tr("%1 is “%2”, where the first run has “%3”").with(place, excerpt(actual), excerpt(expected)));
}

int widthOf(OutputFormat format) {
    return format == OutputFormat::U8    ? 1
           : format == OutputFormat::F32 ? 4
           : format == OutputFormat::F64 ? 8
                                         : 2;
}

double decode(const char* bytes, OutputFormat format) {
    switch (format) {
    case OutputFormat::F16:
        return static_cast<float>(std::bit_cast<qfloat16>(qFromLittleEndian<quint16>(bytes)));
    case OutputFormat::Bf16:
        return std::bit_cast<float>(quint32{qFromLittleEndian<quint16>(bytes)} << 16U);
    case OutputFormat::F32:
        return qFromLittleEndian<float>(bytes);
    case OutputFormat::F64:
        return qFromLittleEndian<double>(bytes);
    default:
        return static_cast<unsigned char>(*bytes);
    }
}

Result<void> compareRaw(const QString& expectedPath, const QString& actualPath, OutputFormat format,
                        NumberComparison& numbers) {
    QFile expected(expectedPath);
    QFile actual(actualPath);
    const int width = widthOf(format);
    if (!expected.open(QIODevice::ReadOnly) || !actual.open(QIODevice::ReadOnly))
        return failure(
            Text::tr("cannot read: %1").with((expected.isOpen() ? actual : expected).errorString()));
    if (expected.size() != actual.size())
        return failure(
            Text::tr("it has %1 bytes, where the first run has %2").with(actual.size(), expected.size()));
    if (actual.size() % width != 0)
        return failure(
            Text::tr("its %1 bytes are no whole number of %2 values").with(actual.size(), nameOf(format)));
    for (qint64 index = 0; !expected.atEnd();) {
        const QByteArray wanted = expected.read(mebibyte);
        const QByteArray found = actual.read(mebibyte);
        if (wanted.isEmpty() || wanted.size() != found.size() || wanted.size() % width != 0)
            return failure(Text::tr("cannot read: %1").with(actual.errorString()));
        for (qsizetype at = 0; at < wanted.size(); at += width, ++index) {
            const double want = decode(wanted.constData() + at, format);
            const double have = decode(found.constData() + at, format);
            if (!numbers.agree(want, have))
                return mismatch(Text::tr("value %1").with(index), QString::number(want, 'g', 9),
                                QString::number(have, 'g', 9));
        }
    }
    return {};
}

Result<void> compareJson(const Json& expected, const Json& actual, const QString& place,
                         NumberComparison& numbers) {
    if (expected.is_structured() && expected.type() == actual.type() && expected.size() == actual.size()) {
        size_t index = 0;
        for (auto wanted = expected.begin(); wanted != expected.end(); ++wanted, ++index) {
            const QString step =
                place + '/' +
                (expected.is_object() ? QString::fromStdString(wanted.key()) : QString::number(index));
            if (expected.is_object() && !actual.contains(wanted.key()))
                return failure(Text::tr("%1 is absent").with(step));
            PAIRBENCH_TRY(compareJson(*wanted, expected.is_object() ? actual[wanted.key()] : actual[index],
                                      step, numbers));
        }
        return {};
    }
    if (expected.is_number() && actual.is_number()
            ? numbers.agree(expected.get<double>(), actual.get<double>())
            : expected == actual)
        return {};
    return mismatch(place.isEmpty() ? QString("/") : place, rawToken(expected), rawToken(actual));
}

/// Splits text into numbers, words and single signs. White space only separates.
class Tokens {
public:
    explicit Tokens(std::string_view text) : m_rest(text) {}

    struct Token {
        std::string_view text;
        std::optional<double> number{};
    };

    Token next() {
        for (; !m_rest.empty() && std::isspace(static_cast<unsigned char>(m_rest.front()));
             m_rest.remove_prefix(1))
            m_line += m_rest.front() == '\n' ? 1 : 0;
        if (m_rest.empty())
            return {};
        double value = 0;
        const auto [end, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value);
        if (error == std::errc() && std::isfinite(value))
            return {take(end - m_rest.data()), value};
        // Digits inside a word, as in a name or a hash, are text.
        const auto isLetter = [](char letter) {
            return letter == '_' || std::isalnum(static_cast<unsigned char>(letter));
        };
        return {take(std::max<ptrdiff_t>(std::ranges::find_if_not(m_rest, isLetter) - m_rest.begin(), 1))};
    }
    int line() const { return m_line; }

private:
    std::string_view take(size_t length) {
        return std::exchange(m_rest, m_rest.substr(length)).substr(0, length);
    }

    std::string_view m_rest;
    int m_line = 1;
};

Result<void> compareText(const QString& expectedPath, const QString& actualPath, NumberComparison& numbers) {
    const Result<QByteArray> expected = readFile(expectedPath);
    const Result<QByteArray> actual = readFile(actualPath);
    PAIRBENCH_TRY(expected);
    PAIRBENCH_TRY(actual);
    if (expected->contains('\0') || actual->contains('\0') || !expected->isValidUtf8() ||
        !actual->isValidUtf8())
        return failure(Text::tr("it is not text; give the tolerance a format, such as f32"));
    Tokens wanted({expected->constData(), static_cast<size_t>(expected->size())});
    Tokens found({actual->constData(), static_cast<size_t>(actual->size())});
    for (;;) {
        const Tokens::Token want = wanted.next();
        const Tokens::Token have = found.next();
        if (want.text.empty() && have.text.empty())
            return {};
        if (want.number && have.number ? !numbers.agree(*want.number, *have.number) : want.text != have.text)
            return mismatch(Text::tr("a value on line %1").with(found.line()),
                            QString::fromStdString(std::string(want.text)),
                            QString::fromStdString(std::string(have.text)));
    }
}

} // namespace

Result<double> compareOutputFiles(const QString& expected, const QString& actual,
                                  const Tolerances& tolerance) {
    OutputFormat format = tolerance.format;
    if (format == OutputFormat::Auto)
        format = fromName<OutputFormat>(QFileInfo(actual).suffix().toLower()).value_or(OutputFormat::Text);
    NumberComparison numbers(tolerance);
    if (format == OutputFormat::Json) {
        const Result<Json> wanted = loadUserJson(expected);
        const Result<Json> found = loadUserJson(actual);
        PAIRBENCH_TRY(wanted);
        PAIRBENCH_TRY(found);
        PAIRBENCH_TRY(compareJson(*wanted, *found, {}, numbers));
    } else if (format == OutputFormat::Text || format == OutputFormat::Auto) {
        PAIRBENCH_TRY(compareText(expected, actual, numbers));
    } else {
        PAIRBENCH_TRY(compareRaw(expected, actual, format, numbers));
    }
    return numbers.largestError();
}

} // namespace pairbench

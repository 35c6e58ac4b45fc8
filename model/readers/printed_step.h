#pragma once

#include "model/core/measurement.h"

#include <QHash>

namespace pairbench {

// 19.6 ms and 20.4 ms both print as 20, so a verdict must know how many digits there were.

/// What the last digit of a printed number is worth: 0.1 for 20.0, and 100 for 1.2e3.
double stepOf(QByteArrayView number);

/// Gives a measurement its step, unless it is a count or the step is negligible.
void noteStep(Measurement& measurement, double step, const QString& impliedUnit = {});

/// The steps of the numbers in a text, for readers whose parser keeps only their values.
class PrintedNumbers {
public:
    explicit PrintedNumbers(QByteArrayView text) : m_text(text) {}

    /// That of the first number after `label` with this value.
    double stepAfter(QByteArrayView label, double value) const;
    /// That of the longest spelling of this value, since a count may have the same value by chance.
    double finestStep(double value);

private:
    QByteArrayView m_text;
    QHash<double, double> m_finest;
};

} // namespace pairbench

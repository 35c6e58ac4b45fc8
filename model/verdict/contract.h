#pragma once

#include <QString>

namespace pairbench::contractReasons {

// The words that promotion contracts quote. They never change.
inline const QString duplicateArm = QStringLiteral("duplicate arm in a pair");
inline const QString incompletePairs = QStringLiteral("incomplete or unexpected pairs");
inline const QString failedExecution = QStringLiteral("failed execution");
inline const QString failedQuality = QStringLiteral("missing or failed numerical qualification");
inline const QString notExclusive = QStringLiteral("exclusive device use not established");
inline const QString invalidTiming = QStringLiteral("invalid timing");
inline const QString missingPeak = QStringLiteral("missing peak allocation measurement");
inline const QString limitMissed = QStringLiteral("latency target not met");
inline const QString notConsistent = QStringLiteral("improvement not consistent across pairs");
inline const QString peakNotLower = QStringLiteral("peak allocation did not decrease");
inline QString tooFewPairs(int least) {
    return QStringLiteral("requires at least %1 process pairs").arg(least);
}

} // namespace pairbench::contractReasons

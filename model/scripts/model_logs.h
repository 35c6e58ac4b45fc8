#pragma once

#include <QString>

namespace pairbench {

/// One test of `models`, as the name of its log tells it.
struct ModelTest {
    QString model;
    QString backend;
    bool longContext = false;

    QString logName() const;
    QString workloadId() const;
};

/// Whether the log ends with the mark of a failed test.
bool isFailedModelLog(const QByteArray& log);
inline const QByteArray failedModelLogMark = "FAILED";

/// A workload's id for any text. Where characters had to go, a hash keeps different texts apart.
QString workloadIdFor(const QString& text);

} // namespace pairbench

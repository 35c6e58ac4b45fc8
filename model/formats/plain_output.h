#pragma once

#include <QByteArray>

namespace pairbench {

/// A workload's bytes without colour codes, and as UTF-8 if a byte-order mark says they were not.
QByteArray plainOutput(const QByteArray& bytes);

} // namespace pairbench

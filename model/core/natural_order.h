#pragma once

#include <QString>

namespace pairbench {

/// Keys that sort as people expect: without regard to case, and gemm-512 before gemm-1024.
QString naturalKey(const QString& text);

} // namespace pairbench

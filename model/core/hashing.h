#pragma once

#include "model/core/files.h"

#include <QHash>

#include <stop_token>

namespace pairbench {

/// Lower-case hexadecimal.
QString sha256(QByteArrayView bytes);
Result<QString> sha256OfFile(const QString& path, const std::stop_token& stop = {});

/// Reads a file again only when it has changed.
class HashCache {
public:
    explicit HashCache(std::stop_token stop = {}) : m_stop(std::move(stop)) {}

    Result<QString> hashOf(const QString& path);

private:
    std::stop_token m_stop;
    QHash<QString, std::pair<FileStamp, QString>> m_known;
};

} // namespace pairbench

#pragma once

#include "model/core/files.h"

#include <QHash>

#include <stop_token>

namespace pairbench {

/// Lower-case hexadecimal.
QString sha256(QByteArrayView bytes);
Result<QString> sha256OfFile(const QString& path, const std::stop_token& stop = {});

/// Reads a file again only when it has changed, under however many names it is asked for.
class HashCache {
public:
    explicit HashCache(std::stop_token stop = {}) : m_stop(std::move(stop)) {}

    Result<QString> hashOf(const QString& path);

private:
    std::stop_token m_stop;
    QHash<std::pair<quint64, quint64>, std::pair<FileStamp, QString>> m_known; // by device and inode
};

} // namespace pairbench

#pragma once

#include "model/core/problem.h"

#include <QStringList>

namespace pairbench {

struct ModelFile {
    QString name;     // unique among those found
    QString path;     // of the first shard
    qint64 bytes = 0; // of all shards
};

struct ModelFilter {
    double maxGibibytes = 0; // 0 for no limit
    QStringList categories{};
    QString catalogue{}; // models.conf; empty when there is none
};

struct ModelSearch {
    std::vector<ModelFile> chosen;
    std::vector<Text> skipped;
};

/// The GGUF models in a folder and below it, through links too.
Result<ModelSearch> findModels(const QString& folder, const ModelFilter& filter);

} // namespace pairbench

#pragma once

#include "model/readers/reader.h"

namespace pairbench {

/// A number in a program's output that could be judged.
struct MetricOffer {
    QString name;
    double value = 0;
    QString unit{};
    std::optional<Better> better{}; // where its name or unit tells
    Json entry{};                   // of `metrics`, without a direction
};

struct MetricOffers {
    QString reader;                     // empty when nothing was found
    std::vector<MetricOffer> metrics{}; // none for a tool, whose reader knows them
};

MetricOffers offersIn(const QByteArray& output);

} // namespace pairbench

#pragma once

#include <QByteArray>

namespace pairbench::test {

/// Gives the bytes to every parser that the project has written. It aborts when a round trip loses something.
void parseEveryWay(const QByteArray& bytes);

} // namespace pairbench::test

#pragma once

#include <QObject>

#include <functional>

namespace pairbench {

/// Calls `handler` from the event loop on SIGINT, SIGTERM and SIGHUP, for as long as `context` lives.
void onTermination(QObject* context, std::function<void(int signal)> handler);

} // namespace pairbench

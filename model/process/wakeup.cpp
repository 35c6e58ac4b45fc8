#include "model/process/wakeup.h"

#include <QCoro/QCoroSignal>

#include <algorithm>

namespace pairbench {

QCoro::Task<> Wakeup::wait(double atMostSeconds) {
    m_timer.start(static_cast<int>(std::clamp(atMostSeconds * 1000, 1.0, 60'000.0)));
    auto timeout = qCoro(&m_timer, &QTimer::timeout);
    co_await timeout;
}

} // namespace pairbench

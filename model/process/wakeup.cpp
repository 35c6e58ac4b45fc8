#include "model/process/wakeup.h"

#include <QCoro/QCoroTimer>

#include <algorithm>

namespace pairbench {

QCoro::Task<> Wakeup::wait(double atMostSeconds) {
    m_timer.start(static_cast<int>(std::clamp(atMostSeconds * 1000, 1.0, 60'000.0)));
    co_await m_timer;
}

} // namespace pairbench

#pragma once

#include <QCoro/QCoroTask>
#include <QTimer>

namespace pairbench {

/// Lets one coroutine sleep until something happens. The sleeper checks its own condition afterwards.
class Wakeup {
public:
    Wakeup() { m_timer.setSingleShot(true); }

    QCoro::Task<> wait(double atMostSeconds = 60);

    /// The sleeper goes on from the event loop, never inside this call.
    void notify() {
        if (m_timer.isActive())
            m_timer.start(0);
    }

private:
    QTimer m_timer;
};

} // namespace pairbench

#include "app/gui/notification.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QThreadPool>

namespace pairbench {

void notifyDesktop(const QString& title, const QString& text) {
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage message =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body may hold markup, and the title may not.
    message << "Pairbench" << 0U << PAIRBENCH_APP_ID << title << text.toHtmlEscaped() << QStringList()
            << QVariantMap() << -1;
    QThreadPool::globalInstance()->start(
        [message] { QDBusConnection::sessionBus().send(message); }); // connecting can block
}

} // namespace pairbench

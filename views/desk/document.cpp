#include "views/desk/document.h"

#include "views/widgets/icons.h"

#include <QAction>
#include <QUuid>

namespace pairbench {

Document::Document(Desk& desk, QString menuTitle)
    : m_desk(desk), m_menuTitle(std::move(menuTitle)), m_key(QUuid::createUuid().toString()) {}

bool Document::isBusy() const {
    return std::ranges::any_of(m_desk.queue().runs(),
                               [this](const QueuedRun* run) { return run->owner == this; });
}

void Document::rename(const QString& title, const QString& key) {
    m_title = title;
    m_key = key.isEmpty() ? m_key : key;
    emit renamed();
}

QAction* Document::addCommand(const char* name, const QString& text, const std::function<void()>& act,
                              const QKeySequence& keys, const QString& icon) {
    QAction* action = addAction(icon.isEmpty() ? QIcon() : actionIcon(icon), text, keys, this, act);
    action->setObjectName(name);
    return action;
}

void Document::addSeparator() {
    addAction(QString())->setSeparator(true);
}

} // namespace pairbench

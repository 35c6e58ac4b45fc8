#include "views/desk/desk.h"

#include <QSettings>

namespace pairbench {

Desk::Desk(Workbench workbench, QObject* parent)
    : QObject(parent),
      m_workbench(std::move(workbench)),
      m_queue(new RunQueue(m_workbench, this)),
      m_isQuiet(QSettings().value("quiet").toBool()) {}

void Desk::setQuiet(bool quiet) {
    m_isQuiet = quiet;
    QSettings().setValue("quiet", quiet);
    emit quietChanged();
}

} // namespace pairbench

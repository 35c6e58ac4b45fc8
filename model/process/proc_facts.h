#pragma once

#include <QByteArrayList>

// What /proc says of a process; nothing once it has ended.
namespace pairbench {

QByteArray factsOf(qint64 pid, const char* file);
/// The fields of "stat" after the name: the state, the parent, and so on.
QByteArrayList statFieldsOf(qint64 pid);
/// From a line such as "Pss:  120 kB".
qint64 bytesListed(qint64 pid, const char* file, const QByteArray& label);

} // namespace pairbench

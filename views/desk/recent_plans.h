#pragma once

#include <QStringList>

namespace pairbench {

/// The latest first.
QStringList recentPlans();
void rememberPlan(const QString& path);

} // namespace pairbench

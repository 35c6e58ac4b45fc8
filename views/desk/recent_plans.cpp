#include "views/desk/recent_plans.h"

#include <QSettings>

namespace pairbench {
namespace {

constexpr int mostRemembered = 10;
constexpr const char* key = "recentPlans";

} // namespace

QStringList recentPlans() {
    return QSettings().value(key).toStringList();
}

void rememberPlan(const QString& path) {
    QStringList paths = QStringList{path} + recentPlans();
    paths.removeDuplicates();
    QSettings().setValue(key, paths.mid(0, mostRemembered));
}

} // namespace pairbench

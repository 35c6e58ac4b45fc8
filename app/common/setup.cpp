#include "app/common/setup.h"

#include "model/core/stored_wording.h"
#include "model/devices/device_lock.h"
#include "model/scripts/conventions.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QStandardPaths>
#include <QTranslator>

#include <csignal>

namespace pairbench {

void setUpApplication() {
    QCoreApplication::setApplicationName("pairbench");
    QCoreApplication::setApplicationVersion(PAIRBENCH_VERSION);
    QCoreApplication::setOrganizationName("pairbench");
    const QDir prefix(QCoreApplication::applicationDirPath() + "/..");
    const QString installed = prefix.filePath("share/" PAIRBENCH_APP_ID "/translations");
    // Qt's own buttons follow only where ours do, so that no window is half translated.
    for (const auto& [name, folder] :
         {std::pair{"pairbench", prefix.exists(installed) ? installed : prefix.filePath("translations")},
          {"qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (!translator->load(QLocale(), name, "_", folder))
            break;
        QCoreApplication::installTranslator(translator);
        if (name == std::string_view("pairbench"))
            learnSentences(":/pairbench_de.ts");
    }
    std::signal(SIGXFSZ, SIG_IGN); // a size limit becomes a write error that can be reported
}

Workbench makeWorkbench(const QString& storeOption) {
    const Environment environment = Environment::inherited();
    QString store = storeOption.isEmpty() ? environment.value("PAIRBENCH_STORE") : storeOption;
    if (store.isEmpty())
        store = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/pairbench";
    const QString lockFolder = environment.value("PAIRBENCH_LOCK_DIR");
    return {.store = Store(store),
            .launcher = QCoreApplication::applicationDirPath() + "/pairbench-launch",
            .environment = environment,
            .lockFolder = lockFolder.isEmpty() ? defaultLockFolder() : lockFolder,
            .cacheFolder =
                QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/pairbench",
            .bundledCompiler = scriptsCompilerLibrary};
}

} // namespace pairbench

#include <QApplication>
#include <QTemporaryDir>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    // Set PAIRBENCH_TEST_PLATFORM=xcb to watch the window's tests.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PAIRBENCH_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qputenv("RC_PARAMS", qEnvironmentVariable("RC_PARAMS", "seed=1 max_success=400").toUtf8());
    // Neither the developer's settings nor their trash may be touched.
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    QApplication::setOrganizationName("pairbench");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}

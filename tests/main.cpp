#include <QApplication>
#include <gmock/gmock.h>

int main(int argc, char** argv) {
    testing::InitGoogleMock(&argc, argv);
    // Set PAIRBENCH_TEST_PLATFORM=xcb to watch the window's tests.
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("PAIRBENCH_TEST_PLATFORM", "offscreen").toUtf8());
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return RUN_ALL_TESTS();
}

#include "app/common/setup.h"
#include "app/common/termination.h"
#include "app/gui/notification.h"
#include "views/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>

using namespace pairbench;

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setDesktopFileName(PAIRBENCH_APP_ID);
    QApplication::setWindowIcon(QIcon(":/icons/pairbench.svg"));

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("The Pairbench workbench.").translated());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption(
        {"store",
         Text::tr("Where campaigns are kept (default: $PAIRBENCH_STORE, else the data folder)").translated(),
         "DIR"});
    parser.addPositionalArgument(
        "PLAN|CAMPAIGN", Text::tr("A plan to edit, or a campaign to show").translated(), "[PLAN|CAMPAIGN]");
    parser.process(application);

    MainWindow window(makeWorkbench(parser.value("store")));
    QObject::connect(&window.desk(), &Desk::answered, &window,
                     [&window](const QString& name, const QString& finding) {
                         notifyDesktop(name, finding);
                         QApplication::alert(&window);
                     });
    window.show();
    if (!parser.positionalArguments().isEmpty())
        window.openPath(parser.positionalArguments().front());
    // Leaving through the destructors stops a running campaign in good order.
    onTermination(&window, [](int) { QApplication::exit(130); });
    return QApplication::exec();
}

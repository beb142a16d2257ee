#include "support/runner.h"
#include "widgets/theme.h"

#include <QApplication>

int main(int argc, char *argv[])
{
    hexmuster::test::prepareEnvironment();
    const QApplication application(argc, argv);
    hexmuster::applyTheme(hexmuster::Theme::Light);
    return hexmuster::test::runNamedTest();
}

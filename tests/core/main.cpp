#include "support/runner.h"

#include <QGuiApplication>

int main(int argc, char *argv[])
{
    hexmuster::test::prepareEnvironment();
    const QGuiApplication application(argc, argv);
    return hexmuster::test::runNamedTest();
}

#include "app/window/user.h"
#include "support/runner.h"
#include "support/translating.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QTest>

namespace hexmuster::test {
namespace {
void saveScreenshot(User &user, const QString &name)
{
    QTest::qWait(500); // For what is drawn in the background.
    if (!user.window().grab().save(sourcePath("docs/images/" + name + ".png"), "png", 0))
        qFatal("Cannot write the picture %s", qPrintable(name));
}

void takeScreenshots()
{
    QDir().mkpath(sourcePath("docs/images"));
    User user;
    user.window().openSample("maida");

    user.clickHex(*user.unit("F11").hex);
    user.press(Qt::Key_3);
    saveScreenshot(user, "map");
    user.click("Rules");
    saveScreenshot(user, "rules");
    user.click("Print");
    user.choose("Printout", "Booklet");
    saveScreenshot(user, "print");

    user.click("Play");
    user.click("Start Battle");
    for (const QString button : {"Order Compère", "Order Peyri", "Order Kempt", "Order Acland", "Compère"})
        user.click(button);
    user.press(Qt::Key_U);
    saveScreenshot(user, "play");
    user.answer("Discard");
    user.window().openSample("cannae");
    user.click("Scenario");
    user.press(Qt::Key_C, Qt::AltModifier);
    saveScreenshot(user, "victory");
    user.click("Forces");
    user.clickCell(3, "Name");
    saveScreenshot(user, "forces");
    user.click("Counters");
    saveScreenshot(user, "counters");
    user.window().openSample("quatre-bras");
    user.click("Scenario");
    user.press(Qt::Key_P, Qt::AltModifier);
    user.click("Run");
    QTest::qWait(8000);
    saveScreenshot(user, "playtest");
}
} // namespace
} // namespace hexmuster::test

int main(int argc, char *argv[])
{
    using namespace hexmuster::test;
    prepareEnvironment();
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == "translate")
        return updateTranslations({sourcePath("translations/hexmuster_en.ts"),
                                   sourcePath("translations/hexmuster_de.ts"),
                                   sourcePath("translations/hexmuster_fr.ts")})
                   ? 0
                   : 1;
    hexmuster::applyTheme(hexmuster::Theme::Light);
    takeScreenshots();
}

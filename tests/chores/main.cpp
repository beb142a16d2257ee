#include "app/window/user.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/exports.h"
#include "play/playworkspace.h"
#include "support/runner.h"
#include "support/translating.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QPainter>
#include <QTest>

namespace hexmuster::test {
namespace {
void savePicture(const QImage &picture, const QString &name)
{
    if (!picture.save(sourcePath("docs/images/" + name + ".png"), "png", 0))
        qFatal("Cannot write the picture %s", qPrintable(name));
}

void saveScreenshot(QWidget &window, const QString &name)
{
    QTest::qWait(800); // For what is drawn in the background.
    savePicture(window.grab().toImage(), name);
}

void photographImport()
{
    User user(emptyBoard(triumph));
    writeTo(user.path("Maida.csv"), R"(Army,Brigade,Unit,Arm,SP,Morale,SP,Morale,Qty
French,,Reynier,General
,Compère,1er Léger,Light,4,7,3,5,2
,,42e Ligne,Line,3,6,2,5,2
,Digonet,23e Léger,Light,3,6,2,5,2
,,9e Chasseurs,Lt. Cav,2,6,1,5
,,Griois,Horse guns,2,6,1,5
Total,,,,24
British,,Stuart,General
,Kempt,Light Battalion,Light,4,8,3,6
,Acland,78th,Highlanders,4,7,3,5
,,81st,Foot,3,7,2,5
,Cole,27th,Foot,4,7,3,5
,,Grenadiers,Grenadiers,3,8,2,6
)");
    user.click("Forces");
    user.pickFile(user.path("Maida.csv"));
    user.inDialog([&] {
        saveScreenshot(*QApplication::activeModalWidget(), "import");
        user.click("Cancel");
    });
    user.click("Import…");
}

void photographConflicts()
{
    User user(emptyBoard(triumph));
    const QString list =
        "id,side,name,type,strength\nB1,British,Highlanders,infantry,%1\nB2,British,Corsicans,infantry,2\n";
    writeTo(user.path("Maida.csv"), fill(list, 4).toUtf8());
    user.click("Forces");
    user.pickFile(user.path("Maida.csv"));
    user.inDialog([&] {
        user.choose("How to import", "Replace");
        user.click("Import");
    });
    user.click("Import…");
    user.document().apply("Edit",
                          importCsv(user.board(), "units", "id,strength\nB1,5\nB2,3", ImportMode::Merge)->edit);
    writeTo(user.path("Maida.csv"), fill(list, 6).section("B2", 0, 0).toUtf8());
    user.inDialog([&] {
        user.press(Qt::Key_Space);
        saveScreenshot(*QApplication::activeModalWidget(), "conflicts");
        user.click("Cancel");
    });
    user.press(Qt::Key_F5);
}

QImage imageOf(const Pages &pages, QSize size, const QRectF &part)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / part.width(), size.width() / part.width());
    painter.translate(-part.topLeft());
    pages.paint(painter, 0, painter.worldTransform().inverted().mapRect(QRectF(image.rect())));
    return image;
}

void saveSideBySide(const QList<QImage> &images, const QString &name)
{
    QImage all(1280, images.first().height(), QImage::Format_RGB32);
    all.fill(Qt::white);
    QPainter painter(&all);
    for (int left = 0; const QImage &image : images) {
        painter.drawImage(left, 0, image);
        left += image.width() + 10;
    }
    savePicture(all, name);
}

void photographPrintouts()
{
    const Board board = *openSample("quatre-bras", allGames());
    const auto map = [&](MapTheme theme) {
        return *(*findExport("map"))->layOut(board, {{{.theme = theme}}, {.withUnits = false}});
    };
    QList<QImage> themes;
    for (const MapTheme theme : {MapTheme::Classic, MapTheme::Survey, MapTheme::InkSaving})
        themes.append(imageOf(map(theme), {420, 400}, {205, 25, 170, 160}));
    saveSideBySide(themes, "themes");
    const Pages whole = map(MapTheme::Classic);
    saveSideBySide({imageOf(whole, {910, 720}, {QPointF(), whole.size}),
                    imageOf(*counterSheets(board, {}), {360, 720}, {20, 14, 75.5, 151})},
                   "printed");
}

void takeScreenshots()
{
    QDir().mkpath(sourcePath("docs/images"));
    User user;
    user.window().openSample("maida");

    user.clickHex(*user.unit("F11").hex);
    user.press(Qt::Key_3);
    saveScreenshot(user.window(), "map");

    user.click("Print");

    saveScreenshot(user.window(), "print");

    user.click("Play");
    user.startBattle();
    for (const QString button : {"Order Compère", "Order Peyri", "Order Kempt", "Order Acland", "Compère"})
        user.click(button);
    user.find<BoardView>("Battlefield")->showHex({12, 9});
    saveScreenshot(user.window(), "play");
    user.answer("Discard");
    user.window().openSample("cannae");
    user.click("Scenario");
    user.press(Qt::Key_C, Qt::AltModifier);
    saveScreenshot(user.window(), "victory");
    user.click("Forces");
    user.clickCell(3, "Name");
    saveScreenshot(user.window(), "forces");
    user.click("Map");
    user.map().setFocus();
    user.press(Qt::Key_J);
    user.clickItem("Plans", "Africans");
    saveScreenshot(user.window(), "plans");
    user.map().setFocus();
    user.press(Qt::Key_V);
    user.drag(*user.unit("R10").hex, *user.unit("R11").hex);
    saveScreenshot(user.window(), "checks");
    user.undo();

    user.window().openSample("two-bridges");
    user.click("Scenario");
    user.press(Qt::Key_I, Qt::AltModifier);
    saveScreenshot(user.window(), "special-rules");
    user.window().openSample("nancy");
    user.click("Tables");
    saveScreenshot(user.window(), "own-game");
    user.window().openSample("blenheim");
    user.click("Play");
    user.startBattle();
    BattleSession &session = *user.find<PlayWorkspace>()->session();
    for (Player player = session.battle().computer(Skill::Quick);
         session.battle().state().dutiesLeft().hexes.size() < 4;)
        session.apply({player.choose(session.battle().state())});
    user.press(Qt::Key_L);
    // Until the last moves have been acted out.
    QTest::qWait(3000);
    saveScreenshot(user.window(), "compulsory-attacks");
    user.answer("Discard");

    user.window().openSample("quatre-bras");
    user.click("Counters");
    saveScreenshot(user.window(), "counters");
    user.click("Print");
    user.choose("Printout", "Playing map");
    user.click("With units");
    user.click("Tile over sheets");
    saveScreenshot(user.window(), "poster");
    user.click("Scenario");
    user.press(Qt::Key_K, Qt::AltModifier);
    user.clickItem("Sections", "Designer");
    saveScreenshot(user.window(), "booklet");
    user.press(Qt::Key_P, Qt::AltModifier);
    user.click("Run");
    QTest::qWait(8000);
    saveScreenshot(user.window(), "playtest");
    user.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    QWidget &table = *user.find<QLabel>("Answer")->window();
    table.resize(1280, 740);
    user.clickItem("Counters of French", "F07");
    user.clickItem("Counters of Allies", "A03");
    user.click("Die: 4");
    saveScreenshot(table, "table");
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
    photographImport();
    photographConflicts();
    photographPrintouts();
    takeScreenshots();
}

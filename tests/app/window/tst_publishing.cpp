#include "commands/templateedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "query/templates.h"
#include "support/runner.h"
#include "user.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/screenfit.h"

#include <QApplication>
#include <QListWidget>
#include <QScreen>
#include <QTabWidget>
#include <QTest>
#include <QTextEdit>
#include <QTimer>

namespace hexmuster::test {
class TestPublishing : public QObject {
    Q_OBJECT

private slots:
    void dragsAndTurnsAName()
    {
        User user(emptyBoard(triumph));
        const QByteArray before = toBytes(user.board());
        user.click("Map");
        user.click("Place Names");
        user.clickHex({5, 5});
        user.type("Hougoumont");
        user.press(Qt::Key_Return);
        QCOMPARE(user.board().map().ground({5, 5}).label, "Hougoumont");

        MapView &map = user.map();
        const auto name = [&] { return map.mapPainter().labels().first(); };
        const QPointF target = user.board().map().grid.centre({5, 5}) + QPointF(2, -1);
        User::drag(&map, {map.toScreen(name().centre).toPoint(), map.toScreen(target).toPoint()});
        QCOMPARE(user.board().map().ground({5, 5}).label, "");
        QVERIFY(QLineF(name().centre, target).length() < 0.05);
        User::drag(&map, {map.toScreen(name().centre + QPointF(name().width / 2 + 0.25, 0)).toPoint(),
                          map.toScreen(name().centre + QPointF(2, 2)).toPoint()});
        QVERIFY(qAbs(name().degrees - 45) <= 1);
        user.choose("Kind", "Area");
        QCOMPARE(name().text, "HOUGOUMONT");
        user.click("Find a Place");
        QCOMPARE(name().degrees, 0.0);

        while (user.document().history().canUndo())
            user.undo();
        QCOMPARE(toBytes(user.board()), before);
    }

    void takesAHouseStyleFromAnotherScenario()
    {
        User user(boardWith(triumph, "id,side,type,hex|A,Red,infantry,0202"));
        Scenario other = user.board().scenario();
        other.booklet.style.accent = Qt::darkBlue;
        writeTo(user.path("other.muster"), toBytes({user.board().game(), other}));
        user.click("Scenario");
        user.find<QTabWidget>("Scenario")->setCurrentIndex(4);
        user.inDialog([&] {
            user.pickFile(user.path("other.muster"));
            user.click("Copy from a Scenario…");
            user.click("With a cover");
            user.click("Apply");
        });
        user.click("Cover and Style…");
        QCOMPARE(user.board().scenario().booklet.style.accent, QColor(Qt::darkBlue));
        QVERIFY(!user.board().scenario().booklet.hasCover);
        user.undo();
        QCOMPARE(user.board().scenario().booklet.style, HouseStyle());
    }

    void followsAPreflightNoteToItsCounter()
    {
        Board board = boardWith(triumph, "id,side,type,hex|A,Red,infantry,0202|B,Red,infantry,0303");
        board.apply(*storeTemplate(board, {TemplateScope::Unit,
                                           "B",
                                           {{.box = {20, 20, 60, 20},
                                             .content = "tiny",
                                             .color = {InkRole::Fixed, Qt::black},
                                             .textSize = 5}}}));
        User user(board);
        user.click("Print");
        user.choose("Print for", "A shop, 2 mm bleed");
        QCOMPARE(user.board().scenario().print.gutter, Length::mm(4));
        user.press(Qt::Key_P, Qt::AltModifier | Qt::ShiftModifier);
        const auto *notes = user.find<QListWidget>("Preflight");
        QTRY_VERIFY(notes->count() > 0 && notes->item(0)->text().contains("legible"));
        user.press(Qt::Key_Return);
        QVERIFY(user.labels().contains("Design for"));
        QCOMPARE(user.document().selectedUnits().value(0), &user.unit("B"));
    }

    void picksAStyleASymbolAndAMarker()
    {
        User user(boardWith("custom", "id,side,type|A,Red,armor|B,Red,armor"));
        user.click("Counters");
        user.inDialog([&] {
            user.clickItem("Styles", "Side stripe");
            user.press(Qt::Key_Return);
        });
        user.click("Style…");
        QCOMPARE(user.board().scenario().counters.style, "side-stripe");

        user.inDialog([&] {
            user.choose("Size", "Brigade");
            user.clickItem("Arm", "Engineer");
            user.press(Qt::Key_Return);
        });
        user.click("Symbol…");
        QCOMPARE(columnOf(user.board(), "units", "symbol", true), "nato-engineer-brigade,nato-armor");
        user.choose("The template applies to", "Units of Red");
        QCOMPARE(templateFor(user.board(), user.unit("B")).scope, TemplateScope::Side);

        user.find<QTabWidget>()->setCurrentIndex(1);
        user.inDialog([&] {
            user.fillIn("Name", "Dug in");
            user.click("Add");
        });
        user.click("New Marker…");
        QCOMPARE(columnOf(user.board(), "markers", "name"), "Dug in");
        user.fillIn("Count", "9");
        QCOMPARE(columnOf(user.board(), "markers", "count"), "9");
    }

    void fitsASmallScreen()
    {
        // What 1920 x 1080 at 200% leaves beside a title bar and a panel.
        const QSize room(960, 480);
        User user(*openSample("quatre-bras", allGames()));
        for (const QString workspace :
             {"Scenario", "Map", "Forces", "Counters", "Tables", "Rules", "Print", "Play"}) {
            user.click(workspace);
            QCOMPARE(user.window().minimumSizeHint().expandedTo(room), room);
        }
    }

    void opensNoWindowLargerThanTheScreen()
    {
        const ScreenFit fit;
        QWidget window;
        window.resize(9000, 300);
        window.show();
        QVERIFY(window.width() < window.screen()->availableSize().width());
        QCOMPARE(window.height(), 300);
    }

    void keepsTheButtonsOfALongFormOnScreen()
    {
        FormDialog dialog(nullptr, "Long", "Go");
        QString text;
        for (int row = 0; row < 100; ++row)
            dialog.form().bindText(QString::number(row), text);
        int height = 0;
        QTimer::singleShot(0, &dialog, [&] {
            height = dialog.height();
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        QVERIFY(dialog.ask([] { return Edit(); }));
        QVERIFY(height < dialog.screen()->availableSize().height());
    }

    void formatsTextAndOrdersSections()
    {
        Board board = emptyBoard(triumph);
        board.apply({setValue(&Scenario::briefing, {.history = "2 \\* 3 guns"})});
        User user(board);
        const QByteArray before = toBytes(user.board());
        user.click("Scenario");
        user.find<QTabWidget>("Scenario")->setCurrentIndex(4);
        auto *editor = user.find<QTextEdit>();
        editor->setFocus();
        user.press(Qt::Key_End);
        user.press(Qt::Key_Left, Qt::ControlModifier | Qt::ShiftModifier);
        user.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(user.board().scenario().briefing.history, "2 \\* 3 **guns**");
        user.press(Qt::Key_3, Qt::AltModifier);
        QCOMPARE(user.board().scenario().briefing.history, "- 2 \\* 3 **guns**");

        user.click("Move Down");
        QCOMPARE(user.board().scenario().booklet.sections.at(1).kind, SectionKind::History);
        user.clickItem("Sections", "Rules and victory");
        editor->setFocus();
        user.type("No charges.");
        user.press(Qt::Key_U, Qt::ControlModifier);
        user.inDialog([&] { user.click("Insert"); });
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        user.type("The ridge");
        user.clickItem("Sections", "Forces");
        QCOMPARE(user.board().scenario().briefing.specialRules.trimmed(),
                 "No charges.\n![The ridge](map:0101..0806)");

        while (user.document().history().canUndo())
            user.undo();
        QCOMPARE(toBytes(user.board()), before);
    }
};

HEXMUSTER_TEST(TestPublishing)
} // namespace hexmuster::test

#include "tst_publishing.moc"

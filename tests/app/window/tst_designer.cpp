#include "commands/templateedits.h"
#include "counters/faceeditor.h"
#include "file/scenariofile.h"
#include "support/programs.h"
#include "user.h"

#include <QDoubleSpinBox>
#include <QListWidget>

namespace hexmuster::test {
class TestDesigner : public QObject {
    Q_OBJECT

    static QList<Element> frontOf(User &user, const QString &id = "R01")
    {
        return templateFor(user.board(), user.unit(id)).front;
    }

private slots:
    void movesResizesAndStylesAnElement()
    {
        User user(caseBoard("cannae"));
        const QByteArray before = toBytes(user.board());
        user.click("Counters");
        user.press(Qt::Key_5, Qt::AltModifier);
        QCOMPARE(frontOf(user).last().box, QRectF(30, 30, 40, 40));
        auto *front = user.find<FaceEditor>("Front");
        const auto at = [&](double x, double y) { return front->toScreen().map(QPointF(x, y)).toPoint(); };

        // It lands near the right edge, and snaps to it.
        User::drag(front, {at(50, 50), at(79.4, 50)});
        QCOMPARE(frontOf(user).last().box.right(), 100.0);
        user.click("Snap");
        User::drag(front, {at(60, 50), at(72, 50)});
        QVERIFY(qAbs(frontOf(user).last().box.left() - 72) <= 0.5);
        const double top = frontOf(user).last().box.top();
        user.press(Qt::Key_Down, Qt::ShiftModifier);
        QCOMPARE(frontOf(user).last().box.top(), top + 5);
        user.press(Qt::Key_F2, Qt::ShiftModifier);
        QCOMPARE(frontOf(user).last().box.center().x(), 50.0);
        user.choose("Colour", "Formation");
        user.choose("Shown", "Only with missile_attack");
        user.click("Duplicate");
        user.click("Lower");
        QCOMPARE(frontOf(user).last().box.center().x(), 50.0);
        QCOMPARE(frontOf(user).last().color.role, InkRole::Formation);
        QVERIFY(!isShown(frontOf(user).last(), user.board(), &user.unit("R01")));
        QVERIFY(isShown(frontOf(user).last(), user.board(), &user.unit("C03")));

        while (user.document().history().canUndo())
            user.undo();
        QCOMPARE(toBytes(user.board()), before);
    }

    void editsValuesAndCarriesATemplateOver()
    {
        const QTemporaryDir folder;
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::red);
        picture.save(folder.filePath("eagle.jpg"));
        {
            User user(caseBoard("cannae"));
            user.click("Counters");
            user.clickItem("Gallery", "R02");
            user.fillIn("Strength", "9");
            QCOMPARE(user.unit("R02").cells.value("strength"), Cell(9));
            user.choose("The template applies to", "All Light Infantry");
            user.pickFile(folder.filePath("eagle.jpg"));
            user.press(Qt::Key_3, Qt::AltModifier);
            QCOMPARE(frontOf(user, "R03").last().name, "eagle");
            QVERIFY(frontOf(user, "R01").last().kind != ElementKind::Image);
            user.pickFile(folder.filePath("mine.counter"));
            user.press(Qt::Key_S, Qt::AltModifier | Qt::ShiftModifier);
        }
        User other(caseBoard("cannae"));
        other.click("Counters");
        other.pickFile(folder.filePath("mine.counter"));
        other.press(Qt::Key_O, Qt::AltModifier | Qt::ShiftModifier);
        QCOMPARE(other.board().scenario().counters.art.value(frontOf(other).last().content).bytes,
                 contentOf(folder.filePath("eagle.jpg")));
    }

    void listsWhatWouldPrintBadly()
    {
        User user(boardWith(dawn, "id,side,type,name|R01,A,HI,The Immortal Companions of the Great King"));
        user.click("Counters");
        const QListWidget *list = nullptr;
        for (const QListWidget *candidate : user.window().findChildren<QListWidget *>())
            list = candidate->accessibleName() == "Print checks" ? candidate : list;
        QVERIFY(list);
        QTRY_VERIFY(list->count() > 0);
        VERIFY_CONTAINS(list->item(0)->text(), "R01: \"Name\" on the front");
    }

    void printsOnlyWhatChangedAndRemembersTheOffset()
    {
        User user(caseBoard("maida"));
        user.click("Print");
        user.fillIn("Move backs right", "1.5");
        user.pickFile(user.path("all.pdf"));
        user.click("Export…");
        user.choose("Counters", "Changed");
        VERIFY_CONTAINS(user.find<QWidget>("Preview")->accessibleDescription(), "No counter has changed");

        user.click("Counters");
        user.fillIn("Name", "Rifles");
        user.click("Print");
        user.choose("Layout", "Gutter-fold");
        VERIFY_CONTAINS(user.labels(), "Page 1 of 1");
        user.pickFile(user.path("changed.pdf"));
        user.click("Export…");
        QCOMPARE(pdfText(user.path("changed.pdf")).count("Rifles"), 2);
        QVERIFY(!pdfText(user.path("changed.pdf")).contains("Corsican"));

        User next(caseBoard("cannae"));
        next.click("Print");
        QCOMPARE(next.find<QDoubleSpinBox>("Move backs right")->value(), 1.5);
        next.fillIn("Margin", "80");
        VERIFY_CONTAINS(next.find<QWidget>("Preview")->accessibleDescription(), "smaller margin");
    }
};
HEXMUSTER_TEST(TestDesigner)
} // namespace hexmuster::test

#include "tst_designer.moc"

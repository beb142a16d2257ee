#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "output/vassal/vassalmodule.h"
#include "query/variants.h"
#include "support/runner.h"
#include "support/scenarios.h"

#include <QBuffer>
#include <QDomDocument>
#include <QTemporaryDir>
#include <QTest>
#include <QtMath>
#include <quazip/quazipfile.h>

namespace hexmuster::test {
/// Reads a module by the rules that VASSAL reads it by.
class TestVassal : public QObject {
    Q_OBJECT

    struct Module {
        QMap<QString, QByteArray> members;
        QDomDocument tree;

        QList<QDomElement> all(const QString &tag) const
        {
            const QDomNodeList nodes = tree.elementsByTagName("VASSAL.build." + tag);
            QList<QDomElement> elements;
            for (int i = 0; i < nodes.size(); ++i)
                elements.append(nodes.at(i).toElement());
            return elements;
        }
    };
    /// A trait's fields and its state, by the trait's name.
    using Piece = QMap<QString, std::pair<QStringList, QString>>;

    static Module moduleOf(const Board &board)
    {
        const QTemporaryDir folder;
        Module module;
        QuaZip zip(writeVassalModule(board, folder.filePath("a.vmod"))->first());
        zip.open(QuaZip::mdUnzip);
        for (bool more = zip.goToFirstFile(); more; more = zip.goToNextFile()) {
            QuaZipFile file(&zip);
            if (file.open(QIODevice::ReadOnly))
                module.members.insert(zip.getCurrentFileName(), file.readAll());
        }
        module.tree.setContent(module.members.value("buildFile.xml"));
        return module;
    }

    static QStringList split(const QString &text, QChar delimiter)
    {
        QStringList fields{{}};
        for (qsizetype i = 0; i < text.size(); ++i) {
            if (text.at(i) != delimiter)
                fields.last() += text.at(i);
            else if (i > 0 && text.at(i - 1) == u'\\')
                fields.last().back() = delimiter;
            else
                fields.emplaceBack();
        }
        for (QString &field : fields) {
            if (field.size() > 1 && field.startsWith('\'') && field.endsWith('\''))
                field = field.mid(1).chopped(1);
        }
        return fields;
    }

    static Piece decode(const QDomElement &slot)
    {
        const QStringList whole = split(slot.text().mid(2), u'/');
        Piece piece;
        for (QString type = whole.at(1), state = whole.at(2); !type.isEmpty();) {
            const QStringList types = split(type, u'\t');
            const QStringList states = split(state, u'\t');
            const QString name = types.first().section(';', 0, 0);
            piece.insert(name,
                         {name == "mark" ? split(types.first().mid(5), u',') : split(types.first(), u';').mid(1),
                          states.first()});
            type = types.value(1);
            state = states.value(1);
        }
        return piece;
    }

    static QString propertyOf(const Piece &piece, const QString &name)
    {
        return split(piece["mark"].second, u',').value(piece["mark"].first.indexOf(name));
    }

    static QString labelAt(const Module &module, QPoint point)
    {
        const QDomElement grid = module.all("module.map.boardPicker.board.HexGrid").value(0);
        const QDomNodeList zones = grid.parentNode().toElement().elementsByTagName(
            "VASSAL.build.module.map.boardPicker.board.mapgrid.Zone");
        for (int i = 0; i < zones.size(); ++i) {
            QPolygon corners;
            for (const QString &corner : zones.at(i).toElement().attribute("path").split(';'))
                corners.append({corner.section(',', 0, 0).toInt(), corner.section(',', 1).toInt()});
            if (corners.containsPoint(point, Qt::OddEvenFill))
                return zones.at(i).toElement().attribute("name");
        }
        const QDomElement numbers = grid.firstChildElement();
        const QSize size =
            QImage::fromData(
                module.members.value("images/" +
                                     module.all("module.map.boardPicker.Board").first().attribute("image")))
                .size();
        const double dx = grid.attribute("dx").toDouble();
        const double dy = grid.attribute("dy").toDouble();
        const bool isSideways = grid.attribute("sideways") == "true";
        const QPoint at = (isSideways ? point.transposed() : point) -
                          QPoint(grid.attribute("x0").toInt(), grid.attribute("y0").toInt());
        int column = qRound(at.x() / dx);
        const bool isOdd = column % 2 != 0;
        int row =
            qRound(at.y() / dy - (isOdd ? 0.5 : 0)) + (isOdd && numbers.attribute("stagger") == "true" ? 1 : 0);
        if (numbers.attribute("hDescend") == "true")
            (isSideways ? row : column) = qFloor(size.width() / dy + 0.5) - (isSideways ? row : column);
        if (numbers.attribute("vDescend") == "true")
            (isSideways ? column : row) = qFloor(size.height() / dx + 0.5) - (isSideways ? column : row);
        const auto part = [&](const QString &axis, int index) {
            index += numbers.attribute(axis + "Off").toInt();
            return numbers.attribute(axis + "Type") == "A"
                       ? QString(1 + index / 26, QChar('A' + index % 26))
                       : asText(index).rightJustified(1 + numbers.attribute(axis + "Leading").toInt(), '0');
        };
        return numbers.attribute("first") == "H" ? part("h", column) + part("v", row)
                                                 : part("v", row) + part("h", column);
    }

    static QPoint placeOf(const QDomElement &stack)
    {
        return {stack.attribute("x").toInt(), stack.attribute("y").toInt()};
    }

private slots:
    void setsEverySampleUp()
    {
        for (const QString &name : sampleNames()) {
            const Board board = *openSample(name, allGames());
            const Module module = moduleOf(board);
            QSet<QString> slotIds;
            QSet<QString> placed;
            for (const QDomElement &slot : module.all("widget.PieceSlot")) {
                const Piece piece = decode(slot);
                if (slot.parentNode().nodeName().endsWith("DrawPile"))
                    continue;
                QCOMPARE(piece.keys(), QStringList({"emb2", "mark", "piece", "prototype", "rotate"}));
                QCOMPARE(piece["emb2"].first.size(), 31);
                for (const QString &image : split(piece["emb2"].first.at(15), u','))
                    QVERIFY(!QImage::fromData(module.members.value("images/" + image)).isNull());
                QVERIFY(!slotIds.contains(slot.attribute("gpid")));
                slotIds.insert(slot.attribute("gpid"));
                const QDomElement stack = slot.parentNode().toElement();
                if (!stack.tagName().endsWith("SetupStack") || propertyOf(piece, "Army").isEmpty() ||
                    stack.attribute("owningBoard").contains(':'))
                    continue;
                const Unit &unit = unitWithId(board, propertyOf(piece, "Id"));
                placed.insert(unit.id);
                QCOMPARE(stack.attribute("name"),
                         board.turnOf(unit) ? fill("Turn %1", *board.turnOf(unit)) : board.label(*unit.hex));
                if (unit.facing && !board.rules().isLeader(unit))
                    QCOMPARE(piece["rotate"].second.toInt() * 360 / piece["rotate"].first.first().toInt(),
                             unit.facing->degrees());
            }
            QCOMPARE(placed.size(), board.scenario().units.size());
            QCOMPARE(module.tree.elementsByTagName("entry").size(), board.scenario().sides.size());
            QCOMPARE(module.all("module.DiceButton").size(), 1);
            for (const QDomElement &chart : module.all("widget.HtmlChart"))
                QVERIFY(module.members.value(chart.attribute("fileName")).startsWith("<html>"));
        }
    }

    void givesEachVariantItsOwnSetUp()
    {
        Board board =
            boardWith(triumph, "id,side,formation,type,hex|A,X,Foy,infantry,0101|B,Y,Picton,infantry,0505");
        board.apply(*addVariant(board, "1/2 late"));
        const Board shown = *boardOf(board, "1/2 late");
        Unit late = shown.scenario().units.first();
        late.turn = 3;
        board.apply(*editOfBase(board, shown, {replaceRecord(&Scenario::units, 0, late)}));
        const Module module = moduleOf(board);

        QStringList stacks;
        for (const QDomElement &stack : module.all("module.map.SetupStack"))
            stacks.append(stack.attribute("owningBoard") + '=' +
                          propertyOf(decode(stack.firstChildElement()), "Id"));
        QCOMPARE(stacks, QStringList({"Map=A", "Map=B", "Map: 1/2 late=B", "Turn track=turn",
                                      "Turn track: 1/2 late=turn", "Turn track: 1/2 late=A"}));
        QBuffer saved;
        saved.setData(module.members.value(module.all("module.PredefinedSetup").at(1).attribute("file")));
        QuaZip zip(&saved);
        QVERIFY(zip.open(QuaZip::mdUnzip) && zip.setCurrentFile("savedGame"));
        QuaZipFile commands(&zip);
        QVERIFY(commands.open(QIODevice::ReadOnly));
        QCOMPARE(split(QString::fromUtf8(commands.readAll()), QChar(27)).at(1),
                 "MapBoardPicker\tMap: 1\\/2 late\t0\t0");
        // Two chits for each formation, though this scenario prints none.
        QCOMPARE(module.all("module.map.DrawPile").first().childNodes().size(), 4);
    }

    void hasWhatOnlinePlayNeeds()
    {
        Board board = boardWith(dawn, "id,side,type,hex,strength|A,X,HI,0101,7");
        load(board, "scale", "start,minutes,turns|14:00,30,2");
        load(board, "action-cards", "card,command_value|one,3|two,4|three,5");
        const Module module = moduleOf(board);
        QCOMPARE(module.all("module.map.DrawPile").first().childNodes().size(), 3);
        QCOMPARE(module.all("module.turn.ListTurnLevel").first().attribute("list"),
                 "Turn 1 (14:00),Turn 2 (14:30)");
        QCOMPARE(module.all("module.map.boardPicker.board.mapgrid.Zone").first().attribute("name"),
                 "Turn 2 (14:30)");
        const Piece unit = decode(module.all("widget.PieceSlot").first());
        VERIFY_CONTAINS(propertyOf(unit, "Values"), "Strength 7");
        const QDomElement shared = module.all("module.PrototypeDefinition").first();
        QCOMPARE(unit["prototype"].first, QStringList{shared.attribute("name")});
        QCOMPARE(decode(shared).keys(),
                 QStringList({"delete", "footprint", "markmoved", "piece", "report", "sendto"}));
        QCOMPARE(decode(shared)["sendto"].first.at(2), module.all("module.Map").last().attribute("mapName"));
    }

    void showsStatusesAndTheDie()
    {
        const Module module = moduleOf(
            boardWith(triumph, "id,side,type,hex,status|A,X,infantry,0101,disordered|B,X,infantry,0202,square"));
        const QList<QDomElement> stacks = module.all("module.map.SetupStack");
        QCOMPARE(decode(stacks.at(0).firstChildElement())["emb2"].second, "2");
        QCOMPARE(decode(stacks.at(1).firstChildElement())["emb2"].second, "1");
        QCOMPARE(propertyOf(decode(stacks.at(1).lastChildElement()), "Id"), "square");
        // The game's die runs from 0 to 9.
        QCOMPARE(module.all("module.DiceButton").first().attribute("nSides"), "10");
        QCOMPARE(module.all("module.DiceButton").first().attribute("plus"), "-1");
    }

    void carriesAnyName_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString name : {"2/7 Foot", "a;b,c", "'quoted'", "\\first", "a\\;b\\/c", "last\\",
                                   "<html><b>&amp;", "Кутузов 武田", "$x$ ${y}", "'"})
            QTest::newRow(qPrintable(name)) << name;
    }
    void carriesAnyName()
    {
        QFETCH(QString, name);
        Scenario scenario = emptyBoard(dawn, {2, 2}).scenario();
        scenario.units = {{.id = name, .side = name, .name = name, .type = "HI", .hex = Hex{1, 1}}};
        scenario.briefing.history = name;
        const Module module = moduleOf({**findGame(allGames(), dawn), scenario});
        const Piece piece = decode(module.all("widget.PieceSlot").first());
        const auto visible = [](QString text) { return text.remove(QChar(0x200b)); };
        QCOMPARE(visible(piece["piece"].first.value(3)), name);
        QCOMPARE(visible(propertyOf(piece, "Army")), name);
        QCOMPARE(propertyOf(piece, "Type"), "HI");
        QVERIFY(!module.members.value("chart-1.html").contains('$') &&
                !module.members.value("chart-1.html").contains("<b>"));
    }

    void putsStacksWhereVassalSnapsPieces()
    {
        // The first centre is at (117, 108), and columns are 103.92 apart, which VASSAL truncates.
        const Module module = moduleOf(boardWith(dawn, "side,type,hex|A,HI,0101|A,HI,0201|A,HI,0302"));
        const QList<QDomElement> stacks = module.all("module.map.SetupStack");
        QCOMPARE(QList({placeOf(stacks.at(0)), placeOf(stacks.at(1)), placeOf(stacks.at(2))}),
                 QList<QPoint>({{117, 108}, {220, 168}, {324, 228}}));
    }

    void numbersTheGridAsTheMapDoes()
    {
        for (int variant = 0; variant < 17; ++variant) {
            const MapSize size = variant == 16 ? MapSize{29, 1} : MapSize{4, 3};
            Scenario scenario = emptyBoard(dawn, size).scenario();
            scenario.map.grid = {Tops(variant % 2), Stagger(variant / 2 % 2)};
            scenario.map.numbering = {2 + variant % 5 / 4,
                                      variant % 3 == 1,
                                      Corner(variant / 4 % 4),
                                      {1 + variant % 2, variant % 3},
                                      size};
            HexRange{{1, 1}, {size.columns, size.rows}}.forEach(
                [&](Hex hex) { scenario.units.append({.side = "A", .type = "HI", .hex = hex}); });
            const Module module = moduleOf({**findGame(allGames(), dawn), scenario});
            const QList<QDomElement> stacks = module.all("module.map.SetupStack").first(scenario.units.size());
            for (const QDomElement &stack : stacks)
                QCOMPARE(labelAt(module, placeOf(stack)), stack.attribute("name"));
        }
    }

    void countsRangesInHexesWhateverTheNumbering()
    {
        for (const Slant slant : {Slant::None, Slant(1), Slant(2)}) {
            Scenario scenario = emptyBoard(dawn, {28, 2}).scenario();
            scenario.map.numbering.usesLetters = true;
            scenario.map.numbering.slant = slant;
            scenario.units = {{.side = "A", .type = "HI", .hex = Hex{28, 2}}};
            const Module module = moduleOf({**findGame(allGames(), dawn), scenario});
            // Of VASSAL's grids, only this one counts hexes. A zone asks it if it is told to.
            const QDomElement grid = module.all("module.map.boardPicker.board.HexGrid").value(0);
            QVERIFY(grid.parentNode().nodeName().endsWith("ZonedGrid"));
            QCOMPARE(grid.nextSiblingElement().attribute("useParentGrid"), "true");
            QCOMPARE(labelAt(module, placeOf(module.all("module.map.SetupStack").first())),
                     scenario.map.numbering.label({28, 2}));
        }
    }

    void turnsPiecesByKeysThatEveryKeyboardHas()
    {
        const Piece piece =
            decode(moduleOf(boardWith(dawn, "side,type,hex|A,HI,0101")).all("widget.PieceSlot").first());
        QCOMPARE(piece["rotate"].first.mid(1, 2),
                 QStringList({fill("%1,130", int('R')), fill("%1,130", int('L'))}));
    }

    void keepsIdsAndPicturesWhenOtherUnitsCome()
    {
        const auto slotsOf = [](const Module &module, const QString &name) {
            QStringList found;
            for (const QDomElement &slot : module.all("widget.PieceSlot")) {
                if (slot.attribute("entryName") == name)
                    found.append(slot.attribute("gpid") + decode(slot)["emb2"].first.join(';'));
            }
            return found;
        };
        const Module old = moduleOf(boardWith(dawn, "id,side,name,type,hex|K,A,Kept,HI,0505"));
        const Module now = moduleOf(boardWith(dawn, "id,side,name,type,hex|N,A,New,EL,0101|K,A,Kept,HI,0505"));
        QCOMPARE(slotsOf(old, "Kept").size(), 2);
        QCOMPARE(slotsOf(now, "Kept"), slotsOf(old, "Kept"));
        for (const QString &name : old.members.keys().filter("images/"))
            QCOMPARE(now.members.value(name), old.members.value(name));
    }

    void namesAChangedBoardAnew()
    {
        Board board = emptyBoard(dawn, {4, 4});
        const auto picture = [&] {
            return moduleOf(board).all("module.map.boardPicker.Board").first().attribute("image");
        };
        const QString before = picture();
        QCOMPARE(picture(), before);
        load(board, "hexes", "hex,terrain|0202,woods");
        QVERIFY(picture() != before);
    }

    void warnsOfPiecesTooSmallToRead()
    {
        QCOMPARE(vassalWarnings(emptyBoard(dawn, {100, 100})), QStringList());
        VERIFY_CONTAINS(vassalWarnings(emptyBoard(dawn, {300, 300})).join(' '), "too small to read");
    }
};

HEXMUSTER_TEST(TestVassal)
} // namespace hexmuster::test

#include "tst_vassal.moc"

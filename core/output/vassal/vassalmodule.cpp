#include "output/vassal/vassalmodule.h"

#include "base/colors.h"
#include "file/exportfile.h"
#include "output/documents/forcelist.h"
#include "output/exchange/zipmember.h"
#include "output/vassal/vassalcharts.h"
#include "output/vassal/vassalsetup.h"
#include "output/vassal/vassaltools.h"
#include "query/variants.h"

#include <QBuffer>
#include <QDateTime>
#include <QDir>
#include <QPainter>
#include <QTimeZone>
#include <list>

namespace hexmuster {

namespace {
/// The oldest VASSAL that opens the module without a warning.
const QString vassalVersion = "3.6.0";

/// An arrow on a disc.
QImage movedMark(int pieceSide)
{
    QImage picture(QSize(pieceSide, pieceSide) / 3, QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(picture.width() / 20.0, picture.width() / 20.0);
    painter.setPen(QPen(printInk, 1));
    painter.setBrush(QColor(0xf0, 0xc8, 0x3c));
    painter.drawEllipse(1, 1, 18, 18);
    painter.setBrush(printInk);
    painter.drawPolygon(QPolygon({{5, 9}, {10, 9}, {10, 6}, {15, 10}, {10, 14}, {10, 11}, {5, 11}}));
    return picture;
}

class VassalModule {
public:
    VassalModule(const Board &board, QIODevice &file)
        : mBoard(board), mImage(boardImageFor(board.map())), mArchive(file)
    {
        mSetUps.emplace_back(board, mArchive, mImage);
        for (const Variant &variant :
             board.scenario().shownVariant.isEmpty() ? board.scenario().variants : QList<Variant>())
            mSetUps.emplace_back(boardOf(board, variant), mArchive, mImage);
    }

    Status write(const Progress &progress)
    {
        for (qint64 index = 0; VassalSetUp & setUp : mSetUps) {
            setUp.draw(index == 0 ? nullptr : &base(), [&](qint64 done, qint64 total) {
                return !progress || progress(index * total + done, qint64(mSetUps.size()) * total);
            });
            if (index++ > 0)
                mArchive.addMember(setUpFile(setUp), [&](QIODevice &file) { file.write(savedGame(setUp)); });
        }
        mMovedPicture = mArchive.addPicture("moved", movedMark(pieceSideOn(mImage)));
        for (int index = 0; index < mCharts.size(); ++index)
            mArchive.addMember(chartFile(index), [&](QIODevice &file) { file.write(mCharts.at(index).html); });
        mArchive.addMember("buildFile.xml", [&](QIODevice &file) { writeBuildFile(file); });
        mArchive.addMember("moduledata", [&](QIODevice &file) { writeModuleData(file); });
        mArchive.close();
        return mArchive.status;
    }

private:
    static QString chartFile(int index) { return fill("chart-%1.html", index + 1); }
    const VassalSetUp &base() const { return mSetUps.front(); }
    QString setUpFile(const VassalSetUp &setUp) const
    {
        const QList<Variant> &variants = mBoard.scenario().variants;
        return fill("variant-%1.vsav",
                    1 + std::ranges::find(variants, setUp.board().scenario().shownVariant, &Variant::name) -
                        variants.begin());
    }
    QString version() const
    {
        return mBoard.scenario().briefing.revision.isEmpty() ? "1"
                                                             : vassalText(mBoard.scenario().briefing.revision);
    }

    QList<VassalWindow> windows() const
    {
        QList<VassalWindow> all{VassalWindow::Map, VassalWindow::Track};
        return std::ranges::any_of(mSetUps, &VassalSetUp::hasDrawPile) ? all << VassalWindow::Draw : all;
    }

    /// The command that chooses a set-up's board.
    static QString boardChoice(const VassalSetUp &setUp, VassalWindow window)
    {
        return joinFields(
            {windowName(window) + "BoardPicker", joinFields({setUp.boardName(window)}, u'/'), "0", "0"}, u'\t');
    }

    /// A game in which nothing has happened but the choice of boards, so that VASSAL goes on to set it up.
    QByteArray savedGame(const VassalSetUp &setUp) const
    {
        QStringList commands{"begin_save"};
        for (const VassalWindow window : windows())
            commands.append(boardChoice(setUp, window));
        commands.append("end_save");
        QBuffer bytes;
        QuaZip zip(&bytes);
        zip.open(QuaZip::mdCreate);
        addZipMember(zip, "savedGame", true,
                     [&](QIODevice &file) { file.write(joinFields(commands, QChar(27)).toUtf8()); });
        for (const QString name : {"savedata", "moduledata"})
            addZipMember(zip, name, true, [&](QIODevice &file) { writeModuleData(file); });
        zip.close();
        return bytes.data();
    }

    static QList<Xml::Attribute> mapAttributes(const QString &name, bool isMain)
    {
        const QString moved = "$pieceName$: $previousLocation$ → $location$ *";
        const QList<Xml::Attribute> all{{"mapName", name},
                                        {"allowMultiple", "false"},
                                        {"markMoved", isMain ? "Always" : "Never"},
                                        {"moveWithinFormat", moved},
                                        {"moveToFormat", moved},
                                        {"createFormat", "$pieceName$ → $location$ *"}};
        return all + (isMain ? QList<Xml::Attribute>{{"markUnmovedText", Tr::tr("Clear Moves")},
                                                     {"markUnmovedTooltip",
                                                      Tr::tr("Take off all moved markers and trails")}}
                             : QList<Xml::Attribute>{
                                   {"launch", "true"}, {"buttonName", name}, {"tooltip", name}, {"icon", ""}});
    }

    void addMaps(Xml &xml)
    {
        for (const VassalWindow window : windows()) {
            xml.add(modulePackage + "Map", mapAttributes(windowName(window), window == VassalWindow::Map), [&] {
                xml.add(modulePackage + "map.BoardPicker", {}, [&] {
                    xml.addText("setup", {}, boardChoice(base(), window));
                    for (const VassalSetUp &setUp : mSetUps)
                        setUp.addBoard(xml, window);
                });
                addMapHandlers(xml, window == VassalWindow::Map);
                if (window == VassalWindow::Map)
                    addMapTools(xml, mBoard.map());
                for (VassalSetUp &setUp : mSetUps)
                    setUp.addStacks(xml, window);
            });
        }
        QSize pile;
        for (const VassalSetUp &setUp : mSetUps)
            pile = pile.expandedTo(setUp.deadPileSize());
        xml.add(modulePackage + "Map", mapAttributes(deadPileName(), false), [&] {
            xml.add(modulePackage + "map.BoardPicker", {}, [&] {
                xml.add(modulePackage + "map.boardPicker.Board",
                        {{"name", deadPileName()},
                         {"reversible", "false"},
                         {"width", pile.width()},
                         {"height", pile.height()},
                         {"color", "51,45,39"}},
                        [&] {
                            addVassalZones(xml, {{deadPileName(), {QPoint(), pile}}});
                        });
            });
            addMapHandlers(xml, false);
        });
    }

    void addSetUps(Xml &xml) const
    {
        for (const VassalSetUp &setUp : mSetUps) {
            const bool isBase = &setUp == &base();
            xml.add(modulePackage + "PredefinedSetup", {{"name", vassalText(titleOf(setUp.board()))},
                                                        {"isMenu", "false"},
                                                        {"useFile", isBase ? "false" : "true"},
                                                        {"file", isBase ? QString() : setUpFile(setUp)}});
        }
    }

    void addPrototypes(Xml &xml) const
    {
        xml.add(modulePackage + "PrototypesContainer", {}, [&] {
            for (const PieceKind kind : {PieceKind::Unit, PieceKind::Marker, PieceKind::Drawn})
                xml.addText(modulePackage + "PrototypeDefinition", {{"name", prototypeName(kind)}},
                            prototypeOf(kind, mMovedPicture, pieceSideOn(mImage)));
        });
    }

    void addPalette(Xml &xml)
    {
        QHash<QString, Units> bySide;
        for (const Unit &unit : base().board().scenario().units)
            bySide[folded(unit.side)].append(&unit);
        const auto addList = [&](const QString &name, const std::function<void()> &pieces) {
            xml.add(widgetPackage + "ListWidget",
                    {{"entryName", vassalText(name)}, {"divider", 110}, {"width", 400}, {"height", 130}}, pieces);
        };
        xml.add(modulePackage + "PieceWindow",
                {{"name", Tr::tr("Counters")},
                 {"text", Tr::tr("Counters")},
                 {"hidden", "false"},
                 {"defaultWidth", 420}},
                [&] {
                    xml.add(widgetPackage + "TabWidget", {{"entryName", Tr::tr("Counters")}}, [&] {
                        addList(Tr::tr("Markers"), [&] {
                            for (const VassalPiece &piece : base().markers())
                                mArchive.addSlot(xml, piece, "markers");
                        });
                        for (const QString &side : sidesInPlay(base().board())) {
                            addList(side, [&] {
                                for (const Unit *unit : bySide.take(folded(side))) {
                                    VassalPiece fresh = base().pieceOf(*unit);
                                    fresh.isFlipped = false;
                                    fresh.turnedBy = 0;
                                    mArchive.addSlot(xml, fresh, "palette");
                                }
                            });
                        }
                    });
                });
    }

    void writeBuildFile(QIODevice &file)
    {

        Xml xml(file);
        xml.add(
            "VASSAL.build.GameModule",
            {{"name", vassalText(titleOf(mBoard))},
             {"version", version()},
             {"description", vassalText(mBoard.gameName())},
             {"nextPieceSlotId", VassalArchive::slotsEnd},
             {"VassalVersion", vassalVersion}},
            [&] {
                xml.add(modulePackage + "BasicCommandEncoder");
                xml.add(modulePackage + "GlobalOptions", {{"autoReport", "Always"},
                                                          {"playerIdFormat", "$PlayerName$"},
                                                          {"chatterHTMLSupport", "Never"}});
                xml.add(modulePackage + "PlayerRoster",
                        {{"buttonText", Tr::tr("Side")}, {"buttonToolTip", Tr::tr("Change sides")}}, [&] {
                            for (const QString &side : sidesInPlay(mBoard))
                                xml.addText("entry", {}, vassalText(side));
                        });
                if (mSetUps.size() > 1)
                    addSetUps(xml);
                addPrototypes(xml);
                addMaps(xml);
                addPalette(xml);
                xml.add(modulePackage + "ChartWindow",
                        {{"name", Tr::tr("Charts")}, {"text", Tr::tr("Charts")}, {"tooltip", Tr::tr("Charts")}},
                        [&] {
                            xml.add(widgetPackage + "TabWidget", {{"entryName", Tr::tr("Charts")}}, [&] {
                                for (int index = 0; index < mCharts.size(); ++index)
                                    xml.add(widgetPackage + "HtmlChart",
                                            {{"chartName", vassalText(mCharts.at(index).title)},
                                             {"fileName", chartFile(index)}});
                            });
                        });
                addTableTools(xml, mBoard, std::ranges::max_element(mSetUps, {}, &VassalSetUp::turns)->turns());
            });
    }

    void writeModuleData(QIODevice &file) const
    {
        Xml xml(file);
        xml.add("data", {{"version", 1}}, [&] {
            xml.addText("version", {}, version());
            xml.addText("VassalVersion", {}, vassalVersion);
            xml.addText("dateSaved", {}, asText(QDate::currentDate().startOfDay().toMSecsSinceEpoch()));
            xml.addText("description", {}, vassalText(mBoard.gameName()));
            xml.addText("name", {}, vassalText(titleOf(mBoard)));
        });
    }

    const Board &mBoard;
    BoardImage mImage;
    VassalArchive mArchive;
    std::list<VassalSetUp> mSetUps; ///< The base first.
    QList<VassalChart> mCharts = vassalCharts(mBoard);
    QString mMovedPicture;
};
} // namespace

Result<QStringList> writeVassalModule(const Board &board, const QString &path, const Progress &progress)
{
    if (!sameName(QFileInfo(path).suffix(), "vmod"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "vmod")};
    const Status written =
        writeExport(path, [&](QIODevice &file) { return VassalModule(board, file).write(progress); });
    return written ? Result<QStringList>(QStringList{path}) : written.error();
}

QStringList vassalWarnings(const Board &board)
{
    // A counter's smallest text is an eighth of its side, and needs seven pixels.
    constexpr int leastSide = 56;
    QStringList warnings = proofread(vassalBoardPage(board));
    if (const int side = pieceSideOn(boardImageFor(board.map())); side < leastSide)
        warnings.prepend(fill(Tr::tr("VASSAL takes this map only with counters of %1 pixels, which is too small "
                                     "to read; they need %2. Make the map smaller."),
                              side, leastSide));
    return warnings;
}

} // namespace hexmuster

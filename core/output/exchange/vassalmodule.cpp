#include "output/exchange/vassalmodule.h"

#include "file/exportfile.h"
#include "output/exchange/vassalcharts.h"
#include "output/exchange/vassalgrid.h"
#include "output/exchange/vassalpiece.h"
#include "output/exchange/zipmember.h"
#include "output/forcelist.h"
#include "output/mappages.h"
#include "output/pngwriter.h"
#include "paint/colors.h"
#include "paint/legend.h"
#include "paint/mappainter.h"
#include "query/balance.h"
#include "query/templates.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QPainter>
#include <QTimeZone>
#include <QtEndian>
#include <quazip/quazipfile.h>

namespace hexmuster {
namespace {
const QString modulePackage = "VASSAL.build.module.";
const QString widgetPackage = "VASSAL.build.widget.";
/// The oldest VASSAL that opens the module without a warning.
const QString vassalVersion = "3.6.0";
constexpr int turnBoxesAcross = 6;

BoardImage boardImageFor(const Map &map)
{
    // VASSAL fails to load much larger boards.
    constexpr double mostPixels = 150e6;
    constexpr double longestSide = 30'000;
    const QSizeF hexes = map.grid.bounds(map.size()).size() + QSizeF(2, 2) * mapFrameWidth;
    const int pixels = int(std::min({120.0, std::sqrt(mostPixels / (hexes.width() * hexes.height())),
                                     longestSide / qMax(hexes.width(), hexes.height())}));
    return {pixels, (hexes * pixels).toSize()};
}

int pieceSideOn(const BoardImage &image)
{
    return qRound(image.hexPixels * 0.35) * 2;
}

Pages boardPage(const Board &board)
{
    return *mapPage(board, {Length::inches(1), false, true});
}

QByteArray digestOf(const QByteArray &bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// The numbers by which VASSAL finds a saved game's pieces in a newer module. Each follows from what the piece is,
/// so it outlasts other units' coming and going.
class SlotIds {
public:
    /// VASSAL takes an int, and numbers the slots that a player adds from here on.
    static constexpr int end = 2'000'000'000;

    int take(const QString &identity)
    {
        // Units may share an id.
        const QString unique = identity + '\n' + asText(++mUses[identity]);
        int id = 1 + int(qFromBigEndian<quint64>(digestOf(unique.toUtf8()).constData()) % (end - 1));
        while (mTaken.contains(id))
            id = id % (end - 1) + 1;
        return *mTaken.insert(id);
    }

private:
    QHash<QString, int> mUses;
    QSet<int> mTaken;
};

class VassalModule {
public:
    VassalModule(const Board &board, QIODevice &file, Progress progress)
        : mBoard(board), mImage(boardImageFor(board.map())), mCounters(board), mZip(&file),
          mProgress(std::move(progress))
    {
        mZip.setAutoClose(false);
        mZip.open(QuaZip::mdCreate);
    }

    Status write()
    {
        QBuffer map;
        map.open(QIODevice::WriteOnly);
        const auto firstHalf = [&](qint64 done, qint64 total) { return !mProgress || mProgress(done, 2 * total); };
        mStatus = writePng(boardPage(mBoard), 0, mImage.hexPixels, map, firstHalf);
        mMapPicture = addPicture("map", map.data());
        mTrackPicture = addPicture("turns", turnTrack());
        drawPieces();
        for (int index = 0; index < mCharts.size(); ++index)
            addMember(chartFile(index), true, [&](QIODevice &file) { file.write(mCharts.at(index).html); });
        addMember("buildFile.xml", true, [&](QIODevice &file) { writeBuildFile(file); });
        addMember("moduledata", true, [&](QIODevice &file) { writeModuleData(file); });
        mZip.close();
        return mStatus;
    }

private:
    static QString chartFile(int index) { return fill("chart-%1.html", index + 1); }
    int pieceSide() const { return pieceSideOn(mImage); }
    QString version() const
    {
        return mBoard.scenario().briefing.revision.isEmpty() ? "1"
                                                             : vassalText(mBoard.scenario().briefing.revision);
    }

    /// A failed write is not reported here: the file remembers it, and refuses to commit.
    void addMember(const QString &name, bool compresses, const std::function<void(QIODevice &)> &write)
    {
        if (mStatus)
            addZipMember(mZip, name, compresses, write);
    }

    /// Returns its name, which follows from its content: VASSAL caches a picture by name and date.
    QString addPicture(const QString &kind, const QByteArray &png)
    {
        QString name = fill("%1-%2.png", kind, QString::fromLatin1(digestOf(png).toHex().left(16)));
        if (!mPictures.contains(name))
            addMember("images/" + *mPictures.insert(name), false, [&](QIODevice &file) { file.write(png); });
        return name;
    }

    QString addPicture(const QString &kind, const QImage &picture)
    {
        QBuffer png;
        picture.save(&png, "png");
        return addPicture(kind, png.data());
    }

    int turns() const { return qMax(turnsOnTrack(mBoard), mBoard.scenario().briefing.turns > 0 ? 1 : 12); }
    QRect turnBox(int turn) const
    {
        const QSize step = QSize(pieceSide(), pieceSide()) * 2.4;
        return QRect({(turn - 1) % turnBoxesAcross * step.width(), (turn - 1) / turnBoxesAcross * step.height()},
                     step)
            .adjusted(4, 4, -4, -4);
    }
    /// The reinforcements wait at the right of a box, and the turn marker stands at its left.
    QPoint placeInBox(int turn, double across) const
    {
        const QRect box = turnBox(qBound(1, turn, turns()));
        return box.topLeft() + QPoint(qRound(box.width() * across), qRound(box.height() * 0.62));
    }

    QImage turnTrack()
    {
        QImage track(turnBox(qMin(turns(), turnBoxesAcross)).right() + 5, turnBox(turns()).bottom() + 5,
                     QImage::Format_RGB32);
        track.fill(QColor(0x33, 0x2d, 0x27));
        QPainter painter(&track);
        for (int turn = 1; turn <= turns(); ++turn)
            paintTurnBox(painter, turnBox(turn), mBoard, mCounters, turn, {});
        return track;
    }

    VassalPiece drawPiece(const Counter &counter, const QString &name)
    {
        VassalPiece piece{name, addPicture("piece", mCounters.picture(counter, Face::Front, pieceSide()))};
        QImage back = mCounters.picture(counter, counter.hasBack() ? Face::Back : Face::Front, pieceSide());
        // A counter with one side flips to a pale copy, which players can use to mark it as spent.
        if (!counter.hasBack())
            QPainter(&back).fillRect(back.rect(), withAlpha(paperWhite, 150));
        piece.backImage = addPicture("piece", back);
        return piece;
    }

    void drawPieces()
    {
        const Ruleset &rules = mBoard.rules();
        const QList<Unit> &units = mBoard.scenario().units;
        const int usualFacings = rules.allowsFacing(Direction(12), mBoard.map().grid) ? 6 : 12;
        for (const Unit &unit : units) {
            if (mStatus && mProgress && !mProgress(units.size() + mUnitPieces.size(), 2 * units.size()))
                mStatus = cancelled();
            if (!mStatus)
                return;
            const Counter counter = counterFor(mBoard, unit);
            const int degrees = placeAlone(mBoard, unit, {}).degrees;
            VassalPiece piece = drawPiece(counter, expand("{name}", mBoard, &unit));
            piece.isFlipped = faceUp(mBoard, counter) == Face::Back;
            piece.facings = degrees % 60 == 0 ? usualFacings : 12;
            piece.turnedBy = degrees * piece.facings / 360;
            piece.properties = {
                {"Id", unit.id}, {"Army", unit.side}, {"Formation", unit.formation}, {"Type", unit.type}};
            for (const Column &column : rules.valueColumns())
                piece.properties.insert(column.key, rules.value(unit, column.key).text());
            mUnitPieces.insert(&unit, piece);
        }
        for (const CounterTemplate *marker : markerTemplates(mBoard)) {
            VassalPiece piece = drawPiece({nullptr, marker}, localized(marker->name));
            piece.properties = {{"Id", marker->target}};
            mMarkerPieces.insert(marker->target, piece);
        }
    }

    /// `place` tells the slots of one piece apart.
    void addSlot(Xml &xml, const VassalPiece &piece, const QString &place)
    {
        const int id = mSlotIds.take(place + '\n' + piece.properties.value("Id"));
        xml.addText(
            widgetPackage + "PieceSlot",
            {{"entryName", vassalText(piece.name)}, {"gpid", id}, {"width", pieceSide()}, {"height", pieceSide()}},
            piece.encode(id));
    }

    /// From the bottom up. A status that no side of the counter shows gets the game's marker for it.
    void addStack(Xml &xml, const QString &name, const QString &board, QPoint at, Units units,
                  const QString &marker = {})
    {
        std::ranges::stable_partition(units, [&](const Unit *unit) { return !mBoard.rules().isLeader(*unit); });
        xml.add(
            modulePackage + "map.SetupStack",
            {{"name", name}, {"owningBoard", board}, {"useGridLocation", "false"}, {"x", at.x()}, {"y", at.y()}},
            [&] {
                for (const Unit *unit : std::as_const(units)) {
                    addSlot(xml, mUnitPieces.value(unit), "set-up");
                    if (const QString status = mBoard.rules().status(*unit).id; mMarkerPieces.contains(status))
                        addSlot(xml, mMarkerPieces.value(status), "on " + unit->id);
                }
                if (mMarkerPieces.contains(marker))
                    addSlot(xml, mMarkerPieces.value(marker), "track");
            });
    }

    void addMap(Xml &xml, const QString &name, const QString &image, const QList<Xml::Attribute> &more,
                const std::function<void()> &grid, const std::function<void()> &stacks)
    {
        xml.add(modulePackage + "Map",
                QList<Xml::Attribute>{{"mapName", name},
                                      {"allowMultiple", "false"},
                                      {"markMoved", "Never"},
                                      {"moveToFormat", "$pieceName$: $previousLocation$ → $location$ *"},
                                      {"createFormat", "$pieceName$ → $location$ *"}} +
                    more,
                [&] {
                    xml.add(modulePackage + "map.BoardPicker", {}, [&] {
                        xml.add(modulePackage + "map.boardPicker.Board",
                                {{"name", name}, {"image", image}, {"reversible", "false"}}, grid);
                    });
                    // Without these nothing can be dragged.
                    xml.add(modulePackage + "map.StackMetrics",
                            grid ? QList<Xml::Attribute>{{"unexSepX", 6}, {"unexSepY", 8}}
                                 : QList<Xml::Attribute>());
                    for (const QString part : {"ForwardToKeyBuffer", "Scroller", "ForwardToChatter",
                                               "MenuDisplayer", "MapCenterer", "StackExpander", "PieceMover",
                                               "KeyBufferer", "Zoomer", "CounterDetailViewer", "ImageSaver"})
                        xml.add(modulePackage + "map." + part);
                    stacks();
                });
    }

    void addMaps(Xml &xml)
    {
        const Map &map = mBoard.map();
        const QString main = Tr::tr("Map");
        addMap(
            xml, main, mMapPicture, {}, [&] { addVassalGrid(xml, map, mImage); },
            [&] {
                QList<Hex> hexes = mBoard.occupiedHexes();
                std::ranges::sort(hexes);
                for (const Hex hex : std::as_const(hexes)) {
                    if (map.size().contains(hex) && !mBoard.stackAt(hex).isEmpty())
                        addStack(xml, mBoard.label(hex), main, mImage.centreOf(map, hex), mBoard.stackAt(hex));
                }
            });
        const QString track = Tr::tr("Turn track");
        addMap(xml, track, mTrackPicture, {{"launch", "true"}, {"buttonName", track}, {"icon", ""}}, {}, [&] {
            if (mMarkerPieces.contains("turn"))
                addStack(xml, track, track, placeInBox(1, 0.26), {}, "turn");
            for (const auto &[turn, units] : arrivals(mBoard).toStdMap()) {
                for (const Unit *unit : units)
                    mUnitPieces[unit].properties.insert("Entry", unit->hex ? mBoard.label(*unit->hex) : QString());
                addStack(xml, fill(Tr::tr("Turn %1"), turn), track, placeInBox(turn, 0.72), units);
            }
        });
    }

    void addPalette(Xml &xml)
    {
        QHash<QString, Units> bySide;
        for (const Unit &unit : mBoard.scenario().units)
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
                            for (const VassalPiece &piece : std::as_const(mMarkerPieces))
                                addSlot(xml, piece, "markers");
                        });
                        for (const QString &side : sidesInPlay(mBoard)) {
                            addList(side, [&] {
                                for (const Unit *unit : bySide.take(folded(side))) {
                                    VassalPiece fresh = mUnitPieces.value(unit);
                                    fresh.isFlipped = false;
                                    fresh.turnedBy = 0;
                                    addSlot(xml, fresh, "palette");
                                }
                            });
                        }
                    });
                });
    }

    void addDice(Xml &xml) const
    {
        QStringList names;
        for (const Aid &aid : mBoard.rules().aids()) {
            const auto roll = std::ranges::find(aid.inputs, InputKind::Roll, &AidInput::kind);
            if (roll == aid.inputs.end())
                continue;
            const Range faces = facesOf(*roll);
            const int sides = qMax(1, faces.highest - faces.lowest + 1);
            const QString name = fill("%1d%2", roll->dice, sides) +
                                 (faces.lowest == 1 ? QString() : fill(" (%1-%2)", faces.lowest, faces.highest));
            if (!names.contains(name))
                xml.add(modulePackage + "DiceButton", {{"name", name},
                                                       {"text", name},
                                                       {"tooltip", Tr::tr("Roll")},
                                                       {"nDice", roll->dice},
                                                       {"nSides", sides},
                                                       {"plus", faces.lowest - 1},
                                                       {"reportTotal", "true"},
                                                       {"prompt", "false"}});
            names.append(name);
        }
    }

    void writeBuildFile(QIODevice &file)
    {

        Xml xml(file);
        xml.add("VASSAL.build.GameModule",
                {{"name", vassalText(titleOf(mBoard))},
                 {"version", version()},
                 {"description", vassalText(mBoard.gameName())},
                 {"nextPieceSlotId", SlotIds::end},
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
                    addMaps(xml);
                    addPalette(xml);
                    xml.add(
                        modulePackage + "ChartWindow",
                        {{"name", Tr::tr("Charts")}, {"text", Tr::tr("Charts")}, {"tooltip", Tr::tr("Charts")}},
                        [&] {
                            xml.add(widgetPackage + "TabWidget", {{"entryName", Tr::tr("Charts")}}, [&] {
                                for (int index = 0; index < mCharts.size(); ++index)
                                    xml.add(widgetPackage + "HtmlChart",
                                            {{"chartName", vassalText(mCharts.at(index).title)},
                                             {"fileName", chartFile(index)}});
                            });
                        });
                    addDice(xml);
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
    CounterPainter mCounters;
    QuaZip mZip;
    Progress mProgress;
    Status mStatus = Done{};
    QList<VassalChart> mCharts = vassalCharts(mBoard);
    QHash<const Unit *, VassalPiece> mUnitPieces;
    QMap<QString, VassalPiece> mMarkerPieces;
    QSet<QString> mPictures;
    QString mMapPicture;
    QString mTrackPicture;
    SlotIds mSlotIds;
};
} // namespace

Result<QStringList> writeVassalModule(const Board &board, const QString &path, const Progress &progress)
{
    if (!sameName(QFileInfo(path).suffix(), "vmod"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "vmod")};
    const Status written =
        writeExport(path, [&](QIODevice &file) { return VassalModule(board, file, progress).write(); });
    return written ? Result<QStringList>(QStringList{path}) : written.error();
}

QStringList vassalWarnings(const Board &board)
{
    // A counter's smallest text is an eighth of its side, and needs seven pixels.
    constexpr int leastSide = 56;
    QStringList warnings = proofread(boardPage(board));
    if (const int side = pieceSideOn(boardImageFor(board.map())); side < leastSide)
        warnings.prepend(fill(Tr::tr("VASSAL takes this map only with counters of %1 pixels, which is too small "
                                     "to read; they need %2. Make the map smaller."),
                              side, leastSide));
    return warnings;
}
} // namespace hexmuster

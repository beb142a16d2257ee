#include "output/vassal/vassalsetup.h"

#include "base/colors.h"
#include "output/documents/forcelist.h"
#include "output/maps/mappages.h"
#include "output/pages/pngwriter.h"
#include "output/vassal/vassalcharts.h"
#include "paint/counters/playingcard.h"
#include "paint/map/legend.h"
#include "paint/map/mappainter.h"
#include "query/ruletext.h"

#include <QBuffer>
#include <QPainter>

namespace hexmuster {

namespace {
constexpr int turnBoxesAcross = 6;
constexpr int deadAcross = 10;
/// For each side. Further counters are stacked on the first.
constexpr int mostDeadRows = 10;
const QString tableColor = "51,45,39";

bool looksAlike(const Board &one, const Board &other)
{
    const auto shown = [](const Board &board) {
        QList<std::pair<QString, QList<Hex>>> entries;
        for (const Entries all(board); const EntryArea &area : all.areas())
            entries.append({area.side, area.hexes});
        const Scenario &scenario = board.scenario();
        return std::tuple(entries, scenario.objectives, scenario.zones, scenario.victory, scenario.sides,
                          scenario.rules);
    };
    return shown(one) == shown(other);
}

/// As HTML, with a line for each.
QString valuesOn(const Ruleset &rules, const Unit &unit, Face face)
{
    QStringList values;
    for (const Column &column : rules.valueColumns()) {
        const auto back = std::ranges::find(rules.valueColumns(), column.key, &Column::frontKey);
        const Cell cell =
            rules.value(unit, face == Face::Back && back != rules.valueColumns().end() ? back->key : column.key);
        if (column.frontKey.isEmpty() && !cell.isEmpty())
            values.append(column.title + ' ' + cell.text());
    }
    return chartText(values.join('\n'));
}
} // namespace

QString windowName(VassalWindow window)
{
    return QStringList{Tr::tr("Map"), Tr::tr("Turn track"), Tr::tr("Draw pile")}.at(int(window));
}

Pages vassalBoardPage(const Board &board)
{
    return *mapPage(board, {Length::inches(1), false, true});
}

VassalSetUp::VassalSetUp(Board board, VassalArchive &archive, const BoardImage &image)
    : mBoard(std::move(board)), mArchive(archive), mImage(image), mCounters(mBoard)
{
}

void VassalSetUp::draw(const VassalSetUp *base, const Progress &progress)
{
    mIsVariant = base != nullptr;
    if (base && looksAlike(base->mBoard, mBoard)) {
        mMapPicture = base->mMapPicture;
    } else if (mArchive.status) {
        QBuffer map;
        map.open(QIODevice::WriteOnly);
        mArchive.status = writePng(vassalBoardPage(mBoard), 0, mImage.hexPixels, map,
                                   [&](qint64 done, qint64 total) { return progress(done, 2 * total); });
        mMapPicture = mArchive.addPicture("map", map.data());
    }
    mTrackPicture = mArchive.addPicture("turns", turnTrack());
    drawUnits(progress);
    drawMarkers();
    drawChitsAndCards();
}

int VassalSetUp::turns() const
{
    return qMax(turnsOnTrack(mBoard), mBoard.scenario().briefing.turns > 0 ? 1 : 12);
}
QRect VassalSetUp::turnBox(int turn) const
{
    const QSize step = QSize(pieceSide(), pieceSide()) * 2.4;
    return QRect({(turn - 1) % turnBoxesAcross * step.width(), (turn - 1) / turnBoxesAcross * step.height()}, step)
        .adjusted(4, 4, -4, -4);
}
/// The reinforcements wait at the right of a box, and the turn marker stands at its left.
QPoint VassalSetUp::placeInBox(int turn, double across) const
{
    const QRect box = turnBox(qBound(1, turn, turns()));
    return box.topLeft() + QPoint(qRound(box.width() * across), qRound(box.height() * 0.62));
}

QImage VassalSetUp::turnTrack()
{
    // VASSAL opens the window too low by its toolbar, so there is room to spare at the bottom.
    QImage track(turnBox(qMin(turns(), turnBoxesAcross)).right() + 5, turnBox(turns()).bottom() + 65,
                 QImage::Format_RGB32);
    track.fill(QColor(0x33, 0x2d, 0x27));
    QPainter painter(&track);
    for (int turn = 1; turn <= turns(); ++turn)
        paintTurnBox(painter, turnBox(turn), mBoard, mCounters, turn, {});
    return track;
}

VassalPiece VassalSetUp::drawPiece(const Counter &counter, const QString &name)
{
    VassalPiece piece{name, mArchive.addPicture("piece", mCounters.picture(counter, Face::Front, pieceSide()))};
    QImage back = mCounters.picture(counter, counter.hasBack() ? Face::Back : Face::Front, pieceSide());
    // A counter with one side flips to a pale copy, which players can use to mark it as spent.
    if (!counter.hasBack())
        QPainter(&back).fillRect(back.rect(), withAlpha(paperWhite, 150));
    piece.backImage = mArchive.addPicture("piece", back);
    piece.size = {pieceSide(), pieceSide()};
    return piece;
}

QSize VassalSetUp::deadPileSize() const
{
    return QSize(deadAcross, mDeadRows) * (pieceSide() + 16);
}

void VassalSetUp::drawUnits(const Progress &progress)
{
    const Ruleset &rules = mBoard.rules();
    const QList<Unit> &units = mBoard.scenario().units;
    const int usualFacings = rules.allowsFacing(Direction(12), mBoard.map().grid) ? 6 : 12;
    const auto flipped = std::ranges::find_if(rules.statuses(), &UnitStatus::flipped);
    QHash<QString, Units> bySide;
    for (const Unit &unit : units)
        bySide[folded(unit.side)].append(&unit);
    int deadRow = 0;
    for (const QString &side : sidesInPlay(mBoard)) {
        const Units members = bySide.take(folded(side));
        for (int place = 0; const Unit *unit : members) {
            if (mArchive.status && !progress(units.size() + mUnits.size(), 2 * units.size()))
                mArchive.status = cancelled();
            if (!mArchive.status)
                return;
            const Counter counter = counterFor(mBoard, *unit);
            const int degrees = placeAlone(mBoard, *unit, {}).degrees;
            VassalPiece piece = drawPiece(counter, expand("{name}", mBoard, unit));
            piece.backName =
                counter.hasBack() && flipped != rules.statuses().end() ? flipped->label : Tr::tr("spent");
            piece.isFlipped = faceShown(mBoard, counter) == Face::Back;
            piece.facings = degrees % 60 == 0 ? usualFacings : 12;
            piece.turnedBy = degrees * piece.facings / 360;
            for (const Column &column : rules.valueColumns())
                piece.properties.insert(column.key, rules.value(*unit, column.key).text());
            const QPoint cell(place % deadAcross,
                              (deadRow + place / deadAcross % mostDeadRows) % (2 * mostDeadRows));
            const QPoint grave = (2 * cell + QPoint(1, 1)) * (pieceSide() + 16) / 2;
            piece.properties.insert(
                {{"Id", unit->id},
                 {"Army", unit->side},
                 {"Formation", unit->formation},
                 {"Type", unit->type},
                 {"Values", valuesOn(rules, *unit, Face::Front)},
                 {"BackValues", valuesOn(rules, *unit, counter.hasBack() ? Face::Back : Face::Front)},
                 {"DeadX", asText(grave.x())},
                 {"DeadY", asText(grave.y())}});
            if (mBoard.turnOf(*unit))
                piece.properties.insert("Entry", placeText(mBoard, *unit));
            mUnits.insert(unit, piece);
            mDeadRows = qMax(mDeadRows, cell.y() + 1);
            ++place;
        }
        deadRow += qMin(mostDeadRows, int(members.size() + deadAcross - 1) / deadAcross);
    }
}

void VassalSetUp::drawMarkers()
{
    for (const MarkerDesign &marker : markerTemplates(mBoard)) {
        VassalPiece piece = drawPiece(counterFor(marker), localized(marker->name));
        piece.kind = PieceKind::Marker;
        piece.backName = Tr::tr("Back", "of a counter");
        piece.properties = {{"Id", marker->target}};
        mMarkers.insert(marker->target, piece);
    }
    // They are swapped in, as on the table.
    for (const Counter &counter :
         mBoard.rules().statuses().last().stepsLost > 1 ? allCounters(mBoard) : QList<Counter>()) {
        if (!counter.isLaterStep())
            continue;
        VassalPiece piece = drawPiece(
            counter, fill(Tr::tr("%1: %2"), describe(*counter.unit), mBoard.rules().status(*counter.unit).label));
        piece.kind = PieceKind::Marker;
        piece.backName = Tr::tr("spent");
        piece.properties = {{"Id", idOf(counter)}};
        mMarkers.insert(idOf(counter), piece);
    }
}

void VassalSetUp::drawChitsAndCards()
{
    Typesetter &type = mCounters.typesetter();
    const auto add = [&](const QString &id, const QString &name, const QImage &front, int count) {
        const VassalPiece piece{.name = name,
                                .frontImage = mArchive.addPicture("piece", front),
                                .backImage = mArchive.addPicture("piece", pictureOfBack(front.size(), type)),
                                .properties = {{"Id", id}},
                                .kind = PieceKind::Drawn,
                                .size = front.size()};
        mDrawn.append(QList<VassalPiece>(count, piece));
    };
    // The cup is there even if the scenario prints no chits.
    Board withChits = mBoard;
    CounterSet set = mBoard.scenario().counters;
    set.hasFormationMarkers = true;
    withChits.apply({setValue(&Scenario::counters, set)});
    QSet<QString> chits;
    for (const MadeMarker &marker : mBoard.rules().formationMarkers(mBoard)) {
        if (marker.isDrawnBlind)
            chits.insert(marker.id);
    }
    for (const MarkerDesign &marker : markerTemplates(withChits)) {
        if (chits.contains(marker->target))
            add(marker->target, marker->name, mCounters.picture(counterFor(marker), Face::Front, pieceSide()),
                markerCount(mBoard, *marker));
    }
    for (const PlayingCard &card : mBoard.rules().deck()) {
        add("card/" + card.name, card.name, pictureOfCard(card, type), 1);
        mDrawsCards = true;
    }
}

void VassalSetUp::addBoard(Xml &xml, VassalWindow window) const
{
    QList<Xml::Attribute> about{{"name", boardName(window)}, {"reversible", "false"}};
    const QSize table =
        mDrawsCards ? QSize(4 * (playingCardSize.width() + 30), playingCardSize.height() + 40) : QSize(640, 280);
    if (window == VassalWindow::Draw)
        about += {{"width", table.width()}, {"height", table.height()}, {"color", tableColor}};
    else
        about.append({"image", window == VassalWindow::Map ? mMapPicture : mTrackPicture});
    xml.add(modulePackage + "map.boardPicker.Board", about, [&] {
        if (window == VassalWindow::Map)
            addVassalGrid(xml, mBoard.map(), mImage);
        if (window == VassalWindow::Draw)
            addVassalZones(xml, {{windowName(window), {QPoint(), table}}});
        if (window != VassalWindow::Track)
            return;
        QList<std::pair<QString, QRect>> boxes;
        for (int turn = 1; turn <= turns(); ++turn)
            boxes.append({turnText(mBoard.clock(), turn), turnBox(turn).adjusted(-4, -4, 5, 65)});
        // A later row lies over the end of the one before.
        std::ranges::reverse(boxes);
        addVassalZones(xml, boxes);
    });
}

/// From the bottom up. A status that no side of the counter shows gets the game's marker for it.
void VassalSetUp::addStack(Xml &xml, const QString &name, VassalWindow window, QPoint at, Units units,
                           const QString &marker)
{
    std::ranges::stable_partition(units, [&](const Unit *unit) { return !mBoard.rules().isLeader(*unit); });
    xml.add(modulePackage + "map.SetupStack",
            {{"name", name},
             {"owningBoard", boardName(window)},
             {"useGridLocation", "false"},
             {"x", at.x()},
             {"y", at.y()}},
            [&] {
                for (const Unit *unit : std::as_const(units)) {
                    mArchive.addSlot(xml, mUnits.value(unit), "set-up" + suffix());
                    if (const QString status = mBoard.rules().status(*unit).id; mMarkers.contains(status))
                        mArchive.addSlot(xml, mMarkers.value(status), "on " + unit->id + suffix());
                }
                if (mMarkers.contains(marker))
                    mArchive.addSlot(xml, mMarkers.value(marker), "track" + suffix());
            });
}

void VassalSetUp::addPiles(Xml &xml)
{
    const QSize size = mDrawn.first().size;
    const QString blind = (mDrawsCards ? Tr::tr("Deck") : Tr::tr("Cup")) + suffix();
    const auto pile = [&](const QString &name, int place) {
        return QList<Xml::Attribute>{{"name", name},
                                     {"owningBoard", boardName(VassalWindow::Draw)},
                                     {"x", (size.width() + 30) * (2 * place + 1) / 2},
                                     {"y", size.height() / 2 + 20},
                                     {"width", size.width()},
                                     {"height", size.height()},
                                     {"draw", "true"},
                                     {"maxStack", 4},
                                     {"color", "224,176,74"}};
    };
    xml.add(modulePackage + "map.DrawPile",
            pile(blind, 0) + QList<Xml::Attribute>{{"faceDown", "Always"},
                                                   {"shuffle", "Always"},
                                                   {"drawFaceUp", "true"},
                                                   {"allowSelect", mDrawsCards ? "false" : "true"}},
            [&] {
                for (const VassalPiece &piece : std::as_const(mDrawn))
                    mArchive.addSlot(xml, piece, "pile" + suffix());
            });
    const QString command = mDrawsCards ? Tr::tr("Shuffle All into the Deck") : Tr::tr("Put All Back in the Cup");
    xml.add(modulePackage + "map.DrawPile",
            pile(Tr::tr("Played") + suffix(), 1) + QList<Xml::Attribute>{{"faceDown", "Never"},
                                                                         {"shuffle", "Never"},
                                                                         {"allowSelect", "true"},
                                                                         {"reshufflable", "true"},
                                                                         {"reshuffleTarget", blind},
                                                                         {"reshuffleCommand", command},
                                                                         {"reshuffleMessage", command + " *"}});
}

void VassalSetUp::addStacks(Xml &xml, VassalWindow window)
{
    if (window == VassalWindow::Map) {
        QList<Hex> hexes = mBoard.occupiedHexes();
        std::ranges::sort(hexes);
        for (const Hex hex : std::as_const(hexes)) {
            if (mBoard.map().size().contains(hex) && !mBoard.stackAt(hex).isEmpty())
                addStack(xml, mBoard.label(hex), window, mImage.centreOf(mBoard.map(), hex), mBoard.stackAt(hex));
        }
    } else if (window == VassalWindow::Track) {
        if (mMarkers.contains("turn"))
            addStack(xml, windowName(window), window, placeInBox(1, 0.26), {}, "turn");
        for (const auto &[turn, units] : arrivals(mBoard).toStdMap())
            addStack(xml, fill(Tr::tr("Turn %1"), turn), window, placeInBox(turn, 0.72), units);
    } else if (hasDrawPile()) {
        addPiles(xml);
    }
}

} // namespace hexmuster

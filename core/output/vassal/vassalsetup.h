#pragma once

#include "output/pages/pages.h"
#include "output/vassal/vassalarchive.h"
#include "output/vassal/vassalgrid.h"
#include "paint/counters/counterpainter.h"

namespace hexmuster {

/// The windows that hold pieces at the start.
enum class VassalWindow { Map, Track, Draw };
QString windowName(VassalWindow window);

/// What one scenario or variant puts on the table. It has a board of its own in each window, and VASSAL sets up
/// only the stacks of the boards that are chosen.
class VassalSetUp {
public:
    VassalSetUp(Board board, VassalArchive &archive, const BoardImage &image);

    const Board &board() const { return mBoard; }
    /// Takes the map's picture from `base`, if that is given and its map looks the same.
    void draw(const VassalSetUp *base, const Progress &progress);
    bool hasDrawPile() const { return !mDrawn.isEmpty(); }
    int turns() const;
    QSize deadPileSize() const;
    const QMap<QString, VassalPiece> &markers() const { return mMarkers; }
    VassalPiece pieceOf(const Unit &unit) const { return mUnits.value(&unit); }

    QString boardName(VassalWindow window) const { return windowName(window) + suffix(); }
    void addBoard(Xml &xml, VassalWindow window) const;
    void addStacks(Xml &xml, VassalWindow window);

private:
    /// Empty for the base scenario, and for a variant that is exported alone.
    QString suffix() const { return mIsVariant ? ": " + vassalText(mBoard.scenario().shownVariant) : QString(); }
    int pieceSide() const { return pieceSideOn(mImage); }
    QRect turnBox(int turn) const;
    QPoint placeInBox(int turn, double across) const;
    QImage turnTrack();
    VassalPiece drawPiece(const Counter &counter, const QString &name);
    void drawUnits(const Progress &progress);
    void drawMarkers();
    void drawChitsAndCards();
    void addStack(Xml &xml, const QString &name, VassalWindow window, QPoint at, Units units,
                  const QString &marker = {});
    void addPiles(Xml &xml);

    Board mBoard;
    VassalArchive &mArchive;
    BoardImage mImage;
    CounterPainter mCounters;
    bool mIsVariant = false;
    QString mMapPicture;
    QString mTrackPicture;
    QHash<const Unit *, VassalPiece> mUnits;
    QMap<QString, VassalPiece> mMarkers;
    QList<VassalPiece> mDrawn;
    bool mDrawsCards = false;
    int mDeadRows = 1;
};

/// The map as a module's board, at an inch a hex.
Pages vassalBoardPage(const Board &board);

} // namespace hexmuster

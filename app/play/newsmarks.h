#pragma once
#include "battle/battle.h"
#include "paint/art/typesetter.h"

class QPainter;

namespace hexmuster {
/// A line of text on a coloured label, in map units.
void paintTag(QPainter &painter, Typesetter &type, QPointF centre, const QString &text, const QColor &color,
              double size);

/// What a stretch of a battle leaves on the map: the report's arrows, and each combat's die and result.
class NewsMarks {
public:
    NewsMarks() = default;
    /// Of the events from `first` up to `end`. The battle's field must outlive it.
    NewsMarks(const Battle &battle, qsizetype first, qsizetype end);

    /// `scale` is the pixels across a hex. With `isBrief` the combats show only their dice.
    void paint(QPainter &painter, Typesetter &type, double scale, bool isBrief) const;
    /// The log's line for the last combat there; empty if there was none.
    QString textAt(HexId hex) const;

private:
    struct Fight {
        HexId hex;
        std::optional<int> die;
        QString result;
        Event event;
    };

    const Battlefield *mField = nullptr;
    ByUnit<Piece> mBefore;
    Events mEvents;
    QList<Fight> mFights; ///< The last in each hex.
};
} // namespace hexmuster

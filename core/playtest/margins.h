#pragma once
#include "playtest/forecast.h"
#include "undo/edit.h"

namespace hexmuster {
/// The figure on which a scenario's victory levels are set, and what they are.
class MarginScale {
public:
    /// A side wins, or draws, from `margin` on.
    struct Level {
        int row = -1; ///< Of the victory table; -1 for the rule that the higher score wins.
        SideId side;
        int margin = 0;
        bool isUpwards = true; ///< It holds for all margins above, and not for all below.
        QString name;
        bool isPart = false; ///< Its condition has other rows, which must hold too.
        int firstRow = -1;   ///< Of its condition.

        bool holdsFor(int other) const { return isUpwards ? other >= margin : other <= margin; }
    };

    /// The board must outlive it.
    explicit MarginScale(const Board &board);

    Measure measure() const { return mMeasure; }
    QString title() const;
    /// In the order in which they are read.
    const QList<Level> &levels() const { return mLevels; }
    /// What a level can be set to.
    Range range() const;
    /// Its side, and its name if it has one.
    QString captionOf(const Level &level) const;

    Edit moving(const Level &level, int margin) const;
    /// A level of victory for the side that the margin favours, read before the lesser ones.
    Result<Edit> adding(int margin, const QString &name) const;

private:
    VictoryTest test() const;
    bool isForFirst(int margin) const;

    const Board &mBoard;
    QStringList mSides;
    Measure mMeasure = Measure::Lead;
    QList<Level> mLevels;
};
} // namespace hexmuster

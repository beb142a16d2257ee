#pragma once
#include <QStringList>

namespace hexmuster {
class Board;

/// One page of a game's reference, from resources/games/<id>/reference/NN-<id>.md or from its tables.
///
/// The file starts with "key: value" lines. Its Markdown may hold {{value TABLE ROW [COLUMN]}},
/// {{table TABLE [COLUMN...]}} and {{diagram NAME [TYPE]}}, which are filled from the live tables.
struct Topic {
    QString id;
    QString title;
    QString section;
    QString keywords; ///< Abbreviations, and other words that a player may search for.
    QString markdown;
    bool isWide = false;     ///< In print, it takes both columns.
    bool takesNotes = false; ///< The player aid leaves it out, so players add their own.
    QString matrix;          ///< A table that the window shows as a matrix, in place of the page.
    bool isPrinted = true;   ///< On the player aid.

    bool operator==(const Topic &) const = default;
};

QList<Topic> topicsOf(const Board &board);
} // namespace hexmuster

#pragma once
#include "base/prose.h"

namespace hexmuster {
class Board;

/// One page of a game's reference, from resources/games/<id>/reference/NN-<id>.md or from its tables.
///
/// The file starts with "key: value" lines, and then has Markdown with one line to a paragraph, which is
/// translated by the line. What follows a line of +++ is left off the player aid. These are filled from the live
/// tables:
/// {{value TABLE ROW [COLUMN]}}, {{switch TABLE ROW}}, {{table TABLE [COLUMN...]}}, {{diagram NAME [TYPE]}} and
/// {{example AID KEY=VALUE...}}. {{find WORDS}} shows nothing, and lets the search find its paragraph by those
/// words too; after a table, ROW: WORDS | ROW: WORDS does so for rows.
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
    bool isOnCard = false;
    QString brief;  ///< The part that is printed; empty for a page of the user's, which is printed whole.
    QString source; ///< The Markdown in English, with the words for the search.
    Prose prose;    ///< It follows the Markdown, and has no placeholders.
    QString needs;  ///< An arm, or "arrivals". The player aid of a scenario without it leaves the page out.

    bool operator==(const Topic &) const = default;
};

/// The game's pages.
QList<Topic> topicsOf(const Board &board);
/// What is translated of a page that the game brings along.
QStringList linesToTranslate(const Topic &topic);
} // namespace hexmuster

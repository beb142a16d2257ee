#pragma once
#include "game/board.h"
#include "game/topic.h"

#include <QFont>
#include <QTextDocument>

namespace hexmuster {
/// The look of a page on screen or on paper.
struct PageStyle {
    QFont font;
    double em = 14; ///< The font's size in the document's pixels.
    double width = 600;
    double pictureRatio = 1; ///< Device pixels to each of the document's.
    QColor text;
    QColor paper;
    QColor link;
    bool withTitle = true;
};

/// The tint of a shift on that paper: green above 0, red below, and stronger with its size.
QColor shiftTint(const QColor &paper, int shift);
/// The tint of an edited value.
QColor editedTint(const QColor &paper);

/// The page with its values, tables and diagrams filled in. Users' text is put in as text, never as Markdown.
/// Links are "topic:ID" and "aid:ID".
std::unique_ptr<QTextDocument> buildPage(const Board &board, const Topic &topic, const PageStyle &style);
/// The same without pictures, for a terminal and for the search.
QString pageText(const Ruleset &rules, const Topic &topic, bool withTables = true);
/// The names of the tables that the page shows.
QStringList tablesOn(const Topic &topic);

/// Explains the marks on assumed and edited values.
QString marksLegend(const Ruleset &rules);
} // namespace hexmuster

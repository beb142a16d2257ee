#pragma once
#include "ruleset/board.h"
#include "ruleset/topic.h"

#include <QFont>
#include <QTextDocument>

namespace hexmuster {
class Lacks;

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
    bool isCompact = false;            ///< For a card: tight tables.
    const Lacks *printedFor = nullptr; ///< On paper, tables leave out what is not needed.
};

/// The tint of a shift on that paper: green above 0, red below, and stronger with its size.
QColor shiftTint(const QColor &paper, int shift);
/// The tint of an edited value.
QColor editedTint(const QColor &paper);

/// The page with its values, tables and diagrams filled in. Users' text is put in as text, never as Markdown.
/// Links are "topic:ID" and "aid:ID".
std::unique_ptr<QTextDocument> buildPage(const Board &board, const Topic &topic, const PageStyle &style);

/// Explains the marks on assumed and edited values.
QString marksLegend(const Ruleset &rules);
} // namespace hexmuster

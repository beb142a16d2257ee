#pragma once

#include "game/board.h"

namespace hexmuster {

// A designer's text as what it says, for every page and program that shows it.

struct Span {
    QString text;
    bool isBold = false;
    bool isItalic = false;

    bool operator==(const Span &) const = default;
};
using Spans = QList<Span>;

struct Paragraph {
    enum class Kind { Text, Heading, Item, Table, Picture };

    Spans spans; ///< Of a picture, its caption.
    Kind kind = Kind::Text;
    int level = 0;            ///< Of a heading or an item, from 1.
    int number = 0;           ///< Of an item; 0 for a bullet.
    int lastNumber = 0;       ///< In its list.
    QList<QList<Spans>> rows; ///< The first is the table's header.
    QString source;           ///< "picture:" and an id, or "map:" and a hex or two with ".." between them.

    bool operator==(const Paragraph &) const = default;
};
using Prose = QList<Paragraph>;

QString textOf(const Spans &spans);
/// A paragraph for each line that is not blank.
Prose plainProse(const QStringList &lines);
/// Each line that is not part of a list or a table is a paragraph of its own, and HTML stays text.
Prose markdownProse(const Board &board, const QString &text);
/// One of the briefing's texts, as whichever of the two the scenario has.
Prose briefingProse(const Board &board, QString Briefing::*text);
/// Several plain paragraphs as a numbered list; anything else as it is.
Prose numbered(Prose prose);
/// For what cannot show formatting.
QStringList linesOf(const Prose &prose);
/// Markdown that says what the plain text does.
QString escapedForMarkdown(const QString &plain);
/// Those [[references]] that name neither a unit nor a hex.
QStringList brokenReferences(const Board &board, const QString &text);

} // namespace hexmuster

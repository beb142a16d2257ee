#pragma once

#include "game/board.h"
#include "game/topic.h"
#include "reference/showntable.h"

namespace hexmuster {

struct TextRun {
    QString text;
    bool isBold = false;
    bool isItalic = false;
    QString link; ///< "topic:ID" or "aid:ID".
};

/// A paragraph, a table or a picture of a reference page, with its values filled in.
struct PageBlock {
    enum class Kind { Paragraph, Item, Heading, Table, Diagram };

    Kind kind = Kind::Paragraph;
    QList<TextRun> runs;
    int number = 0;    ///< Of an item in a numbered list.
    QStringList words; ///< Of a table's or a picture's placeholder.
    QString cues;      ///< More words to find it by.

    QString text() const;
};

QList<PageBlock> blocksOf(const Ruleset &rules, const QString &markdown);
/// With its plain paragraphs.
QList<PageBlock> blocksOf(const Ruleset &rules, const Topic &topic);
/// For a terminal, or another program.
QString pageText(const Ruleset &rules, const Topic &topic);

} // namespace hexmuster

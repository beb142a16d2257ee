#pragma once

#include "reference/showntable.h"
#include "ruleset/board.h"
#include "ruleset/topic.h"

namespace hexmuster {

/// A paragraph of a reference page, with its values filled in.
struct PageBlock : Paragraph {
    QStringList words; ///< Of the placeholder of a live table or a diagram.
    QString cues;      ///< More words to find it by.

    bool isLiveTable() const { return kind == Kind::Table && !words.isEmpty(); }
    QString text() const { return lineOf(spans).trimmed(); }
};

/// A page has no pictures but its diagrams, so another leaves only its caption.
Prose pageProse(const QString &markdown);
QList<PageBlock> blocksOf(const Ruleset &rules, const QString &markdown);
/// With the prose that follows its Markdown.
QList<PageBlock> blocksOf(const Ruleset &rules, const Topic &topic);
/// For a terminal, or another program.
QString pageText(const Ruleset &rules, const Topic &topic);

} // namespace hexmuster

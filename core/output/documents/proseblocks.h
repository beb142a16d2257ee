#pragma once

#include "output/documents/flow.h"
#include "paint/art/typesetter.h"
#include "query/prose.h"

namespace hexmuster {

/// Sets formatted text as blocks for a column of a Flow. The board and the typesetter must outlive the blocks.
class ProseSetter {
public:
    ProseSetter(const Board &board, Typesetter &type, QSizeF column) : mBoard(board), mType(type), mColumn(column)
    {
    }

    Block heading(const QString &text) const;
    QList<Block> blocksOf(const Prose &prose) const;

private:
    const HouseStyle &house() const { return mBoard.scenario().booklet.style; }
    TextStyle bodyStyle(double size) const;
    QList<QList<StyledRun>> wrap(const Spans &spans, double width, const TextStyle &style) const;
    /// A block for each line, which never leaves one line of a paragraph alone in a column.
    QList<Block> lines(const Spans &spans, const TextStyle &style, double indent = 0, const QString &mark = {},
                       double markLeft = 0) const;
    QList<Block> subheading(const Paragraph &paragraph) const;
    QList<Block> table(const Paragraph &paragraph) const;
    QList<Block> picture(const Paragraph &paragraph) const;

    const Board &mBoard;
    Typesetter &mType;
    QSizeF mColumn;
};

} // namespace hexmuster

#include "query/prose.h"

#include "model/hexmentions.h"
#include "query/unitfields.h"

namespace hexmuster {

namespace {
class References {
public:
    explicit References(const Board &board) : mBoard(board) {}

    std::optional<QString> nameOf(const QString &reference)
    {
        if (mUnits.isEmpty()) {
            for (const Unit &unit : mBoard.scenario().units)
                mUnits.insert(folded(unit.id), &unit);
        }
        if (const Unit *unit = mUnits.value(folded(reference)))
            return expand("{name}", mBoard, unit);
        const std::optional<Hex> hex = mBoard.map().numbering.parse(reference);
        if (!hex || !mBoard.map().size().contains(*hex))
            return std::nullopt;
        const QString place = placeName(mBoard, *hex);
        return place.isEmpty() ? mBoard.label(*hex) : fill("%1 (%2)", place, mBoard.label(*hex));
    }

private:
    const Board &mBoard;
    QHash<QString, const Unit *> mUnits;
};

} // namespace

Prose markdownProse(const Board &board, const QString &text)
{
    References references(board);
    return readMarkdown(withReferences(text, [&](const QString &reference) {
        return escapedForMarkdown(references.nameOf(reference).value_or("[[" + reference + "]]").simplified());
    }));
}

Prose briefingProse(const Board &board, QString Briefing::*text)
{
    return markdownProse(board, board.scenario().briefing.*text);
}

QStringList brokenReferences(const Board &board, const QString &text)
{
    References references(board);
    QStringList broken;
    withReferences(text, [&](const QString &reference) {
        if (!references.nameOf(reference))
            broken.append(reference);
        return QString();
    });
    return broken;
}

} // namespace hexmuster

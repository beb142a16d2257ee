#include "commands/mapedits.h"

#include "commands/variantedits.h"
#include "model/hexmentions.h"

namespace hexmuster {
Result<Reshaped> reshapeScenario(const Board &base, const MapShape &shape)
{
    if (const Result<Edit> possible = reshapeMap(base.scenario(), shape); !possible || possible->isEmpty())
        return possible ? Result<Reshaped>(Reshaped()) : possible.error();

    QStringList renumbered;
    const auto reshaped = [&](const Scenario &before) {
        Scenario after = before;
        const Edit moves = *reshapeMap(before, shape);
        for (const Step &step : moves)
            applyStep(after, step);
        const HexFinder finder(before);
        forEachText(after, [&](const QString &text, const TextPlace &place) {
            QString result;
            qsizetype done = 0;
            for (const HexMention &mention : finder.find(text, place)) {
                const QString old = text.mid(mention.at, mention.length);
                const QString label = after.map.numbering.label(
                    {mention.hex.column + shape.growth.left(), mention.hex.row + shape.growth.top()});
                result += text.mid(done, mention.at - done) + label;
                done = mention.at + mention.length;
                if (label != old)
                    renumbered.append(fill("%1 → %2", old, label));
            }
            return result + text.mid(done);
        });
        return after;
    };

    Scenario after = reshaped(base.scenario());
    Scenario followed = base.scenario();
    for (const Step &step : followInVariants(
             base, [&](const Board &each) { return editBetween(each.scenario(), reshaped(each.scenario())); }))
        applyStep(followed, step);
    for (qsizetype i = 0; i < after.variants.size(); ++i)
        after.variants[i].patches = followed.variants.at(i).patches;
    renumbered.removeDuplicates();
    return Reshaped{editBetween(base.scenario(), after), renumbered};
}
} // namespace hexmuster

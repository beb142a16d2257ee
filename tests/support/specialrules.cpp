#include "support/specialrules.h"

#include "check/checker.h"
#include "model/rulephrase.h"
#include "ruleset/rulebook.h"
#include "support/scenarios.h"
#include "undo/edit.h"

#include <QRandomGenerator>

namespace hexmuster::test {
namespace {
Board lastingFourTurns(Board board)
{
    Briefing briefing = board.scenario().briefing;
    briefing.turns = 4;
    board.apply({setValue(&Scenario::briefing, briefing)});
    return board;
}

class RuleWriter {
public:
    RuleWriter(const Board &board, quint32 seed, bool hasEvents)
        : mBoard(board), mWords(board.rules().ruleWords()), mRandom(seed), mHasEvents(hasEvents)
    {
    }

    QString hexes(int count)
    {
        QStringList labels;
        const MapSize size = mBoard.map().size();
        while (labels.size() < count)
            labels.append(mBoard.label({1 + below(size.columns), 1 + below(size.rows)}));
        labels.removeDuplicates();
        return labels.join(' ');
    }

    QString row(int number)
    {
        const bool isEvent = mHasEvents && below(2) == 0;
        QStringList cells{fill("Rule %1", number % 7), "side " + side()};
        const auto oneIn = [&](int chance, const QString &cell) {
            if (below(chance) == 0)
                cells.append(cell);
        };
        oneIn(2, "units " + troops());
        oneIn(3, "scope " + pick({"together", "formation"}));
        cells.append("if " + condition() + (below(4) == 0 ? "; " + condition() : QString()));
        if (mHasEvents)
            oneIn(5, "until " + condition());
        if (!isEvent)
            return (cells << "then " + standingEffect()).join(" / ");
        cells.append("when " + pick({"start", "turn-start", "turn-end", "after-combat", "at-once", "at-once",
                                     "step " + mWords.steps.at(below(mWords.steps.size())).id}));
        oneIn(3, "roll " + pick({"1-3", "5+", "2 / rise 1", "6+ / plus alarm"}));
        oneIn(4, "choice " + pick({"yes", "2"}));
        oneIn(3, "times " + pick({"1", "3"}));
        return (cells << "then " + eventEffect() + (below(4) == 0 ? "; " + eventEffect() : QString())).join(" / ");
    }

private:
    int below(qsizetype count) { return int(mRandom.generate() % quint32(count)); }
    QString pick(const QStringList &words) { return words.at(below(words.size())); }
    QString side() { return mBoard.scenario().sides.at(below(2)).name; }
    QString number(int most) { return asText(1 + below(most)); }
    QString status() { return mBoard.rules().statuses().at(below(mBoard.rules().statuses().size())).id; }
    QString troops() { return "type=" + mBoard.scenario().units.at(below(mBoard.scenario().units.size())).type; }
    QString value() { return mWords.values.at(below(mWords.values.size())).key; }

    QString terrain(TerrainKind kind)
    {
        QList<const Terrain *> all = mBoard.rules().terrains(kind);
        all.removeIf([](const Terrain *each) { return each->slope != Slope::None; });
        return all.at(below(all.size()))->name;
    }

    QString place()
    {
        return pick({"Heath", "Vale", "west edge", "east edge", hexes(3), terrain(TerrainKind::Hex)});
    }

    QString condition()
    {
        QStringList all{"turn " + pick({"1", "1+", "1-2", "2+"}),
                        "in " + place(),
                        fill("within %1 of %2", number(3), pick({"Heath", troops()})),
                        "enemy within " + number(4),
                        "seen",
                        "is " + status(),
                        "traces to " + place() + pick({"", " within 5", " through friends", " through zones"}),
                        "attacking",
                        "defending",
                        "ranged",
                        "against " + troops()};
        if (mHasEvents)
            all << "is shaken"
                << "is " + pick({"lost", "waiting", "left"}) << side() + " holds " + hexes(1)
                << pick({"alarm", side() + " score", side() + " units lost", "strength lost"}) + " at least 1"
                << "after Rule " + number(6) << "step " + mWords.steps.at(below(mWords.steps.size())).id;
        return pick({"", "", "not "}) + pick(all);
    }

    QString standingEffect()
    {
        const auto deed = [&] { return deedWords().at(int(mWords.deeds.at(below(mWords.deeds.size())))); };
        const auto result = [&] { return mWords.results.at(below(4)).id; };
        QStringList all{value() + " = " + number(4),
                        value() + pick({" +1", " -2"}),
                        pick({value(), "strength"}) + pick({" x 1/2", " x 3/2"}),
                        "die " + pick({"+1", "-2"}),
                        "shift " + pick({"+1", "-1"}),
                        "may not " + deed(),
                        "may not " + deed(),
                        "may not enter " + pick({place(), terrain(TerrainKind::Hexside)}),
                        "may not leave " + place(),
                        "must advance",
                        "no zone",
                        "sight " + number(3),
                        "retreats toward " + place(),
                        result() + " counts as " + result()};
        if (mHasEvents)
            all << "stacking " + number(9);
        if (mHasEvents && mWords.has(Word::Chits))
            all << "has orders"
                << "has initiative"
                << "chits " + asText(below(4));
        return pick(all);
    }

    QString eventEffect()
    {
        if (below(40) == 0)
            return pick({"win", "draw", "end"});
        return pick({"mark shaken", "unmark shaken", "becomes " + status(), "retreat " + number(2), "restore",
                     pick({"eliminate", "remove"}), "arrive in " + place() + pick({"", " empty"}),
                     pick({"here", hexes(2)}) + " becomes " + terrain(TerrainKind::Hex),
                     terrain(TerrainKind::Hexside) + " here becomes " + terrain(TerrainKind::Hexside),
                     "add 1 to " + pick({"alarm", side() + " units lost"}), "score 1", value() + " = roll",
                     standingEffect()});
    }

    const Board &mBoard;
    RuleWords mWords;
    QRandomGenerator mRandom;
    bool mHasEvents;
};
} // namespace

Board withRules(Board board, const QStringList &rows)
{
    const QStringList columns{"rule", "when", "side", "units",  "if",    "until", "scope",
                              "roll", "rise", "plus", "choice", "times", "then",  "notes"};
    QString csv = columns.join(',');
    for (const QString &row : rows) {
        const QStringList parts = row.split(" / ");
        QStringList cells(columns.size());
        cells.first() = parts.first();
        for (const QString &part : parts.mid(1))
            cells[columns.indexOf(part.section(' ', 0, 0))] = part.section(' ', 1);
        csv += "|\"" + cells.replaceInStrings("\"", "\"\"").join("\",\"") + '"';
    }
    if (!rows.isEmpty())
        load(board, "special-rules", csv);
    return board;
}

Board ownSkirmish(const QString &units, const QStringList &rules, const QStringList &tables)
{
    return withRules(lastingFourTurns(skirmish("custom", "id,side,type,hex,formation,status|" + units, tables)),
                     rules);
}

Board seriesSkirmish(const QString &units, const QStringList &rules, const QStringList &tables)
{
    return withRules(lastingFourTurns(skirmish(triumph, "id,side,type,hex,facing,formation,status|" + units,
                                               QStringList{"settings:id,value|first-initiative,1"} + tables)),
                     rules);
}

QString problemsOf(const Board &board)
{
    QStringList messages;
    for (const Problem &problem : Checker(board).problems())
        messages.append(problem.message);
    return messages.join('\n');
}

QString moversOf(const Bout &bout)
{
    return bout.choices().filter("unit:").replaceInStrings("unit:", "").join(' ');
}

Board withGeneratedRules(Board board, quint32 seed, int rows, bool hasEvents)
{
    RuleWriter writer(board, seed, hasEvents);
    load(board, "areas", fill("name,hexes|Heath,%1|Vale,%2", writer.hexes(12), writer.hexes(25)));
    QStringList all;
    if (hasEvents)
        all.append("Rule 0 / when after-combat / if defending / then mark shaken; add 1 to alarm");
    while (all.size() < rows)
        all.append(writer.row(int(all.size())));
    return withRules(board, all);
}
} // namespace hexmuster::test

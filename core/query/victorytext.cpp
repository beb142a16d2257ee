#include "query/victorytext.h"
#include "query/landmarks.h"
#include "query/ruletext.h"
#include "query/sentences.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {

class RowText {
public:
    /// `isNamedAlready`: the sentence has begun with the row's side.
    RowText(const Board &board, const VictoryRow &row, bool isNamedAlready)
        : mBoard(board), mRow(row), mNumber(grammaticalNumber(row.side)),
          mSubject(isNamedAlready ? Tr::tr("it", "a side", mNumber) : row.side)
    {
    }

    QString clause() const
    {
        const int count = countNeeded(mBoard, mRow);
        switch (mRow.test) {
        case VictoryTest::Holds:
            return fill(Tr::tr("%1 holds %2", nullptr, mNumber), mSubject,
                        count == hexesOf(mBoard, mRow).size() ? places(all())
                        : count == 1                          ? places(any())
                                                              : fill(Tr::tr("%1 of %2"), count, places(all())));
        case VictoryTest::Occupies:
            return fill(Tr::tr("%1 has %2 in %3", nullptr, mNumber), mSubject, units(), places(any()));
        case VictoryTest::Eliminates:
            return fill(Tr::tr("%1 has eliminated %2", nullptr, mNumber), mSubject, units());
        case VictoryTest::Exits:
            return fill(Tr::tr("%1 has moved %2 off the map at %3", nullptr, mNumber), mSubject, units(),
                        places(any()));
        case VictoryTest::Scores:
            return fill(Tr::tr("%1 has at least %2", nullptr, mNumber), mSubject, points(count));
        case VictoryTest::Leads:
            return count == 0 ? fill(Tr::tr("%1 is not behind on points", nullptr, mNumber), mSubject)
                              : fill(Tr::tr("%1 leads by at least %2", nullptr, mNumber), mSubject, points(count));
        case VictoryTest::LosesFewer:
            return count == 1
                       ? fill(Tr::tr("%1 has lost fewer units than the enemy", nullptr, mNumber), mSubject)
                       : fill(Tr::tr("%1 has lost at least %2 units fewer than the enemy", nullptr, mNumber),
                              mSubject, count);
        case VictoryTest::Always:
            return {};
        }
        Q_UNREACHABLE();
    }

    QString scoring() const
    {
        const int each = mRow.points.value_or(0);
        QString scores =
            fill(each < 0 ? Tr::tr("%1 loses %2", nullptr, mNumber) : Tr::tr("%1 scores %2", nullptr, mNumber),
                 mSubject, points(qAbs(each)));
        switch (mRow.test) {
        case VictoryTest::Holds:
            return fill(hexesOf(mBoard, mRow).size() == 1 ? Tr::tr("%1 for holding %2")
                                                          : Tr::tr("%1 each for holding %2"),
                        scores, places(all()));
        case VictoryTest::Occupies:
            return fill(Tr::tr("%1 for each unit%2 in %3"), scores, kinds(), places(any()));
        case VictoryTest::Eliminates:
            return fill(Tr::tr("%1 for each enemy unit%2 eliminated"), scores, kinds());
        case VictoryTest::Exits:
            return fill(Tr::tr("%1 for each unit%2 that leaves the map at %3"), scores, kinds(), places(any()));
        case VictoryTest::LosesFewer:
            return fill(Tr::tr("%1 for each unit that the enemy has lost more"), scores);
        default:
            return scores;
        }
    }

private:
    static QString all() { return Tr::tr("%1 and %2"); }
    static QString any() { return Tr::tr("%1 or %2"); }
    static QString points(int count) { return Tr::tr("%n points", nullptr, count); }

    QString places(const QString &lastTwo) const
    {
        if (const Result<NamedPlace> place = placeNamed(mBoard, mRow.where); !mRow.where.isEmpty())
            return place ? fill(lastTwo == all() ? Tr::tr("the hexes of %1") : Tr::tr("any hex of %1"),
                                wordsFor(*place))
                         : mRow.where;
        QStringList labels;
        for (const Hex hex : mRow.hexes) {
            const QString name = landmarkOf(mBoard, hex);
            labels.append(name.isEmpty() ? mBoard.label(hex) : fill("%1 (%2)", name, mBoard.label(hex)));
        }
        return labels.isEmpty() ? "…" : listOf(labels, lastTwo);
    }

    /// With whether each of them is one unit's own name.
    std::pair<QStringList, bool> names() const
    {
        const Units candidates = unitsInQuestion(mBoard, mRow);
        QStringList all;
        bool areUnits = true;
        for (const QString &name : mRow.unitNames()) {
            const auto unit =
                std::ranges::find_if(candidates, [&](const Unit *each) { return sameName(each->id, name); });
            const UnitType *type = mBoard.rules().type(name);
            areUnits &= unit != candidates.end();
            all.append(unit != candidates.end() && !(*unit)->name.isEmpty() ? (*unit)->name.simplified()
                       : type && !type->name.isEmpty()                      ? type->name
                                                                            : name);
        }
        return {all, areUnits && !all.isEmpty()};
    }

    QString kinds() const
    {
        return mRow.unitNames().isEmpty() ? QString() : fill(" (%1)", listOf(names().first, any()));
    }

    QString units() const
    {
        const int count = countNeeded(mBoard, mRow);
        if (const auto [named, areUnits] = names(); areUnits && (count == 1 || count == named.size()))
            return listOf(named, count == 1 ? any() : all());
        return (mRow.test == VictoryTest::Eliminates ? Tr::tr("%n enemy units", nullptr, count)
                                                     : Tr::tr("%n units", nullptr, count)) +
               kinds();
    }

    const Board &mBoard;
    const VictoryRow &mRow;
    int mNumber;
    QString mSubject;
};
} // namespace

QString sentenceOf(const Board &board, const Condition &condition)
{
    QStringList scorings;
    QStringList clauses;
    for (const int index : condition.rows) {
        const VictoryRow &row = board.scenario().victory.at(index);
        const bool scores = condition.result == VictoryResult::Points && row.result == VictoryResult::Points;
        const bool isFirstMention =
            scores ? scorings.isEmpty() : condition.result == VictoryResult::Draw && clauses.isEmpty();
        const RowText text(board, row, !isFirstMention && sameName(row.side, condition.side));
        (scores ? scorings : clauses).append(scores ? text.scoring() : text.clause());
    }
    clauses.removeAll({});
    const QString provided = listOf(clauses, Tr::tr("%1 and %2"));
    if (condition.result == VictoryResult::Points)
        return fill(provided.isEmpty() ? "%1.%2" : Tr::tr("%1, if %2."), listOf(scorings, Tr::tr("%1 and %2")),
                    provided);

    const QString wins = fill(Tr::tr("%1 wins", nullptr, grammaticalNumber(condition.side)), condition.side);
    const QString outcome = condition.result == VictoryResult::Draw ? Tr::tr("It is a draw") : wins;
    const QString level = condition.level.isEmpty() || condition.result == VictoryResult::Draw
                              ? QString()
                              : fill(" (%1)", condition.level.simplified());
    const int turns = board.scenario().briefing.turns;
    const QString when = condition.when == VictoryTime::AnyTurn ? Tr::tr("at once")
                         : turns > 0                            ? fill(Tr::tr("after turn %1"), turns)
                                                                : Tr::tr("after the last turn");
    return provided.isEmpty() ? fill(Tr::tr("%1%2 %3 in any other case."), outcome, level, when)
                              : fill(Tr::tr("%1%2 %3 if %4."), outcome, level, when, provided);
}

namespace {
struct VictoryWords {
    QStringList scoring;
    QList<Condition> deciding; ///< In the order in which they are read.
    QStringList closing;
};

VictoryWords victoryWords(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QStringList scoring;
    QList<Condition> deciding;
    QStringList closing;
    bool isAlwaysDecided = false;
    for (const Condition &condition : conditionsOf(scenario)) {
        const bool scores = condition.result == VictoryResult::Points;
        if (scores)
            scoring.append(sentenceOf(board, condition));
        else
            deciding.append(condition);
        isAlwaysDecided |= !scores && std::ranges::all_of(condition.rows, [&](int row) {
            return scenario.victory.at(row).test == VictoryTest::Always;
        });
    }
    const bool hasScore = !scoring.isEmpty() || !scenario.objectives.isEmpty();
    if (!scenario.victory.isEmpty() && !isAlwaysDecided)
        closing.append(!hasScore ? Tr::tr("Any other game is a draw.")
                       : deciding.isEmpty()
                           ? Tr::tr("The higher score wins, and equal scores are a draw.")
                           : Tr::tr("Otherwise the higher score wins, and equal scores are a draw."));
    if (!scenario.objectives.isEmpty() && !scenario.victory.isEmpty() &&
        (!isAlwaysDecided || std::ranges::any_of(scenario.victory, &VictoryRow::testsScore)))
        scoring.prepend(Tr::tr("A side scores the points of each objective that it holds."));
    if (!scenario.victory.isEmpty() &&
        (!scenario.objectives.isEmpty() ||
         std::ranges::count(scenario.victory, VictoryTest::Holds, &VictoryRow::test) > 0))
        closing.append(
            std::ranges::all_of(scenario.objectives, &QString::isEmpty, &Objective::holder)
                ? Tr::tr("A side holds a hex that one of its combat units is in, or was the last to enter. "
                         "Until then, nobody does.")
                : Tr::tr("A side holds a hex that one of its combat units is in, or was the last to enter. "
                         "Until then, it is held as the list of objectives says, or by nobody."));
    for (const Side &side : scenario.sides) {
        if (const std::optional<int> level = board.rules().panicLevel(side))
            closing.append(fill(
                Tr::tr("Panic (assumed): the army of %1 loses at the end of a turn once it has lost %n units.",
                       nullptr, *level),
                side.name));
    }
    return {scoring, deciding, closing};
}

QString outcomeOf(const Condition &condition)
{
    if (condition.result == VictoryResult::Draw)
        return Tr::tr("Draw");
    return condition.level.isEmpty() ? condition.side
                                     : fill("%1 (%2)", condition.side, condition.level.simplified());
}

Paragraph victoryCase(const QString &lead, const QStringList &sentences)
{
    Paragraph rule{.spans = {{sentences.join(' ')}}, .isCase = true};
    if (!lead.isEmpty())
        rule.spans.prepend({.text = lead.left(1).toUpper() + lead.mid(1) + ". ", .isBold = true});
    return rule;
}
} // namespace

QStringList victoryText(const Board &board)
{
    const VictoryWords words = victoryWords(board);
    QStringList lines = words.scoring;
    for (const Condition &condition : words.deciding)
        lines.append(sentenceOf(board, condition));
    return lines + words.closing;
}

Prose victoryProse(const Board &board)
{
    const VictoryWords words = victoryWords(board);
    Prose prose;
    if (!words.scoring.isEmpty())
        prose.append(victoryCase(Tr::tr("Points"), words.scoring));

    const auto winnerOf = [](const Condition &condition) {
        return condition.result == VictoryResult::Draw ? Tr::tr("Draw") : condition.side;
    };
    QStringList winners;
    QStringList read;
    for (const Condition &condition : words.deciding) {
        winners.append(winnerOf(condition));
        if (read.isEmpty() || read.last() != outcomeOf(condition))
            read.append(outcomeOf(condition));
    }
    winners.removeDuplicates();
    QStringList printed;
    for (const QString &winner : std::as_const(winners)) {
        prose.append({{{winner}}, Paragraph::Kind::Heading, 2});
        for (const Condition &first : words.deciding) {
            if (winnerOf(first) != winner || printed.contains(outcomeOf(first)))
                continue;
            printed.append(outcomeOf(first));
            QStringList sentences;
            for (Condition condition : words.deciding) {
                if (outcomeOf(condition) != outcomeOf(first))
                    continue;
                condition.level.clear();
                sentences.append(sentenceOf(board, condition));
            }
            prose.append(victoryCase(first.result == VictoryResult::Draw ? QString() : first.level.simplified(),
                                     sentences));
        }
    }

    // The table is read from the top, which the groups may no longer show.
    QStringList closing = words.closing;
    if (read.size() > 1)
        closing.prepend(read == printed ? Tr::tr("If several conditions hold, the first of them counts.")
                                        : fill(Tr::tr("If several conditions hold, they count in this order: %1."),
                                               read.join(", ")));
    if (!closing.isEmpty() && !winners.isEmpty())
        prose.append({{{Tr::tr("Both sides")}}, Paragraph::Kind::Heading, 2});
    for (const QString &sentence : std::as_const(closing))
        prose.append(victoryCase({}, {sentence}));
    return prose;
}
} // namespace hexmuster

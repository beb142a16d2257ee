#pragma once
#include "compile/ground.h"
#include "engine/base/phrase.h"
#include "engine/play/position.h"
#include "ruleset/rulebook.h"
#include "ruleset/victory.h"

namespace hexmuster {
/// Who reads a text. On the command line a unit is "F01 (3e Ligne)", since its id is what is typed; a player at
/// the map gets "3e Ligne (F01)".
enum class Audience { CommandLine, Player };

/// The engine's Field, with the scenario that it was compiled from, which has the names. It tolerates a scenario
/// with errors.
class Battlefield : public Field {
public:
    /// The whole scenario, for a battle. Null if `progress` cancels it.
    static std::shared_ptr<const Battlefield> ofScenario(const Board &board, const Progress &progress = {});
    /// A part of the map with the units that start or enter there, which is quick on any map. The first side is
    /// the one that is named, and all other units are its enemies. It has no victory rules. Where a special rule
    /// looks further, it is the whole map.
    static std::shared_ptr<const Battlefield> ofWindow(const Board &board, const HexRange &window,
                                                       const QString &side);
    /// Only the counters of some of the board's units, none of which is on the map. The first one's side is the
    /// first.
    static std::shared_ptr<const Battlefield> ofCounters(const Board &board, const Units &units);

    /// Which units take part, and on which side.
    struct Cast {
        QList<int> rows; ///< Of the units table.
        BySide<QString> sides;
        bool isWhole = false;
        bool isOffMap = false;
        RuleBook book;
        // Planning the field fills these in.
        QList<int> playedRows; ///< Of the book, by RuleRowId.
        QList<NamedTally> tallies;
    };
    Battlefield(const Board &board, Landscape land, Cast cast, const Progress &progress = {});

    const Board &board() const { return mBoard; }
    const Ruleset &rules() const { return mBoard.rules(); }
    const QList<Aid> &aids() const { return mAids; }
    /// Of the victory rules, with their words.
    const QList<Condition> &conditions() const { return mConditions; }

    const RuleWords &ruleWords() const { return mRuleWords; }
    const RuleBook &ruleBook() const { return mCast.book; }
    const ReadRow &ruleRow(RuleRowId row) const { return ruleBook().rows.at(mCast.playedRows.at(row.index())); }
    /// After those of the table come the briefing's paragraphs, which go by their first words.
    QString ruleName(RuleId rule) const { return mRuleNames.value(rule.index()); }
    RuleId ruleNamed(const QString &name) const { return RuleId(mRuleNames.indexOf(name)); }
    const NamedTally &tally(TallyId tally) const { return mCast.tallies.at(tally.index()); }
    QStringList marksOn(const Piece &piece) const;
    const Unit &unit(UnitId unit) const { return mBoard.scenario().units.at(mCast.rows.at(unit.index())); }
    /// Null for a type that the table lacks.
    const UnitType *typeOf(UnitId id) const { return rules().type(unit(id).type); }
    /// The value on the front and on the back.
    Faces faces(UnitId unit, const QString &column) const { return values(unit, column).faces(); }
    StatusValues values(UnitId unit, const QString &column) const;
    // Each of these three is none for what the field lacks.
    UnitId unitWithId(const QString &id) const { return mIds.value(folded(id)); }
    UnitId unitWithKey(RowId key) const;
    SideId sideNamed(const QString &name) const;
    const QString &sideName(SideId side) const { return mCast.sides[side]; }

    QPointF centre(HexId hex) const { return mBoard.map().grid.centre(hexAt(hex)); }
    // Each of these two is empty for none.
    QString label(HexId hex) const { return hex ? mBoard.label(hexAt(hex)) : QString(); }
    QString nameOf(UnitId id, Audience audience = Audience::CommandLine) const;
    /// What fills the places of a text; two for an obstruction.
    QStringList wordsFor(const Mention &mention, Audience audience = Audience::CommandLine) const;
    Error errorOf(const Refusal &refusal, Audience audience = Audience::CommandLine) const;

private:
    Board mBoard;
    Cast mCast;
    QList<Aid> mAids = mBoard.rules().aids();
    RuleWords mRuleWords = mBoard.rules().ruleWords();
    QStringList mRuleNames;
    QList<Condition> mConditions;
    QHash<QString, UnitId> mIds;
};

/// Those that have units, in the order of their table.
QStringList sidesWithUnits(const Board &board);

/// One of the engine's texts, or nothing for null, in the user's language, with each of %1, %2 and %3 that it has
/// filled in.
QString inWords(const char *text, const QStringList &values = {});

template <class Kind, class Number>
size_t qHash(Id<Kind, Number> id, size_t seed = 0)
{
    return ::qHash(id.index(), seed);
}
} // namespace hexmuster

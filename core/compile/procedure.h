#pragma once
#include "compile/battlefield.h"
#include "engine/play/state.h"
#include "engine/players/player.h"

#include <mutex>

namespace hexmuster {
/// A term of a combat that its aid has no input for, and so takes among the other modifiers.
struct ExtraTerm {
    /// A special rule may instead shift a column, change a value of the counters, or name the table. Where
    /// it leaves fractions, the aid is given a multiple of both strengths.
    enum class Kind { Game, Rule, RuleShift, RuleValue, RuleTable, Multiple };

    QString text; ///< The game's is yet to be translated. A rule's is its name.
    int value = 0;
    Kind kind = Kind::Game;

    QString label() const { return kind == Kind::Game ? inWords(text.toUtf8().constData()) : text; }

    bool operator==(const ExtraTerm &) const = default;
};

template <>
inline QStringList namesOf<ExtraTerm::Kind>()
{
    return {"game", "rule", "rule-shift", "rule-value", "rule-table", "multiple"};
}

/// A combat of the engine's, as its aid takes it.
struct CombatForm {
    /// Of units whose places are not known, only the values that the counters give.
    AidLink link;
    QList<ExtraTerm> extras;
    /// A result that a special rule has count as another.
    struct Swap {
        QString rule;
        RuleWords::Named result;
        RuleWords::Named countsAs;
    };
    QList<Swap> swaps;
    // Once it is settled.
    QString result;
    QString text; ///< Yet to be translated, and mostly empty. In it %1 is the result in words, and %2 its code.

    void noteMultiple(int multiple)
    {
        if (multiple > 1)
            extras.append({{}, multiple, ExtraTerm::Kind::Multiple});
    }
};

/// Puts the extra terms, by their names, in place of the aid's "other modifier", and says what the other rules do.
/// Returns those words too.
QString nameExtraTerms(AidAnswer &answer, const QString &aidId, const CombatForm &form);

/// What to mark on one of a unit's six neighbours.
struct Approach {
    QString label;
    std::optional<SourcedValue> shift; ///< For an attack from there.
};

/// One game on one field: it starts the engine's states there, and puts into words what is particular to the game.
/// It knows no rule. It never changes, and all battles on the field share it.
class Procedure {
public:
    explicit Procedure(std::shared_ptr<const Battlefield> field);
    virtual ~Procedure();
    Q_DISABLE_COPY_MOVE(Procedure)

    const Battlefield &field() const { return *mField; }
    /// The set-up, before the first turn. It is valid for as long as this.
    virtual std::unique_ptr<State> newState() const = 0;
    /// For the computer players. They are worked out when first asked for.
    const ScenarioGoals &goals() const;
    const Tuning &tuning() const;
    Player player(Skill skill, const State &example, quint64 seed, Plans plans = Plans::Follow) const;

    /// The ids and names of a turn's steps.
    const QList<RuleWords::Named> &phases() const { return mField->ruleWords().steps; }
    /// With the terms of the special rules.
    CombatForm formOf(const Engagement &combat) const;
    /// What a choice's number, or its unit, stands for; empty if only for itself.
    virtual QString wordFor(const State &, const Choice &) const { return {}; }
    /// What stands before a question, such as a table's own words.
    virtual QString prefaceOf(const Decision &) const { return {}; }
    virtual Approach approach(const State &state, UnitId unit, Direction side) const;
    /// What a hex is marked with in which an enemy has to stop.
    virtual QString zoneLabel() const { return Tr::tr("ZOC"); }

    /// The questions of its game that may have a standing answer.
    virtual QList<Routine> routines() const = 0;

    /// What a battle has to say about rules that are ours; empty if it has none.
    virtual QString caveat() const { return {}; }
    /// What its tables leave to the players to judge, which a computer player cannot. A sentence for each.
    virtual QStringList questionsInProse() const { return {}; }
    /// Whether those are the core of play, so that a forecast cannot tell the true odds.
    virtual bool isStandIn() const { return false; }
    /// What its steps assume beyond the tables, for a forecast; empty if nothing.
    virtual QString readings() const { return {}; }

private:
    /// Among the game's files.
    virtual QString weightsFile() const { return "weights.csv"; }
    virtual CombatForm ownFormOf(const Engagement &combat) const = 0;

    std::shared_ptr<const Battlefield> mField;
    mutable std::once_flag mGoalsRead;
    mutable std::unique_ptr<ScenarioGoals> mGoals;
    mutable Tuning mTuning;
};

using SharedProcedure = std::shared_ptr<const Procedure>;
} // namespace hexmuster

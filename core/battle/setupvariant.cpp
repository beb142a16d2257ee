#include "battle/setupvariant.h"

#include "battle/rulesfrom.h"
#include "commands/variantedits.h"
#include "query/variants.h"

namespace hexmuster {

namespace {
/// For each of the scenario's units, the battle's unit that it is, or none. An id alone tells nothing, since it
/// may have gone to another unit.
std::vector<UnitId> counterpartsOf(const Board &board, const Battlefield &field)
{
    using Likeness = QStringList (*)(const Unit &);
    static constexpr auto startOf = [](const Unit &unit) {
        const Hex hex = unit.hex.value_or(Hex());
        return fill("%1 %2 %3", hex.column, hex.row, unit.turn.value_or(0));
    };
    // From the surest down. A battle may be of a scenario that was imported anew, whose rows have other ids.
    static constexpr std::array<Likeness, 9> likenesses{
        [](const Unit &unit) {
            return QStringList{asText(quint32(unit.rowId)), unit.side, unit.name, unit.type, startOf(unit)};
        },
        [](const Unit &unit) {
            return QStringList{unit.id, unit.name, unit.type, startOf(unit)};
        },
        [](const Unit &unit) {
            return QStringList{unit.side, unit.name, unit.type, startOf(unit)};
        },
        [](const Unit &unit) {
            return QStringList{unit.id, unit.side, unit.name, unit.type};
        },
        [](const Unit &unit) {
            return QStringList{unit.side, unit.formation, unit.name, unit.type};
        },
        [](const Unit &unit) {
            return QStringList{unit.side, unit.name.isEmpty() ? unit.id : unit.name};
        },
        [](const Unit &unit) {
            return QStringList{unit.side, unit.type, startOf(unit)};
        },
        [](const Unit &unit) {
            return QStringList{unit.id, unit.side, unit.type};
        },
        [](const Unit &unit) {
            return QStringList{asText(quint32(unit.rowId)), unit.side};
        }};

    const QList<Unit> &units = board.scenario().units;
    std::vector<UnitId> counterparts(units.size());
    std::vector<bool> isFound(field.unitCount());
    for (const Likeness likeness : likenesses) {
        QHash<QString, QList<UnitId>> alike;
        for (const UnitId unit : field.units()) {
            if (!isFound[unit.index()])
                alike[folded(likeness(field.unit(unit)).join('|'))].append(unit);
        }
        for (qsizetype row = 0; row < units.size(); ++row) {
            QList<UnitId> &candidates = alike[folded(likeness(units.at(row)).join('|'))];
            if (counterparts[row] == none && !candidates.isEmpty()) {
                counterparts[row] = candidates.takeFirst();
                isFound[counterparts[row].index()] = true;
            }
        }
    }
    return counterparts;
}

class SetUpMaker {
public:
    SetUpMaker(const Board &shown, const Battlefield &field, const Position &position)
        : mBoard(shown), mField(field), mPosition(position), mScenario(shown.scenario()),
          mCounterparts(counterpartsOf(shown, field))
    {
        for (const SideId side : bothSides)
            mSides[side] = field.sideName(side);
        for (qsizetype row = 0; row < mScenario.units.size(); ++row) {
            if (mCounterparts[row] != none)
                mSides[field.profile(mCounterparts[row]).side] = mScenario.units.at(row).side;
        }
    }

    Scenario make()
    {
        placeUnits();
        keepHolders();
        for (Formation &formation : mScenario.formations) {
            bringForward(formation.cells, "released");
            // Some of it may be on the map by now, so the rest have the turn as their own.
            formation.cells.remove("turn");
        }
        mScenario.specialRules = rulesFrom(mBoard, mField, mPosition);
        mScenario.plans = plansFrom(mBoard, mField, mPosition);
        mScenario.briefing.turns = qMax(1, mScenario.briefing.turns - mPastTurns);
        constexpr qint64 minutesADay = 1440;
        if (Clock &clock = mScenario.briefing.clock; clock.start)
            clock.start = int((*clock.start + qint64(mPastTurns) * clock.minutesATurn) % minutesADay);
        // The old set-up zones would forbid the new places.
        mScenario.zones.clear();
        return mScenario;
    }

private:
    void bringForward(Cells &cells, const QString &column) const
    {
        if (const std::optional<int> turn = cells.value(column).number())
            cells.insert(column, qMax(1, *turn - mPastTurns));
    }

    void place(Unit unit, UnitId counterpart)
    {
        const Piece &piece = mPosition.pieces[counterpart];
        if (piece.where >= Where::Withdrawn)
            return;
        bringForward(unit.cells, "leaves");
        if (piece.isOnMap())
            unit = unitAt(mField, unit, piece);
        else if (const std::optional<int> turn = mBoard.turnOf(unit))
            unit.turn = qMax(1, *turn - mPastTurns);
        mScenario.units.append(unit);
    }

    void placeUnits()
    {
        const QList<Unit> units = std::exchange(mScenario.units, {});
        QSet<QString> ids;
        for (qsizetype row = 0; row < units.size(); ++row) {
            ids.insert(folded(units.at(row).id));
            if (mCounterparts[row] != none)
                place(units.at(row), mCounterparts[row]);
        }
        // Those that the scenario has lost since.
        for (const UnitId gone : mField.units()) {
            if (std::ranges::count(mCounterparts, gone) > 0)
                continue;
            Unit unit = mField.unit(gone);
            unit.rowId = noRow;
            unit.side = mSides[mField.profile(gone).side];
            for (int number = 2; ids.contains(folded(unit.id)); ++number)
                unit.id = fill("%1-%2", mField.unit(gone).id, number);
            ids.insert(folded(unit.id));
            place(unit, gone);
        }
    }

    /// Empty where a unit in the hex says it.
    QString holderOf(Hex hex) const
    {
        const HexState &there = mPosition.hexes[mField.idOf(hex)];
        return there.occupier ? QString() : mSides[there.holder];
    }

    void keepHolders()
    {
        // Only an objective has a holder, so a hex that a condition names becomes one, of no worth.
        for (const VictoryRow &row : std::as_const(mScenario.victory)) {
            if (row.test != VictoryTest::Holds)
                continue;
            for (const Hex hex : hexesOf(mBoard, row)) {
                if (!holderOf(hex).isEmpty() &&
                    std::ranges::count(mScenario.objectives, hex, &Objective::hex) == 0)
                    mScenario.objectives.append({.hex = hex, .points = 0});
            }
        }
        for (Objective &objective : mScenario.objectives)
            objective.setHolder(holderOf(objective.hex));
    }

    const Board &mBoard;
    const Battlefield &mField;
    const Position &mPosition;
    Scenario mScenario;
    std::vector<UnitId> mCounterparts;
    BySide<QString> mSides; ///< As the scenario now calls them.
    int mPastTurns = qMax(0, mPosition.turn - 1);
};
} // namespace

Result<Edit> addSetUp(const Board &base, const QString &like, const QString &name, const Battlefield &field,
                      const Position &position)
{
    if (&base.game() != &field.board().game() || base.map().size() != field.board().map().size() ||
        base.map().grid != field.board().map().grid)
        return Error{Tr::tr(
            "The map has changed its size or its grid since this battle began, so the position does not fit it.")};
    const Result<Edit> added = addVariant(base, name, {}, like);
    if (!added)
        return added.error();
    Board grown = base;
    grown.apply(*added);
    const Board shown = boardOf(grown, grown.scenario().variants.last());
    const Scenario wanted = SetUpMaker(shown, field, position).make();
    const Result<Edit> placed = editOfBase(grown, shown, editBetween(shown.scenario(), wanted));
    return placed ? *added + *placed : placed;
}

} // namespace hexmuster

#include "output/exchange/webcounters.h"

#include "base/colors.h"
#include "query/attack.h"

#include <QJsonArray>

namespace hexmuster {

namespace {
constexpr int mostInParty = 8;
/// Of one table, to keep the page small.
constexpr int mostSteps = 25'000;

/// What the counters give one party of one aid. A state stands for all the parties that read alike but for their
/// sums, and each further kind of counter leads to another state.
class PartyTable {
public:
    enum class Role { Attackers, Defenders };

    /// The field has one unit of each kind.
    PartyTable(const Procedure &procedure, const Aid &aid, Role role)
        : mProcedure(procedure), mState(procedure.newState()), mAid(aid), mRole(role)
    {
        mState->imagineTurn(1);
        for (const UnitId kind : procedure.field().units()) {
            mKinds.append(kind);
            if (mSomeAttacker.isEmpty() && read({{kind}}))
                mSomeAttacker = {kind};
        }
    }

    bool isNeeded() const { return !mSomeAttacker.isEmpty(); }

    /// The inputs whose values depend on who is in the party. For attackers, also those that are the same for all.
    QStringList inputs() const
    {
        const AidValues without = mRole == Role::Defenders ? *read({mSomeAttacker}) : AidValues();
        QStringList keys;
        for (const UnitId kind : mKinds) {
            for (const Result<AidValues> &values : {readParty({kind}), readParty({kind, kind})}) {
                for (const QString &key : values ? values->keys() : QStringList()) {
                    if (values->value(key) != without.value(key) && !keys.contains(key))
                        keys.append(key);
                }
            }
        }
        return keys;
    }

    QJsonObject toJson(QStringList keys) const
    {
        QStringList sums = keys;
        sums.removeIf([this](const QString &key) { return !addsUp(key); });
        keys.removeIf([&](const QString &key) { return sums.contains(key); });

        QList<UnitList> parties{{}};
        QHash<QStringList, int> known;
        QStringList refusals;
        const auto stateOf = [&](const UnitList &party) {
            const Result<AidValues> values = readParty(party);
            if (!values) {
                if (!refusals.contains(values.error().message))
                    refusals.append(values.error().message);
                return -1 - int(refusals.indexOf(values.error().message));
            }
            // Two parties may read alike and yet grow differently, as a lone jaeger is a target but adds none.
            UnitList larger = party;
            larger.append(party.first());
            const QStringList identity = valuesOf(values, keys) + valuesOf(readParty(larger), keys);
            if (!known.contains(identity)) {
                known.insert(identity, int(parties.size()));
                parties.append(party);
            }
            return known.value(identity);
        };

        QJsonArray states;
        const int mostCounters = mAid.parties == Parties::Stacks ? mostInParty : 1;
        for (qsizetype index = 0; index < parties.size(); ++index) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): stateOf() makes the list grow.
            const UnitList party = parties.at(index);
            QJsonArray next;
            if (party.size() < mostCounters && index * mKinds.size() < mostSteps) {
                for (const UnitId kind : mKinds) {
                    UnitList larger = party;
                    larger.append(kind);
                    next.append(stateOf(larger));
                }
            }
            const QStringList values = party.isEmpty() ? QStringList() : valuesOf(readParty(party), keys);
            states.append(QJsonObject{{"values", QJsonArray::fromStringList(values)}, {"next", next}});
        }

        QJsonArray amounts;
        for (const UnitId kind : mKinds) {
            QJsonArray own;
            for (const QString &value : valuesOf(readParty({kind}), sums))
                own.append(value.toInt());
            amounts.append(own);
        }
        return {{"keys", QJsonArray::fromStringList(keys)},
                {"sums", QJsonArray::fromStringList(sums)},
                {"states", states},
                {"amounts", amounts},
                {"refusals", QJsonArray::fromStringList(refusals)}};
    }

private:
    static QStringList valuesOf(const Result<AidValues> &values, const QStringList &keys)
    {
        QStringList list;
        for (const QString &key : values ? keys : QStringList())
            list.append(values->value(key));
        return list;
    }

    Result<AidValues> read(const OffMapAttack &attack) const
    {
        const AttackReading reading = mState->attackOffMap(*mAid.attackKind, attack);
        if (const Refusal *refused = std::get_if<Refusal>(&reading))
            return mProcedure.field().errorOf(*refused);
        return ifOffered(mAid, mProcedure.formOf(*std::get<std::unique_ptr<Engagement>>(reading)).link.values);
    }

    Result<AidValues> readParty(const UnitList &party) const
    {
        return read(mRole == Role::Attackers ? OffMapAttack{.attackers = party, .attackersShareHex = true}
                                             : OffMapAttack{.attackers = mSomeAttacker, .defenders = party});
    }

    /// Whether two counters of any kind give twice as much as one.
    bool addsUp(const QString &key) const
    {
        bool isCounted = false;
        for (const UnitId kind : mKinds) {
            const Result<AidValues> one = readParty({kind});
            const Result<AidValues> two = readParty({kind, kind});
            if (one && (!two || two->value(key) != asText(2 * one->value(key).toInt())))
                return false;
            isCounted = isCounted || (one && one->value(key) != "0");
        }
        return isCounted;
    }

    const Procedure &mProcedure;
    std::unique_ptr<State> mState;
    const Aid &mAid;
    Role mRole;
    UnitList mKinds;
    UnitList mSomeAttacker;
};

/// One unit for each kind of counter, on each face.
class Kinds {
public:
    explicit Kinds(const Board &board) : mRules(board.rules()), mScenario(board.scenario())
    {
        mScenario.units.clear();
        mScenario.specialRules.clear();
        mScenario.plans.clear();
    }

    const Scenario &scenario() const { return mScenario; }

    int placeOf(const Unit &unit)
    {
        QStringList identity{unit.type, unit.status};
        for (const Column &column : mRules.valueColumns() + mRules.extraColumns())
            identity.append(mRules.value(unit, column.key).text());
        if (!mPlaces.contains(identity)) {
            mPlaces.insert(identity, int(mScenario.units.size()));
            // A refusal then holds for all of the kind.
            mScenario.units.append({.rowId = RowId(mPlaces.size()),
                                    .id = mRules.type(unit.type)->name,
                                    .side = unit.side,
                                    .type = unit.type,
                                    .status = unit.status,
                                    .cells = unit.cells});
        }
        return mPlaces.value(identity);
    }

private:
    const Ruleset &mRules;
    Scenario mScenario;
    QHash<QStringList, int> mPlaces;
};

QString valuesShown(const Ruleset &rules, const Unit &unit)
{
    constexpr int mostValues = 3;
    QStringList values;
    for (const Column &column : rules.valueColumns()) {
        if (column.isNumeric() && !column.key.startsWith("back_") && !rules.value(unit, column.key).isEmpty())
            values.append(asText(rules.currentValue(unit, column.key)));
    }
    return values.mid(0, mostValues).join('-');
}

/// The one that it starts on comes first.
QJsonArray facesOf(const Ruleset &rules, Unit unit, Kinds &kinds)
{
    const QString start = rules.status(unit).id;
    QJsonArray faces;
    const auto add = [&](const QString &status) {
        unit.status = status;
        faces.append(QJsonObject{{"kind", kinds.placeOf(unit)}, {"values", valuesShown(rules, unit)}});
    };
    add(start);
    for (const UnitStatus &status : rules.statuses()) {
        const bool isFace = &status == &rules.statuses().first() ||
                            (status.flipped && !status.isLoss && status.stepsLost < rules.stepsOf(unit));
        if (isFace && status.id != start)
            add(status.id);
    }
    return faces;
}
} // namespace

QJsonObject webCounters(const Board &board)
{
    const Ruleset &rules = board.rules();
    const RuleBook book(board);
    Kinds kinds(board);
    QJsonArray units;
    for (const Unit &unit : board.scenario().units) {
        if (!rules.type(unit.type) || rules.isLeader(unit))
            continue;
        const QColor paper = board.sideColor(unit.side);
        const Formation *formation = board.formation(unit.side, unit.formation);
        units.append(
            QJsonObject{{"name", unit.name.isEmpty() ? unit.id : unit.name},
                        {"side", folded(unit.side)},
                        {"paper", paper.name()},
                        {"ink", inkOn(paper).name()},
                        {"band", (formation && formation->color.isValid() ? formation->color : paper).name()},
                        {"aid", rules.attackAid(unit)},
                        {"rules", QJsonArray::fromStringList(combatRulesOf(book, board.rowOf(unit.rowId)))},
                        {"faces", facesOf(rules, unit, kinds)}});
    }
    if (units.isEmpty())
        return {{"units", units}, {"aids", QJsonObject()}};

    const Board tray(board.game(), kinds.scenario());
    Units all;
    for (const Unit &unit : tray.scenario().units)
        all.append(&unit);
    const SharedProcedure procedure = board.game().procedure(Battlefield::ofCounters(tray, all));
    QJsonObject aids;
    for (const Aid &aid : rules.aids()) {
        if (!aid.attackKind)
            continue;
        const PartyTable attackers(*procedure, aid, PartyTable::Role::Attackers);
        const PartyTable defenders(*procedure, aid, PartyTable::Role::Defenders);
        if (!attackers.isNeeded())
            continue;
        const QStringList defended = defenders.inputs();
        QStringList attacking = attackers.inputs();
        attacking.removeIf([&](const QString &key) { return defended.contains(key); });
        aids.insert(aid.id,
                    QJsonObject{{"isDuel", aid.parties != Parties::Stacks},
                                {"tables", QJsonArray{attackers.toJson(attacking), defenders.toJson(defended)}}});
    }
    return {{"units", units}, {"aids", aids}};
}

} // namespace hexmuster

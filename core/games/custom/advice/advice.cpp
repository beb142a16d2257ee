#include "games/custom/advice/advice.h"

#include "games/custom/play/play.h"
#include "players/adviser.h"

namespace hexmuster::custom {

namespace {
std::vector<Traits> traitsOf(const Battlefield &field, const Setup &setup)
{
    std::vector<Traits> all;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        const Setup::Values &values = setup.units[unit];
        const auto powerOf = [&](int face) {
            return float(2 * values.attack.at(face) + values.defense.at(face)) / 3;
        };
        const int range = values.range[0] > 1 && values.attack[0] > 0 ? values.range[0] : 0;
        all.push_back({{powerOf(0), powerOf(1)}, 1, range, range == 0 || values.defense[0] >= values.attack[0]});
    }
    return all;
}

class OwnAdviser : public Adviser {
public:
    OwnAdviser(const Aims &scenarioAims, const Setup &setup)
        : Adviser(scenarioAims, traitsOf(scenarioAims.field(), setup),
                  {.flipped = 0.55F, .stacking = -0.03F, .moveFlags = Play::Acted}),
          mSetup(setup)
    {
        // The chance of each total of the dice, from the lowest.
        const Charts &charts = setup.charts;
        const int faces = charts.faces.highest - charts.faces.lowest + 1;
        for (int die = 0; die < charts.dice; ++die) {
            const std::vector<float> before =
                std::exchange(mChances, std::vector<float>(mChances.size() + faces - 1));
            for (size_t total = 0; total < before.size(); ++total) {
                for (int face = 0; face < faces; ++face)
                    mChances[total + face] += before[total] / float(faces);
            }
        }
    }

    bool hasSeenEnough(const Position &start, const Position &now) const override
    {
        // Up to the same side's next move.
        const Frame &next = now.agenda.back();
        const auto asking = std::ranges::find_if(start.agenda, [](const Frame &each) {
            return each.step == Play::Movers || each.step == Play::Attacks;
        });
        return now.turn > start.turn + 1 || (now.turn > start.turn && next.step == Play::Movers &&
                                             (asking == start.agenda.end() || next.a == asking->a));
    }

private:
    /// What one party to a combat can expect.
    struct Lot {
        float steps = 0; ///< Lost, where not all are.
        float destroyed = 0;
        float retreats = 0;
    };
    using Outlook = std::array<Lot, 2>;
    /// What a party has to lose.
    struct Stake {
        float step = 0; ///< The cheapest.
        float all = 0;
        bool isCutOff = false;
    };

    void rateChoices() override;
    Exchange exchangeOf(const Blow &blow) override;
    float coverOf(int hex, int way) override;
    bool canStrike(int unit, int) const override { return attackOf(unit) > 0; }
    float prospectsAt(int unit, int hex) override;

    int attackOf(int unit) const { return mSetup.units[unit].attack.at(piece(unit).status); }
    int defenseOf(int unit) const { return mSetup.units[unit].defense.at(piece(unit).status); }
    float lossOfStep(int unit) const
    {
        return mSetup.units[unit].hasBack && !isFlipped(unit) ? lossIfFlipped(unit) : lossIfRemoved(unit);
    }
    void include(Stake &stake, int unit) const
    {
        stake.step = stake.all == 0 ? lossOfStep(unit) : qMin(stake.step, lossOfStep(unit));
        stake.all += lossIfRemoved(unit);
    }
    bool isCutOff(int defender, int hex, int from) const;
    const Outlook &outlookOf(const Outcome &outcome);
    Exchange exchangeOf(const Combat &combat, const Stake &attackers, const Stake &defenders);
    Rating attackBy(const Party &attackers, int target);
    /// The best that the first `fixed` can do, with any of the others, who are then left in `party` after them.
    Rating bestAttack(Party &party, qsizetype fixed, int target);
    void rateAttacks();
    void rateJoining();

    const Setup &mSetup;
    std::vector<float> mChances{1};
    QHash<std::pair<int, int>, Outlook> mOutlooks; ///< By column and modifier.
};

const OwnAdviser::Outlook &OwnAdviser::outlookOf(const Outcome &outcome)
{
    const std::pair key(outcome.column, outcome.modifier);
    if (const auto known = mOutlooks.constFind(key); known != mOutlooks.cend())
        return *known;
    const Charts &charts = mSetup.charts;
    Outlook &outlook = mOutlooks[key];
    for (int total = 0; total < int(mChances.size()); ++total) {
        const int row = rowFor(charts, charts.dice * charts.faces.lowest + total + outcome.modifier);
        const Setup::Result &result = mSetup.results.at(charts.effects.value(row).at(outcome.column));
        for (int party = 0; party < 2 && !result.isAsked; ++party) {
            const Setup::Fate &fate = result.fates.at(party);
            constexpr int crippling = 4;
            if (fate.losses >= crippling) {
                outlook.at(party).destroyed += mChances[total];
            } else {
                outlook.at(party).steps += mChances[total] * float(fate.losses);
                outlook.at(party).retreats += fate.retreat > 0 ? mChances[total] : 0;
            }
        }
    }
    return outlook;
}

bool OwnAdviser::isCutOff(int defender, int hex, int from) const
{
    const int side = sideOf(defender);
    for (int way = 0; way < 6; ++way) {
        const int next = field.next(hex, way);
        if (field.cost(defender, hex, way) != none && !hasEnemy(side, next) && next != from &&
            !(mSetup.hasZones && (field.distance(next, from) == 1 || isBesideEnemy(side, next))))
            return false;
    }
    return true;
}

Exchange OwnAdviser::exchangeOf(const Combat &combat, const Stake &attackers, const Stake &defenders)
{
    const Outcome outcome = resolve(mSetup.charts, combat, 0);
    if (outcome.barredBy || outcome.isTooWeak || combat.attack <= 0)
        return {0, 0.1F, 0};
    const auto lossOf = [](const Lot &lot, const Stake &stake) {
        constexpr float lostGround = 0.05F;
        return qMin(stake.all, lot.steps * stake.step + lot.destroyed * stake.all +
                                   lot.retreats * (stake.isCutOff ? 0.8F * stake.all : lostGround));
    };
    const auto &[ours, theirs] = outlookOf(outcome);
    return {lossOf(theirs, defenders), lossOf(ours, attackers), theirs.retreats + theirs.destroyed};
}

Exchange OwnAdviser::exchangeOf(const Blow &blow)
{
    const int from = field.next(blow.target, blow.way);
    Combat combat{attackOf(blow.attacker) + qRound(blow.help * averagePower()), defenseOf(blow.defender)};
    Stake attackers;
    Stake defenders{.isCutOff = isCutOff(blow.defender, blow.target, from)};
    include(attackers, blow.attacker);
    attackers.all += blow.help;
    include(defenders, blow.defender);
    forCombatUnits(blow.target, [&](int unit) {
        if (unit == blow.defender)
            return;
        combat.defense += defenseOf(unit);
        include(defenders, unit);
    });
    const Direction side = field.direction(blow.way);
    const Contact contact{field.terrainThrough(blow.target, blow.way), side, leaderIn(from) != none};
    const Direction facing((side.hour() + blow.hoursOff - 1) % 12 + 1);
    readContacts(mSetup.charts, std::span(&contact, 1),
                 {field.facings().isEmpty() ? std::nullopt : std::optional(facing), leaderIn(blow.target) != none},
                 combat);
    return exchangeOf(combat, attackers, defenders);
}

float OwnAdviser::coverOf(int hex, int way)
{
    const int strength = qMax(1, qRound(averagePower()));
    const auto gainIn = [&](const Terrains &terrain) {
        const Exchange exchange = exchangeOf({2 * strength, strength, terrain}, {0.5F, 2}, {0.5F, 1});
        return exchange.harm - exchange.cost;
    };
    return qBound(-1.0F, 2 * (gainIn({}) - gainIn(field.terrainThrough(hex, way))), 1.0F);
}

float OwnAdviser::prospectsAt(int unit, int hex)
{
    const int range = mSetup.units[unit].range.at(piece(unit).status);
    const auto isTarget = [&](int enemy) {
        return Range{2, range}.contains(field.distance(hex, piece(enemy).hex)) &&
               field.sees(hex, piece(enemy).hex);
    };
    return range > 1 && std::ranges::any_of(enemiesNear(), isTarget) ? 0.2F * power(unit) : 0;
}

Rating OwnAdviser::attackBy(const Party &attackers, int target)
{
    Combat combat{0, 0};
    Stake ours;
    Stake theirs;
    QVarLengthArray<Contact, 6> contacts;
    Party hexes;
    for (const int unit : attackers) {
        const int from = piece(unit).hex;
        const int way = field.sideTowards(target, from);
        combat.attack += attackOf(unit);
        if (way != none) {
            include(ours, unit);
            ours.isCutOff = ours.isCutOff || isCutOff(unit, from, target);
        }
        if (!hexes.contains(from))
            contacts.append(contactOf(field, from, target, leaderIn(from) != none));
        hexes.append(from);
    }
    forCombatUnits(target, [&](int unit) {
        combat.defense += defenseOf(unit);
        include(theirs, unit);
    });
    const int defender = topCombatUnit(field, at(), target);
    theirs.isCutOff = isCutOff(defender, target, hexes.first());
    readContacts(mSetup.charts, contacts,
                 {field.facings().isEmpty() ? std::nullopt : std::optional(Direction(piece(defender).facing)),
                  leaderIn(target) != none},
                 combat);
    return ratingOf(exchangeOf(combat, ours, theirs), target);
}

Rating OwnAdviser::bestAttack(Party &party, qsizetype fixed, int target)
{
    Rating best = attackBy(party, target);
    // Those that add nothing are kept for another attack, the weakest first.
    std::sort(party.begin() + fixed, party.end(), [&](int one, int other) {
        return std::pair(attackOf(one), one) > std::pair(attackOf(other), other);
    });
    for (qsizetype i = party.size() - 1; i >= fixed && party.size() > 1; --i) {
        Party fewer = party;
        fewer.remove(i);
        if (const Rating rating = attackBy(fewer, target); rating.score >= best.score) {
            best = rating;
            party = fewer;
        }
    }
    return best;
}

void OwnAdviser::rateAttacks()
{
    const std::vector<Choice> &choices = decision().choices;
    QVarLengthArray<std::pair<int, int>, 64> byTarget;
    for (int i = 0; i < int(choices.size()); ++i) {
        if (choices[i].is(verbs::attack)) {
            byTarget.append({choices[i].hex, i});
            ratings()[i].score = ruledOut;
        }
    }
    std::ranges::sort(byTarget);
    for (const auto *first = byTarget.cbegin(); first != byTarget.cend();) {
        const int target = first->first;
        const auto *last =
            std::find_if(first, byTarget.cend(), [&](const auto &each) { return each.first != target; });
        Party party;
        for (const auto &[hex, choice] : std::span(first, last))
            party.append(choices[choice].unit);
        const float score = bestAttack(party, 0, target).score;
        for (const auto &[hex, choice] : std::span(first, last)) {
            if (choices[choice].unit == party.first() && !piece(party.first()).has(Play::CalledOff))
                ratings()[choice].score = score;
        }
        first = last;
    }
}

void OwnAdviser::rateJoining()
{
    const int target = decision().hex;
    Party engaged;
    std::ranges::copy_if(field.unitsOf(decision().side), std::back_inserter(engaged),
                         [&](int unit) { return piece(unit).has(Play::Attacking); });
    Party all = engaged;
    for (const Choice &choice : decision().choices) {
        if (choice.is(verbs::join))
            all.append(choice.unit);
    }
    Party wanted = all;
    const Rating best = bestAttack(wanted, engaged.size(), target);
    const bool needsSome = wanted.size() > engaged.size() && wanted.size() < all.size();
    constexpr float thrift = 0.05F;
    rateEach([&](const Choice &choice) -> Rating {
        if (choice.is(thinkAgainVerb))
            return {ruledOut};
        if (choice.is(verbs::join))
            return {needsSome && choice.unit == wanted[engaged.size()] ? best.score + thrift : ruledOut};
        Rating rating = attackBy(choice.is(allVerb) ? all : engaged, target);
        rating.score += choice.is(allVerb) ? 0 : wanted.size() == engaged.size() ? thrift : -thrift;
        return rating;
    });
}

void OwnAdviser::rateChoices()
{
    switch (frame().step) {
    case Play::Movers:
        return rateEach([&](const Choice &choice) { return choice.unit == none ? 0 : turnToMove(choice.unit); });
    case Play::Destination:
        return rateWays(true);
    case Play::Face:
        return rateFacings(true);
    case Play::Attacks:
        return rateAttacks();
    case Play::Join:
        return rateJoining();
    case Play::Losses:
        return rateEach([&](const Choice &choice) {
            return lossOfStep(choice.unit) * (sideOf(choice.unit) == decision().side ? -1.0F : 1.0F);
        });
    case Play::Retreat:
        rateWays(false);
        // In some games the enemy chooses.
        for (Rating &rating : ratings())
            rating.score *= sideOf(decision().unit) == decision().side ? 1 : -1;
        return;
    case Play::Advance:
        return rateEach([&](const Choice &choice) {
            return choice.unit == none ? 0
                                       : scoreAt(choice.unit, choice.hex, false) -
                                             scoreAt(choice.unit, piece(choice.unit).hex, false);
        });
    default:
        return;
    }
}
} // namespace

std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup)
{
    return std::make_shared<OwnAdviser>(aims, setup);
}

} // namespace hexmuster::custom

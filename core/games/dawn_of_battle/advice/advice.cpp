#include "games/dawn_of_battle/advice/advice.h"

#include "games/dawn_of_battle/play/play.h"
#include "players/adviser.h"

namespace hexmuster::dawn {

namespace {
std::vector<Traits> dawnTraits(const Battlefield &field, const Setup &setup)
{
    std::vector<Traits> all;
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        const Setup::Values &values = setup.units[unit];
        const int range = values.missileAttack ? values.missileRange : 0;
        all.push_back({{float(qMax(0, values.strength[0])), float(qMax(0, values.strength[1])) / 2},
                       1,
                       range,
                       range < 2 || values.size > 0});
    }
    return all;
}

class DawnAdviser : public Adviser {
public:
    DawnAdviser(const Aims &scenarioAims, const Setup &setup)
        : Adviser(scenarioAims, dawnTraits(scenarioAims.field(), setup),
                  {.frontHours = 2,
                   .flipped = 0.7F,
                   .stacking = -0.1F,
                   .combines = false,
                   .rallies = true,
                   .moveFlags = Play::Acted}),
          mSetup(setup)
    {
        for (int sum = -widestSum; sum <= widestSum; ++sum)
            mOutlooks.push_back(outlookAt(sum));
    }

    bool hasSeenEnough(const Position &start, const Position &now) const override
    {
        return now.turn > start.turn + 1;
    }

private:
    static constexpr int widestSum = 30;

    /// The chances of a melee, by whether the defender is disrupted already.
    struct Outlook {
        std::array<float, 2> eliminates{};
        float disrupts = 0;
        float checks = 0;
    };

    void rateChoices() override;
    Exchange exchangeOf(const Blow &blow) override;
    float coverOf(int hex, int way) override;
    bool canStrike(int unit, int) const override { return !piece(unit).has(Play::Shot | Play::Red); }
    float prospectsAt(int unit, int hex) override;

    Outlook outlookAt(int sum) const;
    static float chanceOf(int need) { return float(qBound(0, need, 6)) / 6; }
    float harmOfShot(int unit, int target) const
    {
        return chanceOf(mSetup.needToHit(unit, target, piece(target).status)) * lossIfFlipped(target);
    }
    Blow blowAt(int attacker, int target) const;
    float needToMove(int unit);
    Rating actionRating(const Choice &choice);

    const Setup &mSetup;
    std::vector<Outlook> mOutlooks;
};

DawnAdviser::Outlook DawnAdviser::outlookAt(int sum) const
{
    const QList<Ladder> &cards = mSetup.charts.cards;
    const std::array<int, 6> shifts = cards.size() == 1 ? mSetup.rowShifts : std::array<int, 6>{};
    Outlook outlook;
    for (const Ladder &card : cards) {
        for (const int shift : shifts) {
            const float chance = 1 / float(cards.size() * qsizetype(shifts.size()));
            const char letter = card.at(rowFor(mSetup.charts, sum + shift) + ladderEnd).letter;
            for (const int face : {0, 1})
                outlook.eliminates.at(face) += effectOf(letter, face == 1) == Effect::Eliminated ? chance : 0;
            outlook.disrupts += effectOf(letter, false) == Effect::Disrupted ? chance : 0;
            outlook.checks += effectOf(letter, false) == Effect::MoraleCheck ? chance : 0;
        }
    }
    return outlook;
}

Exchange DawnAdviser::exchangeOf(const Blow &blow)
{
    const int from = field.next(blow.target, blow.way);
    const int defender = blow.defender;
    const int leader = leaderIn(blow.target);
    const Outcome outcome = resolve(mSetup.charts,
                                    mSetup.meleeOf(field, at(), blow.attacker, defender, blow.hoursOff,
                                                   field.terrainThrough(blow.target, blow.way),
                                                   int(leaderIn(from) != none) - int(leader != none)),
                                    {});
    if (!outcome.clash || outcome.barredBy)
        return {};
    const Outlook &outlook = outcome.clash->isWord
                                 ? Outlook{{1, 1}}
                                 : mOutlooks[qBound(-widestSum, outcome.sum, widestSum) + widestSum];
    const float disrupts = outlook.disrupts + outlook.checks * (1 - chanceOf(mSetup.units[defender].strength[0]));
    float eliminates = outlook.eliminates.at(isFlipped(defender) ? 1 : 0);
    // A second attacker may finish what the first begins.
    if (blow.help > 0 && !isFlipped(defender))
        eliminates += 0.5F * disrupts * outlook.eliminates[1];
    return {eliminates * (lossIfRemoved(defender) + (leader == none ? 0 : lossIfRemoved(leader))) +
                disrupts * lossIfFlipped(defender),
            0, eliminates};
}

float DawnAdviser::coverOf(int hex, int way)
{
    float cover = 0;
    for (const Terrain *terrain : field.terrainThrough(hex, way)) {
        const Charts::Shift &shift = mSetup.charts.terrain.at(terrain->row.index());
        cover += shift.isWord ? 1 : -0.35F * float(shift.value);
    }
    return qBound(-1.0F, cover, 1.0F);
}

float DawnAdviser::prospectsAt(int unit, int hex)
{
    float best = 0;
    if (traits(unit).range == 0 || isFlipped(unit) || isBesideEnemy(sideOf(unit), hex))
        return best;
    for (const int enemy : enemiesNear()) {
        if (field.distance(hex, piece(enemy).hex) <= traits(unit).range && harmOfShot(unit, enemy) > best &&
            field.sees(hex, piece(enemy).hex))
            best = harmOfShot(unit, enemy);
    }
    return best;
}

Blow DawnAdviser::blowAt(int attacker, int target) const
{
    const int defender = topCombatUnit(field, at(), target);
    const int way = field.sideTowards(target, piece(attacker).hex);
    return {attacker, defender, target, way, field.hoursOff(piece(defender).facing, way)};
}

/// There are too few action points for all, so this guesses what a move would be worth.
float DawnAdviser::needToMove(int unit)
{
    if (!piece(unit).isOnMap())
        return 0.3F;
    const int hex = piece(unit).hex;
    bool isEngaged = false;
    bool hasFoeInFront = false;
    bool isTakenBehind = false;
    for (int way = 0; way < 6; ++way) {
        if (!hasEnemy(sideOf(unit), field.next(hex, way)))
            continue;
        isEngaged = true;
        (vectorAt(field.hoursOff(piece(unit).facing, way)) <= Vector::FrontFlank ? hasFoeInFront : isTakenBehind) =
            true;
    }
    if (isEngaged)
        return !hasFoeInFront                              ? 0.5F
               : isFlipped(unit) || !traits(unit).closesIn ? 0.28F
               : isTakenBehind                             ? 0.2F
                                                           : 0.03F;
    if (isFlipped(unit))
        return 0.04F;
    const float moves = movesToTask(unit);
    const bool runs = plan().task(unit).role == Task::Role::Run;
    const int reach = field.profile(unit).movement[0] / aims.routes().stride(unit) + 1;
    // Those that lag go first, which keeps the line.
    const float advance = plan().drive() * (qMin(moves, 1.0F) * (runs ? 0.9F : 0.25F) + 0.02F * qMin(moves, 4.0F));
    return 0.03F + advance + (traits(unit).closesIn && hexesToEnemy(unit) <= reach ? 0.15F : 0) +
           (moves > 0.3F ? 0.1F * power(unit) : 0);
}

Rating DawnAdviser::actionRating(const Choice &choice)
{
    const int unit = choice.unit;
    if (choice.is(verbs::select))
        return {needToMove(unit)};
    if (choice.is(rallyVerb)) {
        const float gain = chanceOf(leaderIn(piece(unit).hex) == none ? mSetup.rally : mSetup.rallyWithLeader) *
                           (traits(unit).worth + aims.bounty(unit) - lossIfRemoved(unit));
        return {0.17F + gain, gain};
    }
    if (!choice.is(verbs::fire))
        return {};
    const float harm = harmOfShot(unit, topCombatUnit(field, at(), choice.hex));
    return {harm > 0 ? 0.15F + 1.5F * harm : ruledOut, harm};
}

void DawnAdviser::rateChoices()
{
    switch (frame().step) {
    case Play::Act:
        return rateEach([&](const Choice &choice) { return actionRating(choice); });
    case Play::PlaceLeader:
    case Play::Destination:
        return rateWays(true);
    case Play::Face:
        return rateFacings(true);
    case Play::Melees:
        // A melee costs the attacker nothing, so each is fought.
        return rateEach([&](const Choice &choice) {
            return choice.is(verbs::attack) ? ratingOf(exchangeOf(blowAt(choice.unit, choice.hex)), choice.hex)
                                            : Rating{-1};
        });
    case Play::Withdraw:
        return rateWays(false, -exchangeOf(blowAt(frame().a, decision().hex)).harm);
    case Play::Advance:
        return rateEach([&](const Choice &choice) {
            return scoreAt(frame().a, choice.hex == none ? piece(frame().a).hex : choice.hex, false);
        });
    default:
        return;
    }
}
} // namespace

std::shared_ptr<Adviser> adviserFor(const Aims &aims, const Setup &setup)
{
    return std::make_shared<DawnAdviser>(aims, setup);
}

} // namespace hexmuster::dawn

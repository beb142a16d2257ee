#include "games/custom/play/play.h"

namespace hexmuster::custom {

namespace {
constexpr Question effectQuestion{{"effect", QT_TRANSLATE_NOOP("Tr", "What else does this result do?")}, "combat"};
constexpr Question lossQuestion{{"loss", QT_TRANSLATE_NOOP("Tr", "Which unit loses a step?")}, "combat"};
constexpr Question ownRetreat{questions::retreat, "attacks-and-retreats"};

struct AskedEffect {
    Phrase verb;
    Setup::Party party;
    Setup::Fate fate;
};

constexpr std::array askedEffects{
    AskedEffect{
        {"defender-loss", QT_TRANSLATE_NOOP("Tr", "The defender loses a step"), true}, Setup::Defenders, {1}},
    AskedEffect{{"defender-eliminated", QT_TRANSLATE_NOOP("Tr", "The defenders are eliminated"), true},
                Setup::Defenders,
                {2 * limits::unitsInBattle}},
    AskedEffect{{"defender-retreat", QT_TRANSLATE_NOOP("Tr", "The defenders retreat a hex"), true},
                Setup::Defenders,
                {0, 1}},
    AskedEffect{{"defender-advance", QT_TRANSLATE_NOOP("Tr", "The defenders may advance"), true},
                Setup::Defenders,
                {0, 0, true}},
    AskedEffect{
        {"attacker-loss", QT_TRANSLATE_NOOP("Tr", "The attacker loses a step"), true}, Setup::Attackers, {1}},
    AskedEffect{{"attacker-eliminated", QT_TRANSLATE_NOOP("Tr", "The attackers are eliminated"), true},
                Setup::Attackers,
                {2 * limits::unitsInBattle}},
    AskedEffect{{"attacker-retreat", QT_TRANSLATE_NOOP("Tr", "The attackers retreat a hex"), true},
                Setup::Attackers,
                {0, 1}},
    AskedEffect{{"attacker-advance", QT_TRANSLATE_NOOP("Tr", "The attackers may advance"), true},
                Setup::Attackers,
                {0, 0, true}}};
} // namespace

Party Play::engaged(int side) const
{
    return unitsThat(side, [&](int unit) {
        return piece(unit).has(Attacking | Defending) && !piece(unit).has(Ranged) && piece(unit).isOnMap();
    });
}

void Play::carryOut(int attackingSide, const std::array<Setup::Fate, 2> &fates)
{
    const auto &[attackers, defenders] = fates;
    const int defendingSide = 1 - attackingSide;
    if (defenders.advances)
        then({{Advance, defendingSide}});
    if (attackers.advances)
        then({{Advance, attackingSide}});
    then({{Losses, defendingSide, defenders.losses},
          {Losses, attackingSide, attackers.losses},
          {Retreats, defendingSide, defenders.retreat},
          {Retreats, attackingSide, attackers.retreat}});
}

void Play::interpret(const Frame &frame)
{
    const std::optional<Choice> choice = ask(frame.a, effectQuestion, none, frame.b, [&] {
        const SourcedRow row(field.rules().table("combat-effects"), frame.c);
        decision.prose =
            fill("%1: %2", row.text("code"), row.label(row.cell("meaning").isEmpty() ? "name" : "meaning"));
        for (const AskedEffect &effect : askedEffects)
            decision.offer(effect.verb);
        decision.offer(verbs::done);
    });
    for (const AskedEffect &effect : askedEffects) {
        if (!choice || !choice->is(effect.verb))
            continue;
        std::array<Setup::Fate, 2> fates;
        fates.at(effect.party) = effect.fate;
        then({frame});
        carryOut(frame.a, fates);
    }
}

void Play::losses(const Frame &frame)
{
    if (frame.b <= 0)
        return;
    const Party units = engaged(frame.a);
    const auto stepsOf = [&](int unit) { return piece(unit).status == 0 && mSetup.units[unit].hasBack ? 2 : 1; };
    int steps = 0;
    for (const int unit : units)
        steps += stepsOf(unit);
    if (steps <= frame.b) {
        for (const int unit : units)
            remove(unit, Where::Eliminated);
        return;
    }
    const std::optional<Choice> choice = ask(chooser(frame.a), lossQuestion, none, none, [&] {
        for (const int unit : units)
            decision.offer(verbs::select, unit);
    });
    if (!choice)
        return;
    stepsOf(choice->unit) == 2 ? setStatus(choice->unit, 1) : remove(choice->unit, Where::Eliminated);
    then({{Losses, frame.a, frame.b - 1}});
}

void Play::retreats(const Frame &frame)
{
    thenEach(
        Retreat, engaged(frame.a), [&](int) { return frame.b > 0; }, frame.b);
}

void Play::retreat(const Frame &frame)
{
    const int unit = frame.a;
    const int side = sideOf(unit);
    const std::optional<Choice> choice = ask(chooser(side), ownRetreat, unit, none, [&] {
        const std::span<const quint8> zones = enemyZones(unit, frame.b);
        const Party enemies =
            unitsThat(1 - side, [&](int enemy) { return piece(enemy).has(Attacking | Defending); });
        const auto distanceAt = [&](int hex) {
            int least = INT_MAX;
            for (const int enemy : enemies)
                least = qMin(least, field.distance(hex, post(enemy)));
            return least;
        };
        explore(unit, frame.b, {}, [&](const Leg &leg, int way, int next) {
            const bool isOpen = field.cost(unit, leg.hex, way) != none && !zones[next] &&
                                (!mSetup.retreatsAway || distanceAt(next) > distanceAt(leg.hex));
            return isOpen ? Passage{1} : Passage();
        });
        for (int route = 0; route < int(decision.legs.size()); ++route) {
            if (const Leg &leg = decision.legs[route]; leg.spent == frame.b && hasRoom(unit, leg.hex))
                decision.choices.push_back({&verbs::to, none, leg.hex, {}, route});
        }
    });
    if (!choice)
        return;
    if (choice->route == none)
        return remove(unit, Where::Eliminated);
    const int from = piece(unit).hex;
    const auto path = decision.path(choice->route);
    march(unit, MoveKind::Retreat, path);
    escort(unit, from, MoveKind::Retreat, path);
}

void Play::advance(const Frame &frame)
{
    const int side = frame.a;
    const std::optional<Choice> choice = ask(side, questions::advance, none, none, [&] {
        Party emptied;
        for (const int enemy : field.unitsOf(1 - side)) {
            if (piece(enemy).has(Attacking | Defending) && !hasEnemy(side, post(enemy)) &&
                !emptied.contains(post(enemy)))
                emptied.append(post(enemy));
        }
        for (const int unit : engaged(side)) {
            for (const int hex : emptied) {
                const int way = field.sideTowards(piece(unit).hex, hex);
                if (piece(unit).hex == post(unit) && way != none && field.cost(unit, post(unit), way) != none &&
                    profile(unit).movement.at(piece(unit).status) > 0 && hasRoom(unit, hex))
                    decision.offer(verbs::advance, unit, hex);
            }
        }
        decision.offer(verbs::done);
    });
    if (!choice || !choice->is(verbs::advance))
        return;
    march(choice->unit, MoveKind::Advance, choice->hex);
    escort(choice->unit, post(choice->unit), MoveKind::Advance, std::span(&choice->hex, 1));
    then({{Face, choice->unit}, frame});
}

} // namespace hexmuster::custom

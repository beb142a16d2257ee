#include "games/triumph_and_glory/play/play.h"

namespace hexmuster::triumph {

namespace {
constexpr Question retreatQuestion{questions::retreat, "retreat"};
constexpr Question advanceQuestion{questions::advance, "follow-up"};
constexpr Question breakthroughQuestion{
    {"breakthrough", QT_TRANSLATE_NOOP("Tr", "Does %1 attack again, without turning?")}, "follow-up"};
constexpr Question pursuitQuestion{
    {"pursuit", QT_TRANSLATE_NOOP("Tr", "%1 has a second enemy in its front. Does it charge both?")}, "follow-up"};
constexpr Question counterShockQuestion{
    {"counter-shock", QT_TRANSLATE_NOOP("Tr", "Does %1 advance into %2, to counter-shock?")}, "follow-up"};
constexpr Phrase holdRoll{"hold", QT_TRANSLATE_NOOP("Tr", "Cohesion after shock")};

/// What a retreat into a hex comes to, from the best.
enum class Refuge { Open, Friends, Crowd, EnemyFront, None };
} // namespace

void Play::hold(const Frame &frame)
{
    const int unit = frame.a;
    if (piece(unit).isOnMap() && !check(sideOf(unit), holdRoll, unit, cohesion(unit), frame.c).value_or(true))
        then({{Retreat, unit, frame.b}});
}

void Play::retreat(const Frame &frame)
{
    const int unit = frame.a;
    const int side = sideOf(unit);
    if (!piece(unit).isOnMap())
        return;
    const int from = hexOf(unit);
    const auto refugeAt = [&](int way) {
        const int hex = field.next(from, way);
        if (field.cost(unit, from, way) == none || hasEnemy(side, hex) ||
            field.distance(hex, frame.b) <= field.distance(from, frame.b))
            return Refuge::None;
        if (at.plots[hex].occupier == none)
            return anyEnemyBeside(side, hex,
                                  [&](int enemy, int towards) { return aspect(enemy, towards) == Aspect::Front; })
                       ? Refuge::EnemyFront
                       : Refuge::Open;
        if (!procedure.fits(at, unit, hex))
            return Refuge::Crowd;
        return std::ranges::all_of(unitsIn(hex), [&](int other) { return has(other, Retreated); })
                   ? Refuge::Open
                   : Refuge::Friends;
    };
    std::array<Refuge, 6> refuges{};
    for (int way = 0; way < 6; ++way)
        refuges.at(way) = refugeAt(way);
    const Refuge best = std::ranges::min(refuges);
    if (best == Refuge::None)
        return remove(unit, Where::Eliminated);
    if (best == Refuge::EnemyFront)
        return withdraw(unit);
    const std::optional<Choice> choice = ask(side, retreatQuestion, unit, from, [&] {
        for (int way = 0; way < 6; ++way) {
            if (refuges.at(way) == best)
                decision.offer(verbs::to, none, field.next(from, way));
        }
    });
    if (!choice)
        return;
    piece(unit).flags = (piece(unit).flags & ~(Declared | Charging | Engaged)) | Retreated | Moved;
    if (best != Refuge::Crowd)
        return shift(unit, MoveKind::Retreat, choice->hex);
    thenEach(
        Check, unitsIn(choice->hex), [](int) { return true; }, 0, PassedThrough);
    march(unit, MoveKind::Retreat, choice->hex);
    then({frame});
}

void Play::gunsFollow(const Frame &frame)
{
    if (troopsIn(frame.a).isEmpty())
        thenEach(
            Retreat, unitsIn(frame.a), [](int) { return true; }, frame.b);
}

void Play::advance(const Frame &frame)
{
    const int hex = frame.b;
    if (at.plots[hex].occupier != none)
        return;
    Party able = engagedIn(0, frame.a);
    for (const int unit : engagedIn(1, frame.a))
        able.append(unit);
    able.removeIf([&](int unit) {
        const int way = field.sideTowards(hexOf(unit), hex);
        return way == none || field.cost(unit, hexOf(unit), way) == none;
    });
    if (able.isEmpty())
        return;
    const bool pursues = frame.c != none && has(able.first(), Charging);
    const std::optional<Choice> choice = ask(sideOf(able.first()), advanceQuestion, none, hex, [&] {
        for (const int unit : able) {
            const bool isOffered = std::ranges::any_of(
                decision.choices, [&](const Choice &other) { return hexOf(other.unit) == hexOf(unit); });
            if (!pursues && !isOffered && cohesion(unit) == cohesion(steadiest(able)))
                decision.offer(stackAdvanceVerb, unit, hex);
        }
    });
    if (!choice)
        return;
    if (pursues)
        std::ranges::stable_sort(able, std::greater(),
                                 [&](int unit) { return std::pair(values(unit).weight, cohesion(unit)); });
    else
        able.removeIf([&, post = hexOf(choice->unit)](int unit) { return hexOf(unit) != post; });
    for (const int unit : able) {
        if (!procedure.fits(at, unit, hex))
            continue;
        piece(unit).flags &= ~Engaged;
        advanceInto(unit, hex);
    }
    const int lead = able.first();
    if (pursues)
        then({{Pursue, lead, frame.c}});
    else
        then({{frame.c != none && arm(lead) == Arm::Infantry && !has(lead, Secondary) ? Breakthrough : Face,
               lead}});
}

Party Play::enemiesInFront(int unit) const
{
    Party hexes;
    for (int way = 0; way < 6; ++way) {
        if (aspectAt(hoursOff(unit, way)) == Aspect::Front && canShock(unit, way))
            hexes.append(field.next(hexOf(unit), way));
    }
    return hexes;
}

void Play::attackAgain(const Party &attackers, int hex)
{
    for (const int unit : attackers) {
        piece(unit).flags |= Declared | Secondary;
        target(unit) = hex;
    }
    engage(attackers, true);
}

void Play::pursue(const Frame &frame)
{
    const int lead = frame.a;
    const int from = hexOf(lead);
    const int way = piece(frame.b).isOnMap() ? field.sideTowards(from, hexOf(frame.b)) : none;
    const Party pursuers = unitsIn(from, [&](int unit) { return has(unit, Charging) && !isShaken(unit); });
    if (way == none || pursuers.isEmpty() || setup.step(from, way).barsCharge)
        return then({{Face, lead}});
    if (hoursOff(lead, way) > 1)
        turnStack(lead, std::ranges::min(field.facings(), {}, [&](int facing) {
                      return std::pair(field.hoursOff(facing, way),
                                       Direction(facing).hoursTo(Direction(piece(lead).facing)));
                  }));
    if (enemiesInFront(pursuers.first()).size() > 1 &&
        !askWhether(sideOf(lead), pursuitQuestion, lead, from).value_or(false))
        return;
    for (const int unit : pursuers)
        ++pursuits(unit);
    attackAgain(pursuers, hexOf(frame.b));
}

void Play::breakthrough(const Frame &frame)
{
    const int lead = frame.a;
    const Party attackers =
        unitsIn(hexOf(lead), [&](int unit) { return isTroops(unit) && !isShaken(unit) && !has(unit, Secondary); });
    const Party hexes = attackers.isEmpty() ? Party() : enemiesInFront(attackers.first());
    const std::optional<bool> attacks =
        hexes.isEmpty() ? false : askWhether(sideOf(lead), breakthroughQuestion, lead, hexes.first());
    if (attacks == true)
        attackAgain(attackers, hexes.first());
    else if (attacks)
        then({{Face, lead}});
}

void Play::counterShock(const Frame &frame)
{
    const int hex = frame.b;
    const int way = field.sideTowards(frame.a, hex);
    if (way == none || at.plots[hex].occupier != none)
        return;
    const Party units = unitsIn(frame.a, [&](int unit) {
        return isTroops(unit) && order(unit) == Order::Good && !has(unit, Secondary) &&
               field.cost(unit, frame.a, way) != none;
    });
    if (units.isEmpty() ||
        !askWhether(sideOf(units.first()), counterShockQuestion, units.first(), hex).value_or(false))
        return;
    for (const int unit : units) {
        piece(unit).flags |= Secondary;
        advanceInto(unit, hex);
    }
    if (const Party hexes = enemiesInFront(units.first()); !hexes.isEmpty() && !isShaken(units.first()))
        attackAgain(units, hexes.first());
}

} // namespace hexmuster::triumph

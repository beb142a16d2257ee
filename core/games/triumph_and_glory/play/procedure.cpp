#include "games/triumph_and_glory/advice/advice.h"
#include "games/triumph_and_glory/play/play.h"
#include "games/triumph_and_glory/triumphandglory.h"

namespace hexmuster::triumph {

namespace {
class SeriesProcedure : public Procedure {
public:
    using Procedure::Procedure;

    size_t registerCount() const override { return Situation::registerCount(mSetup); }
    int stepCount() const override { return Play::StepCount; }
    void perform(Moment &now, const Frame &frame) const override { Play(now, mSetup).perform(frame); }
    std::shared_ptr<Adviser> adviser(const Aims &aims) const override { return adviserFor(aims, mSetup); }
    QString readings() const override
    {
        return Tr::tr(
            "Our readings of unclear points about commands, orders, moving, fire, shock, charges and losses");
    }
    bool losesLoneLeaders() const override { return false; }

    std::optional<AidLink> preview(Moment &now, const Choice &choice) const override
    {
        Play play(now, mSetup);
        return choice.is(shockVerb) || choice.is(chargeVerb) || choice.is(resolveVerb) ? play.previewShock(choice)
                                                                                       : play.previewFire(choice);
    }

    QList<std::pair<QString, QString>> phases() const override
    {
        return {{"orders", Tr::tr("Orders")},
                {"initiative", Tr::tr("Initiative")},
                {"fire", Tr::tr("Fire")},
                {"move", Tr::tr("Move", "a step of the turn")},
                {"shock", Tr::tr("Shock")},
                {"rally", Tr::tr("Rally")},
                {"reserve", Tr::tr("Reserve")},
                {"morale", Tr::tr("Group morale")},
                {"commanders", Tr::tr("Commanders")}};
    }

    bool fits(const Position &position, int unit, int hex) const override
    {
        if (field().profile(unit).isLeader)
            return true;
        QVarLengthArray<Stacker, 6> stack{mSetup.units[unit].stacker};
        for (int other = position.plots[hex].top; other != none; other = position.pieces[other].below) {
            if (other != unit && !field().profile(other).isLeader)
                stack.append(mSetup.units[other].stacker);
        }
        return stack.size() == 1 || mayStack(mSetup.charts, stack);
    }

    QString wordFor(const Position &position, const Choice &choice) const override
    {
        if (!choice.is(orderVerb) && !choice.is(commandVerb) && !choice.is(chitVerb))
            return {};
        const Setup::Group &group = mSetup.groups[mSetup.units[choice.unit].group];

        const auto count =
            int(std::ranges::count_if(group.units, [&](int unit) { return concerns(position, choice, unit); }));
        const bool isPart = std::ranges::any_of(group.units, [&](int unit) {
            return position.pieces[unit].isPresent() && !concerns(position, choice, unit);
        });
        return isPart ? fill(Tr::tr("%1: %n units with %2", nullptr, count), group.label(),
                             field().profile(choice.unit).unit->id)
                      : group.label();
    }

    bool concerns(const Position &position, const Choice &choice, int unit) const override
    {
        if (choice.unit == none || field().profile(unit).isLeader || !position.pieces[unit].isPresent())
            return choice.unit == unit;
        if (choice.is(chitVerb))
            return mSetup.units[unit].group == mSetup.units[choice.unit].group;
        if (choice.is(orderVerb) || choice.is(commandVerb))
            return position.pieces[unit].notes[0] == choice.unit;
        const bool isOfStack = choice.is(shockVerb) || choice.is(chargeVerb) || choice.is(stackAdvanceVerb);
        return choice.unit == unit || (isOfStack && position.pieces[unit].hex == position.pieces[choice.unit].hex);
    }

    QString stateOf(const Position &position, int unit) const override
    {
        const Piece &piece = position.pieces[unit];
        return piece.has(RallyOnly) ? Tr::tr("May only rally")
               : piece.has(Commanded) && !mSetup.isSimple && !field().profile(unit).isLeader
                   ? Tr::tr("Under orders")
                   : QString();
    }

    int targetOf(const Position &position, int unit) const override
    {
        return position.pieces[unit].has(Declared) ? position.pieces[unit].notes[2] : none;
    }

    QString secretOf(const Position &position, int unit) const override
    {
        return position.pieces[unit].has(Ordered) && !position.pieces[unit].has(Commanded) && !mSetup.isSimple
                   ? Tr::tr("Under orders")
                   : QString();
    }

    QString fault(const Position &position) const override
    {
        Position copy = position;
        Decision decision;
        DiceCup cup;
        Moment::Run run{decision, cup};
        const Situation now({*this, copy, run}, mSetup);
        for (int unit = 0; unit < field().unitCount(); ++unit) {
            const Piece &piece = position.pieces[unit];
            if (now.arm(unit) == Arm::Artillery &&
                (piece.where == Where::Withdrawn || piece.where == Where::Recovering))
                return "guns in a box";
            if (!piece.isOnMap() || now.profile(unit).isLeader)
                continue;
            if (now.hasCollapsed(now.values(unit).group) != 0 && !now.isShaken(unit))
                return "a unit of a collapsed group in good order";
            // A unit that retreats through a full stack is in it for a moment.
            if (now.order(unit) == Order::Square && fits(position, unit, piece.hex) &&
                std::ranges::any_of(now.troopsIn(piece.hex),
                                    [&](int other) { return now.order(other) != Order::Square; }))
                return "a square that is not whole";
            if (piece.has(Winded) && position.phase != ShockPhase && !now.isShaken(unit))
                return "a charger in good order";
            if (position.phase >= ReservePhase && now.chits(now.values(unit).group) != 0)
                return "a chit left in the cup";
        }
        return {};
    }

private:
    Setup mSetup{field()};
};
} // namespace

void Play::perform(const Frame &frame)
{
    static constexpr std::array steps{&Play::turn,           &Play::phase,         &Play::delay,
                                      &Play::keepPart,       &Play::spreadOrders,  &Play::assign,
                                      &Play::rollInitiative, &Play::pickChit,      &Play::drawChit,
                                      &Play::activateAll,    &Play::ordersRoll,    &Play::rollOrders,
                                      &Play::rally,          &Play::endActivation, &Play::whoFirst,
                                      &Play::rollForFirst,   &Play::reserve,       &Play::morale,
                                      &Play::recover,        &Play::comeBack,      &Play::emptyBox,
                                      &Play::commanders,     &Play::movers,        &Play::destination,
                                      &Play::face,           &Play::evade,         &Play::trial,
                                      &Play::fires,          &Play::aim,           &Play::shoot,
                                      &Play::counterBattery, &Play::reactionFire,  &Play::declare,
                                      &Play::chargePath,     &Play::beforeShock,   &Play::followEvasion,
                                      &Play::commitments,    &Play::commit,        &Play::defences,
                                      &Play::meetCharge,     &Play::rollSquare,    &Play::rollCounterCharge,
                                      &Play::recalls,        &Play::recall,        &Play::rollRecall,
                                      &Play::reactions,      &Play::resolveNext,   &Play::fight,
                                      &Play::endShock,       &Play::hold,          &Play::retreat,
                                      &Play::gunsFollow,     &Play::advance,       &Play::pursue,
                                      &Play::breakthrough,   &Play::counterShock};
    static_assert(steps.size() == StepCount - Turn);
    (this->*steps.at(frame.step - Turn))(frame);
}

std::shared_ptr<const Procedure> TriumphAndGlory::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<SeriesProcedure>(field);
}

} // namespace hexmuster::triumph

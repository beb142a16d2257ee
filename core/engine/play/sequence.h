#pragma once
#include "engine/play/snapshot.h"
#include "engine/play/state.h"
#include "engine/special/runner.h"
#include "engine/special/snapshot.h"

namespace hexmuster {
// The steps that all games share.
struct BeginTurn {};
struct RollForArrival {
    UnitId unit;
};
struct EndTurn {};

/// A game's steps, the first of which is its whole turn.
template <class... Steps>
using AnyStep = std::variant<BeginTurn, RollForArrival, EndTurn, SpecialStep, Steps...>;

/// The sequence of play: the steps that are still to be done, so that a battle can stop at any question and be
/// saved there. `Game` derives from this, and has a perform() for each of its steps. `Base` is what those steps
/// ask.
template <class Game, class Base, class Step>
class Sequence : public Base {
public:
    using Base::Base;

    std::unique_ptr<State> clone() const override { return std::make_unique<Game>(game()); }
    void assign(const State &other) override { game() = static_cast<const Game &>(other); }

    /// The one that waits for the decision.
    const Step &askingStep() const { return mAgenda.back(); }
    /// The last is next.
    const std::vector<Step> &agenda() const { return mAgenda; }

protected:
    /// These come next, in this order, after any that the present step has named already.
    template <class... Steps>
    void then(const Steps &...steps)
    {
        (mAgenda.emplace_back(steps), ...);
    }

    void thenAll(std::span<const Step> steps) { mAgenda.insert(mAgenda.end(), steps.begin(), steps.end()); }

    /// A step of the turn as the players know it, before which the special rules have their say.
    template <class Phase, class First>
    void thenPhase(Phase phase, const First &first)
    {
        this->thenBeginPhase(int(phase));
        then(first);
    }
    void thenSpecial(const SpecialStep &step) final { mAgenda.emplace_back(step); }

    /// The name of a step in a file, with a blank one.
    using NamedStep = std::pair<std::string_view, Step>;
    /// `names` has the game's own steps. `describeFields` takes any step.
    template <std::size_t Count, class Describe>
    void describeAgenda(SnapshotCodec &snapshot, const std::array<NamedStep, Count> &names,
                        Describe describeFields);

private:
    Game &game() { return static_cast<Game &>(*this); }
    const Game &game() const { return static_cast<const Game &>(*this); }

    void performNext() override
    {
        const Step next = mAgenda.back();
        mAgenda.pop_back();
        const auto waiting = std::ptrdiff_t(mAgenda.size());
        std::visit([this](const auto &step) { this->dispatch(step); }, next);
        if (this->isWaiting())
            mAgenda.push_back(next);
        else if (this->isOver())
            mAgenda.clear();
        else
            std::reverse(mAgenda.begin() + waiting, mAgenda.end());
    }

    template <class OwnStep>
    void dispatch(const OwnStep &step)
    {
        game().perform(step);
    }

    void dispatch(const BeginTurn &)
    {
        ++this->position().turn;
        this->position().phase = 0;
        this->tell(&BattleObserver::turnBegan);

        for (int index = this->field().unitCount() - 1; index >= 0; --index) {
            const UnitId unit(index);
            const Profile &profile = this->profile(unit);
            if (profile.entry && profile.leaves && *profile.leaves <= this->turn() &&
                this->piece(unit).where < Where::Eliminated)
                this->remove(unit, Where::Left);
        }
        if (this->turn() == 1) {
            thenSetUp();
            this->thenOccasion(RuleTime::Start);
        }
        UnitList rolling;
        for (const UnitId unit : this->field().units()) {
            const Profile &profile = this->profile(unit);
            if (!isToArrive(unit) || rolling.contains(profile.arrivesWith))
                continue;
            if (!profile.arrivesOn) {
                this->takeOff(unit, Where::Due);
                continue;
            }
            rolling.append(profile.arrivesWith);
            then(RollForArrival{unit});
        }
        this->thenOccasion(RuleTime::TurnStart);
        using WholeTurn = std::variant_alternative_t<std::variant_size_v<AnyStep<>>, Step>;
        then(WholeTurn{});
        this->thenOccasion(RuleTime::TurnEnd);
        then(EndTurn{});
    }

    /// The first player first, and each side's leaders last.
    void thenSetUp()
    {
        for (const SideId side : {this->field().firstSide(), enemyOf(this->field().firstSide())}) {
            for (const bool isLeader : {false, true}) {
                for (const UnitId unit : this->field().unitsOf(side)) {
                    if (this->profile(unit).setsUp && this->isLeader(unit) == isLeader &&
                        !this->setsUpInPhase(unit))
                        thenSpecial(special::SetUp{unit});
                }
            }
        }
    }

    bool isToArrive(UnitId unit) const
    {
        const Profile &profile = this->profile(unit);
        return this->piece(unit).where == Where::Waiting && profile.entry && !profile.setsUp &&
               profile.turn <= this->turn();
    }

    /// A formation comes on one roll.
    void dispatch(const RollForArrival &step)
    {
        const Profile &profile = this->profile(step.unit);
        if (!isToArrive(step.unit) ||
            this->check(profile.side, arrivalRoll, step.unit, profile.arrivesOn.value_or(0)) != true)
            return;
        for (const UnitId unit : this->field().unitsOf(profile.side)) {
            if (this->profile(unit).arrivesWith == profile.arrivesWith && isToArrive(unit))
                this->takeOff(unit, Where::Due);
        }
    }

    void dispatch(const SpecialStep &step) { RuleRunner(*this).run(step); }

    void dispatch(const EndTurn &)
    {
        this->tell(&BattleObserver::turnEnded);
        if (const std::optional<Verdict> verdict = VictoryJudge(*this).verdict())
            this->finish(*verdict);
        else
            then(BeginTurn{});
    }

    std::vector<Step> mAgenda{BeginTurn{}};
};

template <class Game, class Base, class Step>
template <std::size_t Count, class Describe>
void Sequence<Game, Base, Step>::describeAgenda(SnapshotCodec &snapshot, const std::array<NamedStep, Count> &names,
                                                Describe describeFields)
{
    static_assert(Count + std::variant_size_v<AnyStep<>> == std::variant_size_v<Step>, "every step needs a name");
    std::vector<NamedStep> all{{"begin-turn", BeginTurn{}},
                               {"roll-for-arrival", RollForArrival{}},
                               {"end-turn", EndTurn{}},
                               {"special", SpecialStep()}};
    all.insert(all.end(), names.begin(), names.end());
    std::array<std::string_view, std::variant_size_v<Step>> words;
    std::array<Step, std::variant_size_v<Step>> blanks;
    for (const auto &[name, blank] : all) {
        words.at(blank.index()) = name;
        blanks.at(blank.index()) = blank;
    }

    mAgenda.resize(snapshot.rowCount("agenda", mAgenda.size()));
    snapshot.rows("agenda", mAgenda, [&](Step &step) {
        std::size_t kind = step.index();
        snapshot.word("step", kind, words);
        if (kind != step.index())
            step = blanks.at(kind);
        if (auto *special = std::get_if<SpecialStep>(&step))
            describeSpecialStep(snapshot, this->field(), *special);
        else
            std::visit(describeFields, step);
    });

    // A turn ends once, and after all else.
    const auto isOfTurn = [](const Step &step) {
        return std::holds_alternative<BeginTurn>(step) || std::holds_alternative<EndTurn>(step);
    };
    const bool endsTurn =
        !mAgenda.empty() && std::holds_alternative<EndTurn>(mAgenda.front()) && countOf(mAgenda, isOfTurn) == 1;
    snapshot.require("agenda", this->isOver() ? mAgenda.empty() : endsTurn);
}
} // namespace hexmuster

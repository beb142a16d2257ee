// The names under which a saved battle holds the game's fields, and the values that each can have.
#include "games/dawn_of_battle/engine/play.h"

namespace hexmuster::dawn {
namespace {
template <class Step>
void describeStep(SnapshotCodec &snapshot, Step &step)
{
    describeCommonFields(snapshot, step);
    if constexpr (requires { step.followsPass; })
        snapshot.flag("follows_pass", step.followsPass);
    if constexpr (requires { step.usesStandIn; })
        snapshot.flag("stand_in", step.usesStandIn);
    if constexpr (requires { step.isPanic; })
        snapshot.flag("panic", step.isPanic);
}
} // namespace

void Play::describe(SnapshotCodec &snapshot)
{
    snapshot.row("turn", [&] {
        snapshot.number("phase", position().phase, {0, int(Phase::EndOfTurn)});
        snapshot.side("first_to_act", mFirstToAct);
    });
    snapshot.rows("sides", mActionPoints, [&](int &points) {
        snapshot.number("action_points", points, {0, mostActionPoints});
    });
    snapshot.rows("units", mActivities, [&](Activity &done) {
        snapshot.flag("acted", done.hasActed);
        snapshot.flag("shot", done.hasShot);
        snapshot.flag("attacked", done.hasAttacked);
        snapshot.word("marker", done.marker, {"", "yellow", "red"});
    });

    using namespace steps;
    static const auto names = std::to_array<NamedStep>({{"turn", Turn{}},
                                                        {"action-points-phase", ActionPointsPhase{}},
                                                        {"receive-points", ReceivePoints{}},
                                                        {"draw-points", DrawPoints{}},
                                                        {"initiative-phase", InitiativePhase{}},
                                                        {"choose-initiative", ChooseInitiative{}},
                                                        {"roll-initiative", RollInitiative{}},
                                                        {"leaders-phase", LeadersPhase{}},
                                                        {"place-leader", PlaceLeader{}},
                                                        {"action-phase", ActionPhase{}},
                                                        {"act", Act{}},
                                                        {"move", Move{}},
                                                        {"face", Face{}},
                                                        {"shoot", Shoot{}},
                                                        {"rally", Rally{}},
                                                        {"melee-phase", MeleePhase{}},
                                                        {"choose-melee", ChooseMelee{}},
                                                        {"offer-withdrawal", OfferWithdrawal{}},
                                                        {"read-card", ReadCard{}},
                                                        {"draw-card", DrawCard{}},
                                                        {"check-morale", CheckMorale{}},
                                                        {"offer-advance", OfferAdvance{}},
                                                        {"offer-elephant-roll", OfferElephantRoll{}},
                                                        {"roll-for-elephant", RollForElephant{}},
                                                        {"stampede", Stampede{}},
                                                        {"trample", Trample{}},
                                                        {"end-phase", EndPhase{}},
                                                        {"check-for-defeat", CheckForDefeat{}}});
    describeAgenda(snapshot, names, [&](auto &step) { describeStep(snapshot, step); });
}
} // namespace hexmuster::dawn

#pragma once
#include "battle/attachments.h"
#include "battle/event.h"
#include "battle/prepare.h"
#include "battle/seats.h"
#include "engine/play/record.h"
#include "engine/play/snapshot.h"

namespace hexmuster {
/// All that it takes to play a battle again.
struct BattleRecord {
    /// The set-up with a seed or, for a battle whose earlier choices cannot be played again, a later state.
    struct Start {
        quint64 seed = 0;
        std::optional<Snapshot> snapshot;
        // With a snapshot.
        Events events;
        bool isUntouched = true;

        bool isByFile = false; ///< Its dice then come with its actions, and not from the seed.

        bool operator==(const Start &) const = default;
    };

    std::shared_ptr<const Start> start;
    QList<Action> actions; ///< The first runs up to the first decision.
};

/// A battle under way: its state, the record that has led to it, and its log.
class Battle {
public:
    /// It runs up to the first decision. The cup may hold typed dice, or ask for them.
    Battle(SharedProcedure procedure, quint64 seed, const DiceCup &cup = {});
    Battle(const Battle &other);
    Battle(Battle &&) noexcept;
    Battle &operator=(const Battle &other);
    Battle &operator=(Battle &&) noexcept;
    ~Battle();

    /// It stops wherever chance falls or a secret is shown. post/byfile.h plays it.
    static Battle byFile(SharedProcedure procedure);
    /// Is told of each action just before it is done.
    using Watch = std::function<void(const Battle &, const Action &)>;
    /// Plays the record again. It is refused if a choice is not legal, or if chance falls otherwise than it says.
    static Result<Battle> replay(SharedProcedure procedure, const BattleRecord &record, const Watch &watch = {});
    /// Goes on from a snapshot, every field of which is checked.
    static Result<Battle> resume(SharedProcedure procedure, const BattleRecord::Start &start, bool asksForDice);

    const Procedure &procedure() const { return *mProcedure; }
    const SharedProcedure &sharedProcedure() const { return mProcedure; }
    const Battlefield &field() const { return mProcedure->field(); }
    const State &state() const { return *mState; }
    const Position &position() const { return mState->position(); }
    const Decision &decision() const { return mState->decision(); }
    const BattleRecord &record() const { return mRecord; }
    const Events &events() const { return mEvents; }
    bool isOver() const { return mState->isOver(); }
    /// No choice and no ruling has been made, so there is nothing in it to lose.
    bool isUntouched() const;

    const Seats &seats() const { return mSeats; }
    void setSeats(const Seats &seats) { mSeats = seats; }
    const Attachments &attachments() const { return mAttachments; }
    Attachments &attachments() { return mAttachments; }
    const Instructions &instructionsOf(SideId side) const { return mAttachments.instructions[side]; }
    /// Null unless it is played by file.
    const Correspondence *post() const { return mAttachments.post ? &*mAttachments.post : nullptr; }
    /// The first event since that side's player last chose what to do, as against answering the other's moves.
    qsizetype firstNewsFor(SideId side) const { return mFirstNews[side]; }
    /// Its scenario was read from a battle's file, and is written back as it is.
    bool isFromFile() const { return mIsFromFile; }
    void markAsFromFile() { mIsFromFile = true; }

    DiceCup &cup() { return mState->cup(); }
    bool asksForDice() const { return state().cup().asksPlayers; }
    /// A roll that is being asked for is then made by the program.
    void setAsksForDice(bool asks);

    /// One of the decision's choices. It runs up to the next decision.
    void apply(const Choice &choice, Action::Maker maker = Action::Maker::Player);
    /// The same for one that may be illegal, which then changes nothing.
    Status tryChoice(const Action &choice) { return perform(choice); }
    /// Goes on from where a battle by file awaits chance.
    void fillCup(quint64 stream);
    Status rule(const Ruling &ruling);
    /// The aid and the values for a choice that attacks.
    std::optional<CombatForm> preview(const Choice &choice) const;
    /// The same position always gives the same play, which tells nothing of the dice to come.
    Player computer(Skill skill) const;

    /// Becomes the battle of another record that is known to be sound, such as a part of its own. The seats and
    /// the way of rolling stay.
    void become(const BattleRecord &record);
    /// The same for one that may not be sound, which then changes nothing.
    Status revise(const BattleRecord &record);
    /// The log then says that a die or a draw was taken back.
    void markTakenBack();
    bool wasTakenBack() const { return mRecord.actions.last().kind == Action::Kind::TakenBack; }

private:
    Battle(SharedProcedure procedure, std::shared_ptr<const BattleRecord::Start> start);
    /// Adds it to the record, with its chance.
    Status perform(Action action);
    std::optional<Choice> choiceOf(const Action &action) const;

    SharedProcedure mProcedure;
    std::unique_ptr<State> mState;
    BattleRecord mRecord;
    Events mEvents;
    Seats mSeats;
    Attachments mAttachments;
    BySide<qsizetype> mFirstNews;
    bool mIsFromFile = false;
};

/// Moves and turns the counters as the event says. The result is only for showing, and cannot be played on.
void actOut(const Battlefield &field, const Event &event, Situation &then);
/// Where the units were after the first `count` events, in the same way.
Position positionAfter(const Battlefield &field, const Events &events, qsizetype count);

/// Draws on the scenario's map what special rules have made of the ground.
void applyGround(const Battlefield &field, const std::vector<GroundChange> &changes, Scenario &scenario);
/// The unit with the hex, the facing and the status of a piece that is on the map.
Unit unitAt(const Battlefield &field, Unit unit, const Piece &piece);

/// The scenario with only the units that are on the map, where they are. They keep their keys.
Scenario scenarioAt(const Battlefield &field, const Position &position);
} // namespace hexmuster

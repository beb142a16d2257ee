#pragma once
#include "battle/moment.h"
#include "battle/seats.h"

namespace hexmuster {
/// A battle that was saved goes on as it began, even with tables that a new one would be refused for.
enum class Occasion { NewBattle, SavedBattle };
/// Compiles a scenario for play. The error lists what keeps it from being played.
Result<std::shared_ptr<const Procedure>> prepareBattle(const Board &board,
                                                       Occasion occasion = Occasion::NewBattle);

/// A change by an umpire, outside the rules.
struct Ruling {
    int unit = none;
    std::optional<int> hex; ///< It also brings a unit onto the map.
    std::optional<int> facing;
    std::optional<int> status;
    bool removes = false;
};

/// A battle under way: its position, the decision that it waits for and, if wanted, all that has happened.
class Battle {
public:
    enum class Log { Kept, Dropped };

    /// It runs up to the first decision.
    Battle(std::shared_ptr<const Procedure> procedure, quint64 seed, Log log = Log::Kept, DiceCup dice = {},
           Witness *witness = nullptr);
    /// Goes on from a position that waited for a decision.
    Battle(std::shared_ptr<const Procedure> procedure, Position position, Events events, bool asksForDice,
           bool isUntouched = false);

    const Procedure &procedure() const { return *mProcedure; }
    const std::shared_ptr<const Procedure> &sharedProcedure() const { return mProcedure; }
    const Battlefield &field() const { return mProcedure->field(); }
    const Position &position() const { return mPosition; }
    const Decision &decision() const { return mDecision; }
    const Events &events() const { return mEvents; }
    bool isOver() const { return mPosition.isOver(); }
    DiceCup &cup() { return mCup; }
    /// No choice and no ruling has been made, so there is nothing in it to lose.
    bool isUntouched() const { return mIsUntouched; }
    const Seats &seats() const { return mSeats; }
    void setSeats(const Seats &seats) { mSeats = seats; }
    bool asksForDice() const { return mCup.asksPlayers; }
    /// A roll that is being asked for is then made by the program.
    void setAsksForDice(bool asks);

    /// Becomes `real` without its log or its typed dice, for trying a choice out. `guess` may differ from its
    /// position only in what a player cannot see.
    void imagine(const Battle &real, const Position &guess);
    void imagineDice(quint64 stream) { mPosition.dice = stream; }
    /// One of the decision's choices. It runs up to the next decision.
    void apply(const Choice &choice)
    {
        mIsUntouched = false;
        proceed(choice);
    }
    std::optional<AidLink> preview(const Choice &choice) const;
    /// Refused in the middle of a move or a combat, and where it would put two sides in one hex.
    Status rule(const Ruling &ruling);
    /// Takes back all since that position, whose log was the first `kept` events and then `rest`. If a die or a
    /// draw was among it, the log says so.
    void goBack(const Position &position, qsizetype kept, const Events &rest);
    /// Whether the log ends with that mark.
    bool wasTakenBack() const;
    /// Does again what was taken back, with the same dice.
    void goForward(const Position &position, qsizetype kept, const Events &rest);
    /// A rule that the position breaks; empty if there is none.
    QString fault() const;

private:
    void proceed(const std::optional<Choice> &answer);

    std::shared_ptr<const Procedure> mProcedure;
    Position mPosition;
    Decision mDecision;
    DiceCup mCup;
    Events mEvents;
    Witness *mWitness = nullptr;
    bool mKeepsLog = true;
    bool mIsUntouched = true;
    Seats mSeats;
};

/// The set-up, before the first turn.
Position startingPosition(const Procedure &procedure);
/// Where the units were after the first `count` events. It is only for showing, and cannot be played on.
Position positionAfter(const Procedure &procedure, const Events &events, qsizetype count);
/// The unit with the hex, the facing and the status of a piece that is on the map.
Unit unitAt(const Battlefield &field, Unit unit, const Piece &piece);
/// The scenario with only the units that are on the map, where they are. They keep their keys.
Scenario scenarioAt(const Battlefield &field, const Position &position);
} // namespace hexmuster

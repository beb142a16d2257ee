#pragma once
#include "battle/battle.h"
#include "query/attack.h"

#include <QUndoStack>

namespace hexmuster {

/// What has happened in a game on cardboard. Beyond the turn, it holds only what differs from where the game
/// started.
struct TableState {
    int turn = 1;
    int step = 0;
    QMap<QString, QString> statuses; ///< By a unit's id: one of the game's, or eliminatedStatus.
    QMap<QString, QString> holders;  ///< The side that holds each objective, by its hex.
    QMap<QString, int> tallies;      ///< By side and key; for the score, what the players have added.
    QStringList log;
    QMap<QString, QString> kept; ///< What units bring to an aid, by keptKey().

    bool operator==(const TableState &) const = default;
};

/// The game that the play window follows. It is kept across restarts, for each scenario by itself.
class TableGame : public QObject {
    Q_OBJECT
public:
    explicit TableGame(const Board &board) : mBoard(board), mShown(board) {}

    /// `key` names it among the settings.
    void follow(const Board &board, const QString &key);
    /// The units, the turn and the score are then the battle's, each time that it has gone on.
    void follow(const Battle &battle, const QString &key);

    /// The same game goes on under another key.
    void moveTo(const QString &key);

    /// With each unit's status as it is now and, in a battle, its place.
    const Board &board() const { return mShown; }
    /// Whether its units are where the board has them.
    bool knowsPlaces() const { return mBattle != nullptr; }
    /// The attack as the battle that it follows would fight it. None on cardboard, where the places are not known.
    std::optional<Result<AttackForm>> readAttack(const Aid &aid, const Units &attackers, const Unit &target) const;
    const TableState &state() const { return mState; }
    QUndoStack &history() { return mHistory; }
    void change(const QString &description, const std::function<void(TableState &)> &edit);
    void startOver();

    bool isLost(const Unit &unit) const;
    bool isDue(const Unit &unit) const { return mShown.turnOf(unit).value_or(0) > mState.turn; }
    int losses(const QString &side) const;
    /// By the victory table where the scenario can be played, with what the players have added.
    int score(const QString &side) const;
    int tally(const QString &side, const QString &key) const;
    QString holderOf(Hex hex) const;
    /// Who arrives or leaves in that turn, and whether it is the last.
    QStringList newsOf(int turn) const;
    QString logLine(const QString &text) const;

    static QString keptKey(const Unit &unit, const Aid &aid, const QString &input)
    {
        return aid.id + '/' + input + '/' + unit.id;
    }
    static QString tallyKey(const QString &side, const QString &key) { return key + '/' + side; }

signals:
    void changed();

private:
    class Step;

    void load(const QString &key);
    void adopt(const TableState &state);
    /// The start with what has changed since. Only for a scenario that can be played.
    Position position() const;

    Board mBoard;
    Board mShown;
    SharedProcedure mProcedure;
    Position mStart;
    std::shared_ptr<const State> mBattle; ///< Null on cardboard.
    QString mKey;
    TableState mState;
    QUndoStack mHistory;
};

/// Of one of the game's statuses, or of eliminatedStatus.
QString statusLabel(const Ruleset &rules, const QString &status);

} // namespace hexmuster

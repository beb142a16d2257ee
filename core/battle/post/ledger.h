#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// Enters what either player has done into a battle by file. Both machines enter the same in the same order, each
/// its own entries as it makes them and the other's as they arrive, and so hold both to one set of rules.
class Ledger {
public:
    /// The battle must outlive it.
    explicit Ledger(Battle &battle) : mBattle(battle), mPost(*battle.attachments().post) {}

    /// What only the author's machine knows of an entry.
    struct Private {
        Action choice; ///< That is hidden.
        Digest salt;   ///< Of that choice, or the key of a seal.
    };
    /// After a refusal the battle is only fit to be dropped.
    Status enter(SideId author, const Entry &entry, const Private &known);
    /// Goes on for as long as no word from either player is needed.
    void settle();

private:
    Status take(SideId author, const entries::Choose &entry);
    Status take(SideId author, const entries::Hide &entry);
    Status take(SideId author, const entries::Show &entry);
    Status take(SideId author, const entries::Link &entry);
    Status take(SideId author, const entries::Seal &entry);
    Status take(SideId author, const entries::Unseal &entry);
    Status take(SideId author, const entries::TakeBack &entry);
    Status makeFreeChoice(SideId author, const Action &choice, const Digest &hash);
    void passSecrets();

    Battle &mBattle;
    Correspondence &mPost;
    Private mKnown;
};

/// The side from whose machine the next entry has to come; none once the battle is over.
SideId sideInHand(const Battle &battle);
/// The standing answer that both machines know for the present decision, which is Ask for any but a routine one.
/// None while its owner has yet to unseal it.
std::optional<StandingAnswer> openAnswerOf(const Battle &battle);
} // namespace hexmuster

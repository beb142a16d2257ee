#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// One attack of a plan that meets all the duties of the side that decides.
struct ProposedAttack {
    AttackGroup attack;
    QList<Choice> choices; ///< They make it, up to its die or the next question.
    QString label;         ///< Who attacks what.
    QString odds;
};

/// The best first. Each can be made next. Empty unless an attack is being chosen.
QList<ProposedAttack> proposeAttacks(const Battle &battle);
} // namespace hexmuster

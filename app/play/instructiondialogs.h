#pragma once
#include "battle/battle.h"

class QWidget;

// Each dialog gives both sides' instructions as they then are, or none if the user cancels.
namespace hexmuster {
/// For those sides, which people play on this machine.
std::optional<BySide<Instructions>> askForStandingAnswers(QWidget *parent, const Battle &battle,
                                                          const QList<SideId> &sides);
/// It starts at the unit's formation, if there is one.
std::optional<BySide<Instructions>> askToHandOver(QWidget *parent, const Battle &battle, SideId side, UnitId unit);
/// Those that this user last gave for himself alone, with which his next battle starts.
StandingAnswers rememberedAnswers();
} // namespace hexmuster

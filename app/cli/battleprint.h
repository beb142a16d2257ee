#pragma once
#include "battle/battle.h"

namespace hexmuster::cli {
/// The events from that one on, and then what is next.
void printNews(const Battle &battle, qsizetype firstEvent);
void printDecision(const Battle &battle);
void printStateAsJson(const Battle &battle);
void printLog(const Battle &battle, bool asJson);
} // namespace hexmuster::cli

#pragma once
#include <QStringList>

namespace hexmuster {
/// How fast the other side's moves are shown. It is the user's, for all battles.
enum class Pace { Slow, Normal, Fast, Instant };

QStringList paceLabels();
Pace pace();
void setPace(Pace pace);
/// What takes so long at the normal pace.
int atPace(int milliseconds);
} // namespace hexmuster

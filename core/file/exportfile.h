#pragma once

#include "base/files.h"
#include "model/importchoices.h"

#include <QLatin1String>

namespace hexmuster {
/// The value of "format" in a scenario's file.
constexpr QLatin1String scenarioFormat("hexmuster-scenario");

constexpr QLatin1String battleFormat("hexmuster-battle");
constexpr QLatin1String turnFormat("hexmuster-turn");

/// Refuses a path at which there is a scenario, or a battle unless `mayBeBattle`. It goes by the content, so no
/// link or odd name gets past it.
Status checkNotAScenario(const QString &path, bool mayBeBattle = false);
bool isBattleFile(const QString &path);
bool isTurnFile(const QString &path);
/// Refuses the path of a spreadsheet that a scenario follows, by whatever link it is named.
Status checkNotLinked(const QString &path, const QList<StoredImport> &imports);

/// As writeFile(), but never over a scenario.
template <class Content>
Status writeExport(const QString &path, const Content &content)
{
    const Status free = checkNotAScenario(path);
    return free ? writeFile(path, content) : free;
}
} // namespace hexmuster

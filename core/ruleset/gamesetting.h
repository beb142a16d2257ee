#pragma once
#include "engine/base/numbers.h"

#include <QList>
#include <QString>

#include <optional>

namespace hexmuster {
/// One column of a game's table of settings, in plain words. The form and the reference pages both show these.
struct GameSetting {
    struct Option {
        QString value;
        QString label;
        QString sentence; ///< The rule, as the reference has it.
        QString sketch;   ///< As drawSketch() takes it.
    };

    QString column;
    QString title;
    QList<Option> options;      ///< Of a number or a text, only the present one.
    std::optional<Range> range; ///< Of a number.
    bool isText = false;
    bool applies = true; ///< Another setting can leave it with nothing to say.
    QString value;

    Option chosen() const
    {
        const auto found = std::ranges::find(options, value, &Option::value);
        return found == options.end() ? options.first() : *found;
    }
};

struct SettingGroup {
    QString title;
    QString topic; ///< The page that has its sentences; empty if none does.
    QList<GameSetting> settings;
};

/// The table whose one row they are.
inline constexpr QLatin1String settingsTableName("game");
} // namespace hexmuster

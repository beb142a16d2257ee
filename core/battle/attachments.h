#pragma once
#include "base/result.h"
#include "battle/post/correspondence.h"

namespace hexmuster {
/// A player's line of chat, or his note for the designer.
struct Remark {
    int turn = 1;
    SideId side;
    QString text;

    bool operator==(const Remark &) const = default;
};

/// The text as one line without control characters, unless it is too long.
Result<QString> remarkOf(const QString &text);

/// What a battle holds beside its record.
struct Attachments {
    BySide<Instructions> instructions;
    QList<Remark> remarks;
    std::optional<Correspondence> post; ///< Of a battle by file.

    bool operator==(const Attachments &) const = default;
};
} // namespace hexmuster

#pragma once
#include "battle/battle.h"

#include <QJsonObject>

namespace hexmuster {
// The .turn file; docs/contributors/file-format.md describes it.
constexpr int turnFormatVersion = 1;

/// The first of a battle carries its scenario.
QByteArray toBytes(const Battle &battle, const TurnFile &file);

/// A file that is whole, and of a version that can be read. What it says has yet to be checked.
class IncomingTurn {
public:
    static Result<IncomingTurn> fromBytes(const QByteArray &bytes);
    static Result<IncomingTurn> open(const QString &path);

    Digest battleId() const;
    /// It invites its reader to a new battle.
    bool isFirst() const { return mJson.contains("scenario"); }
    /// The reader's battle, from a first file. Its scenario is a stranger's, so it is checked as one that is
    /// opened, must be free of errors, and keeps nothing that points outside itself.
    Result<Battle> join(const Games &games, const Progress &progress = {}) const;
    /// The battle after it.
    Result<Battle> applyTo(const Battle &battle) const;

private:
    explicit IncomingTurn(QJsonObject json) : mJson(std::move(json)) {}
    Result<TurnFile> read(const Battlefield &field) const;

    QJsonObject mJson;
};

/// Writes a file that `sent` has just sent, and saves that battle. No file goes out that the saved battle does not
/// know of.
Status saveSentTurn(const Battle &sent, const QString &battlePath, const TurnFile &file, const QString &turnPath);
} // namespace hexmuster

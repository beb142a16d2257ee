#pragma once
#include "battle/post/byfile.h"

namespace hexmuster::test {
/// The two machines of a battle by file. Every file goes through its bytes.
class PenPals {
public:
    /// The first side is the host, whose first file has yet to be sent.
    PenPals(const Board &board, Trust trust);

    Battle &of(SideId side) { return side == sideOne ? mHost : mGuest.value(); }
    bool hasGuest() const { return mGuest.has_value(); }
    /// Tokens as the command line takes them. Stops the test run at an illegal one.
    void play(SideId side, const QString &tokens);
    QByteArray send(SideId side, const QString &chat = {});
    Status deliver(SideId reader, const QByteArray &file);
    /// Exchanges files until one of the players has to choose, and returns his side; none at the end of the
    /// battle.
    SideId exchange();
    /// Every one that has been sent.
    const QList<QByteArray> &files() const { return mFiles; }

private:
    Battle mHost;
    std::optional<Battle> mGuest;
    QList<QByteArray> mFiles;
};

/// The file after that change, with its checksum put right.
QByteArray forged(const QByteArray &file, const std::function<void(QJsonObject &)> &change);
} // namespace hexmuster::test

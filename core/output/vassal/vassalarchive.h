#pragma once

#include "base/result.h"
#include "output/exchange/xml.h"
#include "output/vassal/vassalpiece.h"

#include <QImage>
#include <QSet>
#include <quazip/quazip.h>

namespace hexmuster {

/// The file of a module as it is being written: its members, its pictures and the numbers of its slots.
class VassalArchive {
public:
    explicit VassalArchive(QIODevice &file);

    /// Nothing more is added once this is an error. A failed write is not one: the file remembers that, and
    /// refuses to commit.
    Status status = Done{};

    void addMember(const QString &name, const std::function<void(QIODevice &)> &write, bool compresses = true);
    /// Returns its name, which follows from its content: VASSAL caches a picture by name and date.
    QString addPicture(const QString &kind, const QByteArray &png);
    QString addPicture(const QString &kind, const QImage &picture);
    /// `place` tells the slots of one piece apart.
    void addSlot(Xml &xml, const VassalPiece &piece, const QString &place);
    void close() { mZip.close(); }

    /// VASSAL takes an int, and numbers the slots that a player adds from here on.
    static constexpr int slotsEnd = 2'000'000'000;

private:
    /// The number by which VASSAL finds a saved game's piece in a newer module. It follows from what the piece is,
    /// so it outlasts other units' coming and going.
    int takeSlotId(const QString &identity);

    QuaZip mZip;
    QSet<QString> mPictures;
    QHash<QString, int> mUses;
    QSet<int> mTaken;
};

} // namespace hexmuster

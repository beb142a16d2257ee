#pragma once
#include <QMap>
#include <QStringList>

namespace hexmuster {
/// A game piece in a VASSAL module, with commands to flip, turn and delete it.
struct VassalPiece {
    QString name;
    QString frontImage;
    QString backImage;
    bool isFlipped = false;
    int facings = 6;
    int turnedBy = 0; ///< Facings clockwise from upright.
    QMap<QString, QString> properties;

    /// The text of its PieceSlot.
    QString encode(int slotId) const;
};

/// One line that VASSAL's encodings can carry and that its labels do not read as HTML.
QString vassalText(const QString &text);
} // namespace hexmuster

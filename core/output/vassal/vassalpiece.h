#pragma once
#include <QMap>
#include <QSize>
#include <QStringList>

namespace hexmuster {
inline const QString modulePackage = "VASSAL.build.module.";
inline const QString widgetPackage = "VASSAL.build.widget.";

/// Each kind has a prototype with what its pieces share.
enum class PieceKind { Unit, Marker, Drawn };

/// A game piece in a VASSAL module. One that is drawn from a cup or a deck is masked; any other flips and turns.
struct VassalPiece {
    QString name;
    QString frontImage;
    QString backImage;
    bool isFlipped = false;
    int facings = 6;
    int turnedBy = 0; ///< Facings clockwise from upright.
    QMap<QString, QString> properties;
    PieceKind kind = PieceKind::Unit;
    QString backName; ///< Follows the name while the back is up.
    QSize size;

    /// The text of its PieceSlot.
    QString encode(int slotId) const;
};

QString prototypeName(PieceKind kind);
/// The text of its PrototypeDefinition. The moved marker is drawn on a piece of that side.
QString prototypeOf(PieceKind kind, const QString &movedImage, int pieceSide);
QString deadPileName();
/// As VASSAL's SequenceEncoder joins fields.
QString joinFields(QStringList fields, QChar delimiter);
/// One line that VASSAL's encodings can carry and that its labels do not read as HTML.
QString vassalText(const QString &text);
} // namespace hexmuster

#pragma once
#include "document/document.h"

#include <QListWidget>

namespace hexmuster {
/// What a tool paints with.
class Palette : public QListWidget {
public:
    struct Entry {
        QString id;
        QString title;
        QIcon picture;
    };

    explicit Palette(const QString &name);

    /// Keeps the choice if it is still there, and otherwise takes the entry at `initial`.
    void setEntries(const QList<Entry> &entries, int initial = 0);
    QString chosen() const;
    void choose(const QString &id);
};

QList<Palette::Entry> terrainEntries(const Board &board, TerrainKind kind);
/// The entry with the empty id.
Palette::Entry eraser();
/// A button that asks for a new terrain like the chosen one, adds it and chooses it.
QWidget *newTerrainButton(Document &document, Palette *palette, TerrainKind kind);
} // namespace hexmuster

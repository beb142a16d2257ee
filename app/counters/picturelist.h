#pragma once

#include <QListWidget>

namespace hexmuster {

/// Pictures in a grid with a caption under each, of which one is chosen.
class PictureList : public QListWidget {
public:
    PictureList(const QString &name, QSize picture, int cellWidth)
    {
        setAccessibleName(name);
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setWordWrap(true);
        setIconSize(picture);
        setGridSize({cellWidth, picture.height() + 2 * fontMetrics().height() + 10});
    }

    void add(const QString &id, const QString &caption, const QImage &picture)
    {
        QIcon icon(QPixmap::fromImage(picture));
        icon.addPixmap(QPixmap::fromImage(picture), QIcon::Selected);
        auto *item = new QListWidgetItem(icon, caption, this);
        item->setData(Qt::UserRole, id);
        item->setSizeHint(gridSize() - QSize(4, 4));
    }
    QString chosen() const { return currentItem() ? currentItem()->data(Qt::UserRole).toString() : QString(); }
    void choose(const QString &id)
    {
        for (int row = 0; row < count(); ++row) {
            if (item(row)->data(Qt::UserRole) == id)
                setCurrentRow(row);
        }
    }
};

} // namespace hexmuster

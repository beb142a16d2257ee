#pragma once
#include "document/document.h"

#include <QTreeWidget>

namespace hexmuster {
/// The sides and their formations, nested, with their totals. Picking one narrows the table to it, and dragging a
/// formation onto another makes it part of that.
class ForcesTree : public QTreeWidget {
public:
    explicit ForcesTree(Document &document);

    std::function<void()> picked;

    bool includes(const Unit &unit) const;
    void pickAll();
    /// Each asks in a dialog, and starts from the picked entry.
    void addFormation();
    void nestPicked();

protected:
    void showEvent(QShowEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// Folded names; no side stands for all, and no formation for the whole side.
    struct Group {
        std::optional<QString> side;
        std::optional<QString> formation;

        bool operator==(const Group &) const = default;
        bool operator<(const Group &other) const
        {
            return std::tie(side, formation) < std::tie(other.side, other.formation);
        }
    };

    void rebuild();
    const Formation *formationOf(const Group &group) const;
    /// The formations of a side, after an entry for none.
    QList<std::pair<QString, QString>> parentsIn(const QString &side) const;

    Document &mDocument;
    const Board &mBoard;
    QHash<const QTreeWidgetItem *, Group> mGroups;
    Group mPicked;
    std::optional<QPoint> mPressedAt; ///< On a formation, which may be about to be dragged.
    std::optional<QPoint> mDraggedTo;
};
} // namespace hexmuster

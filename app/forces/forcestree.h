#pragma once

#include "document/document.h"

#include <QTreeWidget>

namespace hexmuster {
/// The sides and their formations with their totals. Picking one narrows the table to it.
class ForcesTree : public QTreeWidget {
public:
    explicit ForcesTree(Document &document);

    std::function<void()> picked;

    bool includes(const Unit &unit) const;
    void pickAll();

protected:
    void showEvent(QShowEvent *event) override;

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

    const Board &mBoard;
    QHash<const QTreeWidgetItem *, Group> mGroups;
    Group mPicked;
};
} // namespace hexmuster

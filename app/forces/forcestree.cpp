#include "forces/forcestree.h"

#include "query/balance.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QHeaderView>

#include <map>

namespace hexmuster {
ForcesTree::ForcesTree(Document &document) : mBoard(document.board())
{
    setAccessibleName(Tr::tr("Sides and formations"));
    setFrameShape(NoFrame);
    setFixedWidth(fontMetrics().averageCharWidth() * 38);
    setRootIsDecorated(false);
    setIndentation(12);
    setUniformRowHeights(true);
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(24);
    connect(&document, &Document::changed, this, [this](const Change &change) {
        if (isVisible() && change.touches(Part::Units | Part::Sides | Part::Formations | Part::Rules))
            rebuild();
    });
    connect(this, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem *item) {
        mPicked = mGroups.value(item);
        picked();
    });
}

void ForcesTree::showEvent(QShowEvent *)
{
    rebuild();
}

bool ForcesTree::includes(const Unit &unit) const
{
    return (!mPicked.side || mPicked.side == folded(unit.side)) &&
           (!mPicked.formation || mPicked.formation == folded(unit.formation));
}

void ForcesTree::pickAll()
{
    setCurrentItem(topLevelItem(0));
}

void ForcesTree::rebuild()
{
    constexpr int mostShown = 500;
    const Column &strength = mBoard.rules().strengthColumn();
    QHash<std::pair<QString, QString>, Tally> bySpelling;
    for (const Unit &unit : mBoard.scenario().units) {
        Tally &tally = bySpelling[{unit.side, unit.formation}];
        ++tally.counters;
        tally.strength += mBoard.rules().value(unit, strength.key).number().value_or(0);
    }
    std::map<Group, Tally> totals;
    for (const auto &[names, tally] : bySpelling.asKeyValueRange()) {
        for (const Group &group :
             {Group(), Group{folded(names.first)}, Group{folded(names.first), folded(names.second)}}) {
            totals[group].counters += tally.counters;
            totals[group].strength += tally.strength;
        }
    }

    QSignalBlocker quiet(this);
    clear();
    mGroups.clear();
    setHeaderLabels({{}, Tr::tr("Units"), strength.title});
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const auto add = [&](QTreeWidgetItem *parent, const QString &name, const QColor &color, const Group &group) {
        auto *item =
            new QTreeWidgetItem(parent, {name, asText(totals[group].counters), asText(totals[group].strength)});
        item->setIcon(0, color.isValid() ? swatch(color) : QIcon());
        item->setToolTip(0, plainTip(name));
        item->setSizeHint(0, {0, fontMetrics().height() + 7});
        QFont weighted = font();
        weighted.setBold(!group.formation);
        item->setFont(0, weighted);
        for (const int column : {1, 2})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        mGroups.insert(item, group);
        if (group == mPicked)
            setCurrentItem(item);
        return item;
    };
    add(invisibleRootItem(), Tr::tr("All"), {}, {});
    for (const Side &side : mBoard.scenario().sides.mid(0, mostShown)) {
        QTreeWidgetItem *parent = add(invisibleRootItem(), side.name, side.color, {folded(side.name)});
        for (const Formation &formation : mBoard.scenario().formations.mid(0, mostShown)) {
            if (sameName(formation.side, side.name))
                add(parent, formation.name, formation.color, {folded(side.name), folded(formation.name)});
        }
        if (const Group loose{folded(side.name), ""}; parent->childCount() > 0 && totals[loose].counters > 0)
            add(parent, Tr::tr("No formation"), {}, loose);
    }
    expandAll();
    quiet.unblock();
    if (!currentItem())
        pickAll();
}
} // namespace hexmuster

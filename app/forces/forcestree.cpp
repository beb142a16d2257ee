#include "forces/forcestree.h"

#include "commands/formationedits.h"
#include "query/balance.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QHeaderView>

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <map>
#include <span>

namespace hexmuster {
ForcesTree::ForcesTree(Document &document) : mDocument(document), mBoard(document.board())
{
    setAccessibleName(Tr::tr("Sides and formations"));
    setFrameShape(NoFrame);
    setFixedWidth(fontMetrics().averageCharWidth() * 38);
    setRootIsDecorated(false);
    setItemsExpandable(false);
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
           (!mPicked.formation || mPicked.formation == folded(unit.formation) ||
            mBoard.lineage(mBoard.formation(unit.side, unit.formation)).contains(formationOf(mPicked)));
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
        QList<Group> groups{Group(), {folded(names.first)}, {folded(names.first), folded(names.second)}};
        for (const Formation *above : mBoard.lineage(mBoard.formation(names.first, names.second)).mid(1))
            groups.append({folded(names.first), folded(above->name)});
        for (const Group &group : std::as_const(groups)) {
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
        QHash<const Formation *, QTreeWidgetItem *> items;
        for (const Formation &formation :
             std::span(mBoard.scenario().formations)
                 .first(qMin<qsizetype>(mostShown, mBoard.scenario().formations.size()))) {
            if (!sameName(formation.side, side.name))
                continue;
            const QList<const Formation *> line = mBoard.lineage(&formation);
            QTreeWidgetItem *above = parent;
            for (auto each = line.rbegin(); each != line.rend(); above = items.value(*each++)) {
                if (!items.contains(*each))
                    items.insert(*each, add(above, (*each)->name, (*each)->color,
                                            {folded(side.name), folded((*each)->name)}));
            }
        }
        if (const Group loose{folded(side.name), ""}; parent->childCount() > 0 && totals[loose].counters > 0)
            add(parent, Tr::tr("No formation"), {}, loose);
    }
    expandAll();
    quiet.unblock();
    if (!currentItem())
        pickAll();
}

const Formation *ForcesTree::formationOf(const Group &group) const
{
    return group.formation ? mBoard.formation(*group.side, *group.formation) : nullptr;
}

void ForcesTree::mousePressEvent(QMouseEvent *event)
{
    QTreeWidget::mousePressEvent(event);
    mDraggedTo.reset();
    mPressedAt = event->button() == Qt::LeftButton && itemAt(event->pos()) && formationOf(mPicked)
                     ? std::optional(event->pos())
                     : std::nullopt;
}

void ForcesTree::mouseMoveEvent(QMouseEvent *event)
{
    if (!mPressedAt)
        return QTreeWidget::mouseMoveEvent(event);
    if (!mDraggedTo && (event->pos() - *mPressedAt).manhattanLength() < QApplication::startDragDistance())
        return;
    mDraggedTo = event->pos();
    viewport()->setCursor(Qt::DragMoveCursor);
    scrollTo(indexAt(event->pos() + QPoint(0, event->pos().y() < height() / 2 ? -12 : 12)));
    viewport()->update();
}

void ForcesTree::mouseReleaseEvent(QMouseEvent *event)
{
    const Group target = mDraggedTo ? mGroups.value(itemAt(event->pos())) : Group();
    mPressedAt = mDraggedTo = std::nullopt;
    viewport()->unsetCursor();
    viewport()->update();
    QTreeWidget::mouseReleaseEvent(event);
    const Formation *dragged = formationOf(mPicked);
    if (!dragged || !target.side || target == mPicked)
        return;
    if (target.side != mPicked.side)
        emit mDocument.statusMessage(Tr::tr("A formation can only be part of one of its own side."));
    else
        mDocument.tryApply(Tr::tr("Move Formation"), nestFormation(mBoard, *dragged, formationOf(target)));
}

void ForcesTree::paintEvent(QPaintEvent *event)
{
    QTreeWidget::paintEvent(event);
    const QTreeWidgetItem *target = mDraggedTo ? itemAt(*mDraggedTo) : nullptr;
    if (!target || mGroups.value(target).side != mPicked.side)
        return;
    QPainter painter(viewport());
    painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
    painter.drawRect(visualItemRect(target).adjusted(1, 1, -1, -1));
}

QList<std::pair<QString, QString>> ForcesTree::parentsIn(const QString &side) const
{
    LiveForm::Choices choices{{{}, Tr::tr("No other formation")}};
    for (const Formation &formation : mBoard.scenario().formations) {
        if (sameName(formation.side, side))
            choices.append({formation.name, formation.name});
    }
    return choices;
}

void ForcesTree::addFormation()
{
    const Side *known = mBoard.side(mPicked.side.value_or(QString()));
    QString side = known ? known->name : mBoard.scenario().sides.value(0, {Tr::tr("Red")}).name;
    QString name;
    QString parent;
    FormDialog dialog(this, Tr::tr("New Formation"), Tr::tr("Add"));
    dialog.form().bindText(Tr::tr("Name"), name);
    dialog.form().addChoice(
        Tr::tr("Side"), [this] { return choicesFor({.refersTo = Reference::Side}, mBoard); }, [&] { return side; },
        [&](const QString &chosen) {
            side = chosen;
            parent.clear();
        });
    dialog.form().addChoice(
        Tr::tr("Part of"), [&] { return parentsIn(side); }, [&] { return parent; },
        [&](const QString &chosen) { parent = chosen; });
    mDocument.apply(
        Tr::tr("New Formation"),
        dialog.ask([&] { return hexmuster::addFormation(mBoard, side, name, parent); }).value_or(Edit()));
}

void ForcesTree::nestPicked()
{
    const Formation *formation = formationOf(mPicked);
    if (!formation)
        return emit mDocument.statusMessage(Tr::tr("Pick a formation in the tree first."));
    const Formation *above = mBoard.lineage(formation).value(1);
    QString parent = above ? above->name : QString();
    FormDialog dialog(this, Tr::tr("Move Formation"), Tr::tr("Apply"));
    dialog.form().bindChoice(fill(Tr::tr("%1 is part of"), formation->name.left(40)), parentsIn(formation->side),
                             parent);
    mDocument.apply(
        Tr::tr("Move Formation"),
        dialog.ask([&] { return nestFormation(mBoard, *formation, mBoard.formation(formation->side, parent)); })
            .value_or(Edit()));
}
} // namespace hexmuster

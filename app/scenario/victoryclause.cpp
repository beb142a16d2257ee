#include "scenario/victoryclause.h"

#include "commands/celledits.h"
#include "ruleset/victory.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QDoubleSpinBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace hexmuster {
VictoryClause::VictoryClause(Document &document)
    : mDocument(document), mOpening(plainLabel()), mTest(new LiveForm(document, Qt::Horizontal)),
      mPlaces(new LiveForm(document, Qt::Horizontal)), mRemove(named(new QToolButton, Tr::tr("Remove this part")))
{
    buildTest();
    buildPlaces();
    mRemove->setIcon(icon("close"));
    mRemove->setAutoRaise(true);
    connect(mRemove, &QToolButton::clicked, this, &VictoryClause::removeRequested);
    mOpening->setMinimumWidth(fontMetrics().averageCharWidth() * 4);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(mOpening, 0, 0);
    layout->addWidget(mTest, 0, 1);
    layout->addWidget(mRemove, 0, 2);
    layout->addWidget(mPlaces, 1, 1);
    layout->setColumnStretch(1, 1);
}

void VictoryClause::change(const std::function<void(VictoryRow &)> &alter)
{
    VictoryRow changed = current();
    alter(changed);
    if (mRow >= 0 && mRow < mDocument.scenario().victory.size() && changed != current())
        mDocument.apply(Tr::tr("Change Victory Condition"), {replaceRecord(&Scenario::victory, mRow, changed)});
}

void VictoryClause::buildTest()
{
    mTest->addEnum<VictoryTest>(
        Tr::tr("Test"),
        {Tr::tr("it holds"), Tr::tr("it has"), Tr::tr("it has eliminated"), Tr::tr("it has moved off the map"),
         Tr::tr("its score is at least"), Tr::tr("it leads by at least"), Tr::tr("its losses are fewer by"),
         Tr::tr("nothing above decides")},
        [this] { return current().test; },
        [this](VictoryTest test) {
            change([&](VictoryRow &row) {
                row.test = test;
                row.hexes = row.takesHexes() ? row.hexes : QList<Hex>();
                row.where = row.takesHexes() ? row.where : QString();
                row.units = row.takesUnits() ? row.units : QString();
                row.count = test == VictoryTest::Always ? std::nullopt : row.count;
            });
        });

    const auto holds = [this] { return current().test == VictoryTest::Holds; };
    auto *count = static_cast<QDoubleSpinBox *>(mTest->addNumber(
        Tr::tr("Count"), 0, 9999, 0, [this, holds] { return current().count.value_or(holds() ? 0 : 1); },
        [this, holds](double number) {
            change([&](VictoryRow &row) {
                row.count = holds() && number == 0 ? std::nullopt : std::optional(int(number));
            });
        }));
    mTest->showWhen(count, [this] {
        return current().test != VictoryTest::Always && current().result != VictoryResult::Points;
    });

    auto *units = named(new QPushButton, Tr::tr("Units"));
    units->setMenu(new QMenu(units));
    connect(units->menu(), &QMenu::aboutToShow, this, [this, units] { listUnits(units->menu()); });
    mTest->addWide(units);
    mTest->showWhen(units, [this] { return current().takesUnits(); });
    mTest->onRefresh([=, this] {
        const QSignalBlocker quiet(count);
        count->setSpecialValueText(holds() ? Tr::tr("all") : QString());
        const QString names = current().unitNames().join(", ");
        const QString any =
            current().test == VictoryTest::Eliminates ? Tr::tr("enemy units") : Tr::tr("of its units");
        units->setText(plainCaption(fontMetrics().elidedText(names.isEmpty() ? any : names, Qt::ElideRight, 170)));
    });
}

void VictoryClause::buildPlaces()
{
    QLabel *word = plainLabel();
    mPlaces->addWide(word);
    const auto get = [this] {
        return current().where + plainText(Cell(current().hexes), mDocument.board().map().numbering);
    };
    auto *line = static_cast<QLineEdit *>(mPlaces->addText(Tr::tr("Hexes"), get, [this](const QString &typed) {
        if (const Result<Cell> cell =
                readTyped(mDocument.board(), {.kind = ColumnKind::Hexes, .takesPlace = true}, typed))
            change([&](VictoryRow &row) {
                row.hexes = cell->hexes();
                row.where = cell->text();
            });
        else
            emit mDocument.statusMessage(
                fill(Tr::tr("%1: %2. Nothing was changed."), Tr::tr("Hexes"), cell.error().message));
        mPlaces->refresh();
    }));
    line->setPlaceholderText(Tr::tr("Click them on the map, or name an area"));
    mPlaces->onRefresh([this, word] {
        const VictoryTest test = current().test;
        word->setText(test == VictoryTest::Holds   ? Tr::tr("of these hexes:")
                      : test == VictoryTest::Exits ? Tr::tr("by these hexes:")
                                                   : Tr::tr("in these hexes:"));
    });
}

void VictoryClause::listUnits(QMenu *menu)
{
    constexpr int mostListed = 150;
    const Board &board = mDocument.board();
    const QStringList chosen = current().unitNames();
    qDeleteAll(menu->findChildren<QMenu *>(Qt::FindDirectChildrenOnly));
    menu->clear();
    QHash<QMenu *, QSet<QString>> listed;
    const auto list = [&](QMenu *into, const QString &name, const QString &text) {
        if (name.isEmpty() || name.contains(';') || listed[into].contains(name) ||
            listed[into].size() == mostListed)
            return;
        listed[into].insert(name);
        const auto isIt = [name](const QString &other) { return sameName(other, name); };
        QAction *action = into->addAction(plainCaption(text.left(60)), this, [this, name, isIt] {
            change([&](VictoryRow &row) {
                QStringList names = row.unitNames();
                if (names.removeIf(isIt) == 0)
                    names.append(name);
                row.units = names.join("; ");
            });
        });
        action->setCheckable(true);
        action->setChecked(std::ranges::any_of(chosen, isIt));
    };
    menu->addAction(Tr::tr("Any combat unit"), this,
                    [this] { change([](VictoryRow &row) { row.units.clear(); }); });
    menu->addSeparator();
    QMenu *formations = menu->addMenu(Tr::tr("Formations"));
    QMenu *single = menu->addMenu(Tr::tr("Single units"));
    menu->addSeparator();
    for (const QString &name : chosen)
        list(menu, name, board.rules().type(name) ? board.rules().type(name)->name : name);
    Units units = unitsInQuestion(board, current());
    std::ranges::stable_partition(units, [&](const Unit *unit) { return board.rules().isLeader(*unit); });
    for (const Unit *unit : std::as_const(units)) {
        const UnitType *type = board.rules().type(unit->type);
        list(menu, unit->type, type && !type->name.isEmpty() ? type->name : unit->type);
        list(single, unit->id, describe(*unit));
        for (const Formation *formation : board.lineage(board.formation(unit->side, unit->formation)))
            list(formations, formation->name, formation->name);
    }
    formations->setEnabled(!formations->isEmpty());
    single->setEnabled(!single->isEmpty());
}

void VictoryClause::showRow(int row, const QString &opening, bool isAlone)
{
    mRow = row;
    mOpening->setText(opening);
    mRemove->setVisible(!isAlone);
    mPlaces->setVisible(current().takesHexes());
    mTest->refresh();
    mPlaces->refresh();
}
} // namespace hexmuster

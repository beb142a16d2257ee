#include "map/plantool.h"

#include "commands/planedits.h"
#include "map/mapview.h"
#include "paint/map/battlemarks.h"
#include "query/plantext.h"
#include "query/tablerows.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QListWidget>
#include <QPushButton>
#include <QTimer>

namespace hexmuster {
namespace {
QStringList postureLabels()
{
    QStringList labels;
    for (int posture = 0; posture <= int(Posture::Free); ++posture)
        labels.append(labelOf(Posture(posture)));
    return labels;
}

/// A whole side is a formation without a name.
LiveForm::Choices formationChoices(const Board &board)
{
    LiveForm::Choices choices;
    for (const Side &side : board.scenario().sides) {
        for (const Formation &formation : board.scenario().formations) {
            if (sameName(formation.side, side.name))
                choices.append({side.name + '\n' + formation.name, fill("%1 (%2)", formation.name, side.name)});
        }
        choices.append({side.name + '\n', fill(Tr::tr("All of %1"), side.name)});
    }
    return choices;
}

/// The usual ones. Any other condition can be typed.
LiveForm::Choices conditionChoices(const Board &board, const QString &forNone)
{
    constexpr int mostTurnsListed = 12;
    LiveForm::Choices choices{{{}, forNone}};
    for (int turn = 2; turn <= qMin(mostTurnsListed, board.scenario().briefing.turns); ++turn)
        choices.append({fill("turn %1+", turn), fill(Tr::tr("turn %1 has come"), turn)});
    for (const int hexes : {1, 2, 4})
        choices.append({fill("enemy within %1", hexes), Tr::tr("the enemy is within %n hexes", nullptr, hexes)});
    for (const int units : {1, 2, 3})
        choices.append({fill("units lost at least %1", units), Tr::tr("it has lost %n units", nullptr, units)});
    return choices;
}

LiveForm::Choices placeChoices(const Board &board)
{
    LiveForm::Choices choices{{{}, Tr::tr("no place")}};
    for (const Area &area : board.scenario().areas)
        choices.append({quotedIfNeeded(area.name), area.name});
    return choices + LiveForm::Choices{{"north edge", Tr::tr("the north edge")},
                                       {"east edge", Tr::tr("the east edge")},
                                       {"south edge", Tr::tr("the south edge")},
                                       {"west edge", Tr::tr("the west edge")}};
}
} // namespace

QWidget *PlanTool::makePanel()
{
    mList = named(new QListWidget, Tr::tr("Plans"));
    mList->setWordWrap(true);
    mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mList->setIconSize({12, 12});
    mNewPlan = makeNewPlanForm();
    mChosenPlan = makeChosenPlanForm();
    QWidget *panel = panelOf({mNewPlan, mList, makeButtons(), mChosenPlan});
    connect(mList, &QListWidget::currentRowChanged, this, [this] {
        pickFormationOfChosen();

        mChosenPlan->setVisible(chosenRow() >= 0);
        mChosenPlan->refresh();
        view().update();
        // Once the form below has taken its room.
        QTimer::singleShot(0, mList, [this] { mList->scrollTo(mList->currentIndex()); });
    });
    follow(Part::SpecialRules | Part::Units | Part::Formations | Part::Sides | Part::WholeMap | Part::Variants |
               Part::Briefing,
           panel, [this] { refresh(); });
    return panel;
}

LiveForm *PlanTool::makeNewPlanForm()
{
    auto *form = new LiveForm;
    form->addChoice(
        Tr::tr("Formation"), [this] { return formationChoices(board()); }, [this] { return mFormation; },
        [this](const QString &formation) {
            mFormation = formation;
            view().update();
        });
    form->bindEnum(Tr::tr("New plan"), postureLabels(), mPosture);
    QLabel *meaning = hintLabel();
    form->addWide(meaning);
    form->onRefresh([this, meaning] { meaning->setText(meaningOf(mPosture)); });
    connect(form, &LiveForm::submitted, form, &LiveForm::refresh);
    return form;
}

LiveForm *PlanTool::makeChosenPlanForm()
{
    auto *form = new LiveForm(document());
    form->addEnum<Posture>(
        Tr::tr("Plan"), postureLabels(), [this] { return chosen().posture; },
        [this](Posture posture) { change([&](FormationPlan &plan) { plan.posture = posture; }); });
    form->addChoice(
        Tr::tr("Where"), [this] { return placeChoices(board()); }, [this] { return whereOf(board(), chosen()); },
        [this](const QString &text) {
            const TableSchema schema = tableRows(board(), plansTableName)->schema();
            const Column &column = schema.columns.at(schema.column("where"));
            const Result<Cell> cell = parseCell(text, column, board().map().numbering);
            change([&](FormationPlan &plan) {
                plan.hexes = cell ? cell->hexes() : QList<Hex>();
                plan.where = cell ? cell->text() : text;
            });
        },
        true);
    const auto addCondition = [&](const QString &label, const QString &forNone, QString FormationPlan::*cell) {
        form->addChoice(
            label, [=, this] { return conditionChoices(board(), forNone); }, [=, this] { return chosen().*cell; },
            [=, this](const QString &text) { change([&](FormationPlan &plan) { plan.*cell = text; }); }, true);
    };
    addCondition(Tr::tr("If"), Tr::tr("always"), &FormationPlan::conditions);
    addCondition(Tr::tr("Until"), Tr::tr("the battle ends"), &FormationPlan::until);
    return form;
}

QWidget *PlanTool::makeButtons()
{
    auto *bar = new QWidget;
    auto *row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 6, 8, 0);
    const auto addButton = [&](const QString &text, const QString &iconName, const QString &tip,
                               const std::function<void()> &run) {
        QPushButton *button = named(makeButton(text, iconName, tip), text.isEmpty() ? tip : text);
        connect(button, &QPushButton::clicked, this, run);
        row->addWidget(button, text.isEmpty() ? 0 : 1);
    };
    const auto remove = [this] {
        if (chosenRow() >= 0)
            submit(Tr::tr("Delete Plan"), Edit{Splice<FormationPlan>{&Scenario::plans, chosenRow(), 1, {}}});
    };
    addButton(Tr::tr("Add"), "add", Tr::tr("Give the formation the new plan, with no place"), [this] { add({}); });
    addButton({}, "up", Tr::tr("Move the plan up. The first that applies counts."), [this] { shiftChosen(-1); });
    addButton({}, "down", Tr::tr("Move the plan down"), [this] { shiftChosen(1); });
    addButton({}, "delete", Tr::tr("Delete the plan"), remove);
    makeAction(mList, Tr::tr("Delete Plan"), {}, QKeySequence::Delete, remove);
    return bar;
}

void PlanTool::refresh()
{
    const RuleBook book(board());
    mMarks = planMarksOf(board(), book);
    const int row = qMin(mList->currentRow(), int(book.plans.size()) - 1);
    {
        const QSignalBlocker quiet(mList);
        mList->clear();
        for (const ReadPlan &plan : book.plans)
            new QListWidgetItem(plan.test.faults.isEmpty() ? swatch(mMarks.at(plan.test.index).color)
                                                           : icon("error"),
                                fill("%1 – %2", plan.typed.formation, sentenceOf(board(), book, plan)), mList);
        mList->setCurrentRow(row);
    }
    const LiveForm::Choices formations = formationChoices(board());
    if (std::ranges::count(formations, mFormation, &LiveForm::Choices::value_type::first) == 0)
        mFormation = formations.value(0).first;
    mNewPlan->refresh();
    mChosenPlan->setVisible(chosenRow() >= 0);
    mChosenPlan->refresh();
    view().update();
}

int PlanTool::chosenRow() const
{
    return mList->currentRow() < board().scenario().plans.size() ? mList->currentRow() : -1;
}

void PlanTool::change(const std::function<void(FormationPlan &)> &alter)
{
    FormationPlan plan = chosen();
    alter(plan);
    if (chosenRow() >= 0 && plan != chosen())
        submit(Tr::tr("Change Plan"), Edit{replaceRecord(&Scenario::plans, chosenRow(), plan)});
}

void PlanTool::add(const QList<Hex> &hexes)
{
    const QString side = mFormation.section('\n', 0, 0);
    const QString name = mFormation.section('\n', 1);
    if (side.isEmpty())
        return;
    const auto isNamesake = [&](const Formation &other) {
        return sameName(other.name, name) && !sameName(other.side, side);
    };
    const FormationPlan plan{.formation = name.isEmpty() ? side : name,
                             .side =
                                 std::ranges::any_of(board().scenario().formations, isNamesake) ? side : QString(),
                             .posture = mPosture,
                             .hexes = mPosture == Posture::Free ? QList<Hex>() : hexes};
    const int row = rowForPlan(board(), plan);
    if (submit(Tr::tr("Add Plan"), addPlan(board(), plan)))
        mList->setCurrentRow(row);
}

void PlanTool::shiftChosen(int rows)
{
    QList<FormationPlan> plans = board().scenario().plans;
    const int row = chosenRow();
    if (row < 0 || row + rows < 0 || row + rows >= plans.size())
        return;
    plans.swapItemsAt(row, row + rows);
    if (submit(Tr::tr("Move Plan"), replaceRecords(board().scenario(), &Scenario::plans, plans)))
        mList->setCurrentRow(row + rows);
}

/// With no such formation it is the whole side.
void PlanTool::pickFormation(const QString &sideName, const QString &name)
{
    const Side *side = board().side(sideName);
    const Formation *formation = board().formation(sideName, name);
    if (!side)
        return;
    mFormation = side->name + '\n' + (formation ? formation->name : QString());
    mNewPlan->refresh();
    view().update();
}

void PlanTool::pickFormationOfChosen()
{
    if (chosenRow() >= 0)
        pickFormation(RuleBook(board()).plans.at(chosenRow()).test.side, chosen().formation);
}

void PlanTool::press(const Pointer &pointer)
{
    if (!isOnMap(pointer.hex))
        return;
    if (pointer.modifiers.testFlag(Qt::ShiftModifier)) {
        return change([&](FormationPlan &plan) {
            plan.where.clear();
            if (!plan.hexes.removeOne(pointer.hex))
                plan.hexes.append(pointer.hex);
        });
    }
    const Unit *unit = pointer.modifiers.testFlag(Qt::ControlModifier) ? nullptr : unitUnder(board(), pointer);
    mStart = mEnd = pointer.hex;
    mStartsOnUnit = unit != nullptr;
    if (unit)
        pickFormation(unit->side, unit->formation);
}

void PlanTool::drag(const Pointer &pointer)
{
    if (isOnMap(pointer.hex))
        mEnd = pointer.hex;
}

void PlanTool::release(const Pointer &)
{
    const std::optional<Hex> start = std::exchange(mStart, std::nullopt);
    if (!start || (mStartsOnUnit && mEnd == *start))
        return;
    const std::vector<Hex> line = grid().line(*start, mEnd);
    QList<Hex> hexes = mStartsOnUnit ? QList{mEnd} : QList<Hex>(line.begin(), line.end());
    hexes.removeIf([this](Hex hex) { return !isOnMap(hex); });
    add(hexes);
}

void PlanTool::paint(QPainter &painter)
{
    const QString side = mFormation.section('\n', 0, 0);
    const Formation *picked = board().formation(side, mFormation.section('\n', 1));
    for (const Unit &unit : board().scenario().units) {
        if (board().isDeployed(unit) && sameName(unit.side, side) &&
            (!picked || board().lineage(board().formation(side, unit.formation)).contains(picked)))
            outlineHex(painter, grid(), *unit.hex, mapHighlight, 2);
    }
    paintPlans(painter, mTypesetter, grid(), mMarks, chosenRow());
    if (!mStart || mEnd == *mStart)
        return;
    if (mStartsOnUnit)
        paintArrow(painter, {grid().centre(*mStart), grid().centre(mEnd)}, board().sideColor(side), 0.2);
    for (const Hex hex : mStartsOnUnit ? std::vector{mEnd} : grid().line(*mStart, mEnd))
        outlineHex(painter, grid(), hex, mapHighlight, 3);
}
} // namespace hexmuster

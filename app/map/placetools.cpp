#include "map/placetools.h"

#include "map/mapview.h"
#include "ruleset/victory.h"
#include "widgets/choices.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QPushButton>

namespace hexmuster {
LiveForm *PlaceTool::makeForm(Parts parts, const std::function<bool()> &applies)
{
    auto *form = new LiveForm(document());
    mRefresh = [form, applies] {
        form->setEnabled(applies());
        form->refresh();
    };
    follow(parts | Part::WholeMap, form, mRefresh);
    return form;
}

void PlaceTool::pick(Hex hex)
{
    mHex = hex;
    mRefresh();
}

void PlaceTool::paint(QPainter &painter)
{
    if (hasPicked())
        outlineHex(painter, grid(), picked(), mapHighlight, 3.5);
}

qsizetype ObjectiveTool::row() const
{
    const QList<Objective> &all = board().scenario().objectives;
    const auto found = std::ranges::find(all, picked(), &Objective::hex);
    return hasPicked() && found != all.end() ? found - all.begin() : -1;
}

void ObjectiveTool::change(const std::function<void(Objective &)> &alter)
{
    if (row() < 0)
        return;
    Objective objective = board().scenario().objectives.at(row());
    alter(objective);
    submit(Tr::tr("Change Objective"), Edit{replaceRecord(&Scenario::objectives, row(), objective)});
}

QWidget *ObjectiveTool::makePanel()
{
    const auto current = [this] { return board().scenario().objectives.value(row()); };
    LiveForm *form = makeForm(Part::Objectives | Part::Sides, [this] { return row() >= 0; });
    form->addChoice(
        Tr::tr("Side"),
        [this] {
            return LiveForm::Choices{{{}, Tr::tr("Any")}} + choicesFor({.refersTo = Reference::Side}, board());
        },
        [=] { return current().side; },
        [this](const QString &side) { change([&](Objective &objective) { objective.side = side; }); });
    form->addNumber(
        Tr::tr("Points"), -999, 999, 0, [=] { return worthOf(current()); },
        [this](double points) { change([&](Objective &objective) { objective.points = int(points); }); });
    form->addChoice(
        Tr::tr("Held by"),
        [this] {
            return LiveForm::Choices{{{}, Tr::tr("Nobody")}} + choicesFor({.refersTo = Reference::Side}, board());
        },
        [=] { return current().holder(); },
        [this](const QString &side) { change([&](Objective &objective) { objective.setHolder(side); }); });
    form->addText(
        Tr::tr("Notes"), [=] { return current().notes; },
        [this](const QString &notes) { change([&](Objective &objective) { objective.notes = notes; }); });
    auto *remove = makeButton(Tr::tr("Remove Objective"), "delete", Tr::tr("Take the objective out of this hex"));
    connect(remove, &QPushButton::clicked, this, [this] {
        submit(Tr::tr("Remove Objective"), Edit{Splice<Objective>{&Scenario::objectives, row(), 1, {}}});
    });
    form->addWide(remove);
    form->refresh();
    return panelOf({form});
}

void ObjectiveTool::release(const Pointer &pointer)
{
    pick(pointer.hex);
    if (row() >= 0 || !hasPicked())
        return;
    const QList<Objective> &all = board().scenario().objectives;
    const Objective last = all.value(all.size() - 1);
    submit(Tr::tr("Add Objective"), Edit{appendRecords(board().scenario(), &Scenario::objectives,
                                                       {{pointer.hex, last.side, last.points}})});
}
} // namespace hexmuster

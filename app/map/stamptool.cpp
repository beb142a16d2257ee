#include "map/stamptool.h"

#include "commands/completion.h"
#include "commands/deployment.h"
#include "map/mapview.h"
#include "map/palette.h"
#include "map/unitpreview.h"
#include "widgets/choices.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

namespace hexmuster {
QWidget *StampTool::makePanel()
{
    mSide = board().scenario().sides.value(0, {Tr::tr("Red")}).name;
    mPalette = new Palette(Tr::tr("Palette"));
    auto *form = new LiveForm;
    const auto sides = [this] {
        LiveForm::Choices choices = choicesFor({.refersTo = Reference::Side}, board());
        for (const QString &name : {Tr::tr("Red"), Tr::tr("Blue")}) {
            if (choices.size() < 2 && !board().side(name))
                choices.append({name, name});
        }
        return choices;
    };
    const auto formations = [this] {
        LiveForm::Choices choices{{}};
        for (const Formation &formation : board().scenario().formations) {
            if (sameName(formation.side, mSide))
                choices.append({formation.name, formation.name});
        }
        return choices;
    };
    form->addChoice(
        Tr::tr("Side"), sides, [this] { return mSide; },
        [this](const QString &side) {
            mSide = side.isEmpty() ? mSide : side;
            mFormation.clear();
        },
        true);
    form->addChoice(
        Tr::tr("Formation"), formations, [this] { return mFormation; },
        [this](const QString &name) { mFormation = name; }, true);
    form->onRefresh([this] { listTypes(); });
    connect(form, &LiveForm::submitted, form, &LiveForm::refresh);
    follow(Part::Rules | Part::Sides | Part::Formations | Part::Counters, form, [form] { form->refresh(); });
    return panelOf({form, mPalette});
}

void StampTool::listTypes()
{
    CounterPainter counters(board());
    QList<Palette::Entry> entries;
    for (const UnitType &type : board().rules().types()) {
        const Unit unit{.side = mSide, .formation = mFormation, .type = type.code};
        entries.append(
            {type.code, type.name.isEmpty() ? type.code : type.name,
             untinted(QPixmap::fromImage(counters.picture(counterFor(board(), unit), Face::Front, 84)))});
    }
    mPalette->setEntries(entries);
}

QList<Unit> StampTool::unitsAt(const QList<Hex> &hexes) const
{
    QList<Unit> units;
    for (const Hex hex : hexes) {
        if (isOnMap(hex) && mPalette->currentItem())
            units.append({.side = mSide, .formation = mFormation, .type = mPalette->chosen(), .hex = hex});
    }
    return units;
}

void StampTool::press(const Pointer &pointer)
{
    mStroke = {mLast = pointer.hex};
}

void StampTool::drag(const Pointer &pointer)
{
    for (const Hex hex : grid().line(std::exchange(mLast, pointer.hex), pointer.hex)) {
        if (!mStroke.contains(hex))
            mStroke.append(hex);
    }
}

void StampTool::release(const Pointer &)
{
    const QList<Unit> units = withRowIds(board(), unitsAt(std::exchange(mStroke, {})));
    if (submit(Tr::tr("Add Units"), putUnits(board(), units)))
        document().select(keysOf(units));
}

void StampTool::paint(QPainter &painter)
{
    const bool isHovering =
        mStroke.isEmpty() && view().pointer() && board().unitsAt(view().pointer()->hex).isEmpty();
    QList<Unit> units = unitsAt(isHovering ? QList<Hex>{view().pointer()->hex} : mStroke);
    // With an id, so that none has to be searched for.
    for (Unit &unit : units)
        unit.id = unit.type;
    complete(board(), units, {});
    paintPreview(painter, view(), board(), units);
}
} // namespace hexmuster

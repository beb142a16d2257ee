#include "play/instructiondialogs.h"

#include "battle/handover.h"
#include "query/plantext.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

#include <QSettings>

namespace hexmuster {
namespace {
QString settingOf(Routine routine)
{
    return "battle/answers/" + nameOf(routine);
}

/// What the user has typed for one formation.
struct TypedHandover {
    QString plan; ///< Empty while he keeps it.
    QString where;
};

bool needsPlace(const QString &plan)
{
    return !plan.isEmpty() && plan != nameOf(Posture::Free);
}

/// The objectives and the named places.
LiveForm::Choices placesOf(const Battlefield &field)
{
    LiveForm::Choices places{{QString(), QString()}};
    for (const Objective &objective : field.board().scenario().objectives)
        places.append({field.board().label(objective.hex), field.board().label(objective.hex)});
    return places;
}
} // namespace

StandingAnswers rememberedAnswers()
{
    StandingAnswers answers;
    for (const Routine routine : allRoutines()) {
        const std::optional<StandingAnswer> answer =
            fromName<StandingAnswer>(QSettings().value(settingOf(routine)).toString());
        if (answer && answersFor(routine).contains(*answer))
            answers[routine] = *answer;
    }
    return answers;
}

std::optional<BySide<Instructions>> askForStandingAnswers(QWidget *parent, const Battle &battle,
                                                          const QList<SideId> &sides)
{
    BySide<Instructions> instructions = battle.attachments().instructions;
    SideId side = sides.contains(battle.decision().side) ? battle.decision().side : sides.first();
    FormDialog dialog(parent, Tr::tr("Standing Answers"), Tr::tr("OK"));
    LiveForm &form = dialog.form();
    if (sides.size() > 1)
        form.addEnum<int>(
            Tr::tr("Side"), {battle.field().sideName(sideOne), battle.field().sideName(sideTwo)},
            [&] { return side.index(); }, [&](int index) { side = SideId(index); });
    for (const Routine routine : battle.procedure().routines()) {
        LiveForm::Choices choices;
        for (const StandingAnswer answer : answersFor(routine))
            choices.append({nameOf(answer), labelOf(routine, answer)});
        form.addChoice(
            labelOf(routine), [choices] { return choices; },
            [&, routine] { return nameOf(instructions[side].answers[routine]); },
            [&, routine](const QString &name) {
                instructions[side].answers[routine] = fromName<StandingAnswer>(name).value_or(StandingAnswer::Ask);
            });
    }
    form.addWide(hintLabel(
        battle.post()
            ? Tr::tr("They travel sealed with your next file, so that your opponent seldom has to wait for you.")
            : Tr::tr(
                  "A question with a standing answer is not asked. What the rules compel is done in any case.")));
    if (!dialog.ask([] { return Edit(); }))
        return std::nullopt;
    if (sides.size() == 1) {
        for (const Routine routine : allRoutines())
            QSettings().setValue(settingOf(routine), nameOf(instructions[side].answers[routine]));
    }
    return instructions;
}

std::optional<BySide<Instructions>> askToHandOver(QWidget *parent, const Battle &battle, SideId side, UnitId unit)
{
    const Battlefield &field = battle.field();
    const QStringList formations = formationsOf(field, side);
    QMap<QString, TypedHandover> typed;
    for (const Handover &handover : battle.instructionsOf(side).handovers)
        typed.insert(handover.formation, {nameOf(handover.posture), field.label(handover.place)});
    const Formation *picked =
        unit ? field.board().formation(field.unit(unit).side, field.unit(unit).formation) : nullptr;
    QString formation = picked && formations.contains(picked->name) ? picked->name : formations.first();

    FormDialog dialog(parent, Tr::tr("Hand Over a Formation"), Tr::tr("OK"));
    LiveForm &form = dialog.form();
    const auto listed = [&] {
        LiveForm::Choices choices;
        for (const QString &name : formations) {
            const std::optional<Posture> posture = fromName<Posture>(typed.value(name).plan);
            choices.append({name, posture ? fill(Tr::tr("%1: %2"), name, labelOf(*posture)) : name});
        }
        return choices;
    };
    form.addChoice(
        Tr::tr("Formation"), listed, [&] { return formation; }, [&](const QString &name) { formation = name; });
    LiveForm::Choices plans{{QString(), Tr::tr("None: I move it myself")}};
    for (const QString &name : namesOf<Posture>())
        plans.append({name, labelOf(fromName<Posture>(name).value_or(Posture::Free))});
    form.addChoice(
        Tr::tr("The computer's plan"), [&] { return plans; }, [&] { return typed[formation].plan; },
        [&](const QString &plan) { typed[formation].plan = plan; });
    form.addChoice(
        Tr::tr("Hex, if any"), [&] { return placesOf(field); }, [&] { return typed[formation].where; },
        [&](const QString &where) { typed[formation].where = where.trimmed(); }, true);
    QLabel *meaning = hintLabel();
    meaning->setAlignment(Qt::AlignTop);
    meaning->setMinimumHeight(3 * meaning->fontMetrics().lineSpacing());
    form.addWide(meaning);
    form.onRefresh([&] {
        const std::optional<Posture> posture = fromName<Posture>(typed.value(formation).plan);
        meaning->setText(posture
                             ? meaningOf(*posture)
                             : Tr::tr("Choose a plan, and the computer moves this formation and fights with it."));
    });

    BySide<Instructions> instructions = battle.attachments().instructions;
    const auto read = [&]() -> Result<Edit> {
        instructions[side].handovers.clear();
        for (const auto &[name, handover] : typed.asKeyValueRange()) {
            const std::optional<Posture> posture = fromName<Posture>(handover.plan);
            const std::optional<Hex> hex = field.board().map().numbering.parse(handover.where);
            const HexId place = hex && needsPlace(handover.plan) ? field.idOf(*hex) : none;
            if (needsPlace(handover.plan) && !handover.where.isEmpty() && !place)
                return Error{
                    fill(Tr::tr("%1: %2"), name, fill(Tr::tr("%1 is not on the map."), inQuotes(handover.where)))};
            if (posture)
                instructions[side].handovers.append({name, *posture, place});
        }
        return Edit();
    };
    return dialog.ask(read) ? std::optional(instructions) : std::nullopt;
}
} // namespace hexmuster

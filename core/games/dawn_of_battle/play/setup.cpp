#include "games/dawn_of_battle/play/setup.h"

namespace hexmuster::dawn {

Setup::Setup(const Battlefield &field) : charts(chartsOf(field.rules()))
{
    const Ruleset &rules = field.rules();
    const QStringList sizes{"light", "medium", "heavy"};
    for (int unit = 0; unit < field.unitCount(); ++unit) {
        const Profile &profile = field.profile(unit);
        units.push_back(
            {field.faces(unit, "strength"), field.faces(unit, "missile_defense"),
             rules.value(*profile.unit, "missile_attack").number(), field.faces(unit, "missile_range").front(),
             qMax(0, int(sizes.indexOf(profile.type->row.text("size")))), profile.type->arm == "elephant"});
    }
    for (const SourcedRow &card : rules.table("action-cards").rows())
        cards.append({card.value("command_value").value, card.value("command_modifier").value});
    for (int mover = 0; mover < 3; ++mover) {
        const std::optional<SourcedRow> row = rules.table("pass-through").find(sizes.at(mover));
        for (int other = 0; other < 3 && row; ++other)
            passing.at(mover).at(other) =
                Passing(qMax(0, QStringList{"free", "pay", "disrupt"}.indexOf(row->text(sizes.at(other)))));
    }
    for (const int side : {0, 1})
        panicLevels.at(side) = rules.panicLevel(*field.board().side(field.sideName(side)));
    for (int face = 1; face <= 6; ++face)
        rowShifts.at(face - 1) = qBound(-20, setting("stand-in-rules", fill("row-die-%1", face)), 20);
    const QStringList steps{"leaders", "action-points", "initiative", "shooting", "rally",
                            "melee",   "morale",        "elephants",  "turn-end"};
    for (int step = 0; step < steps.size(); ++step) {
        if (setting("stand-in-rules", "ask-" + steps.at(step)) != 0)
            askedSteps.append(Asks(step));
    }
}

} // namespace hexmuster::dawn

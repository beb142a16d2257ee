#include "games/dawn_of_battle/charts.h"

#include "ruleset/aidparts.h"

namespace hexmuster::dawn {
namespace {
QStringList sizeWords()
{
    return {"light", "medium", "heavy"};
}

void readClashes(const Ruleset &rules, Charts &charts)
{
    const SourcedTable &matrix = rules.table("clash-of-shields");
    const QStringList attackers = matrix.schema().columnKeys().mid(1);
    for (const SourcedRow &row : matrix.rows()) {
        std::vector<Charts::Shift> &shifts = charts.clashes.emplace_back();
        for (const QString &attacker : attackers)
            shifts.push_back({row.value(attacker), row.text(attacker) == "E"});
    }
    for (const UnitType &type : rules.types()) {
        // Assumed: elephants count as cavalry, and engines as infantry.
        Charts::Type compiled{.isMounted = type.arm == "cavalry" || type.arm == "elephant",
                              .isElephant = type.arm == "elephant"};
        if (const std::optional<SourcedRow> row = matrix.find(type.code))
            compiled.row = row->index();
        if (const auto column = std::ranges::find(attackers, folded(type.code), folded); column != attackers.end())
            compiled.column = int(column - attackers.begin());
        if (const qsizetype size = sizeWords().indexOf(type.row.text("size")); size >= 0)
            compiled.size = Size(size);
        charts.types.append(compiled);
    }
}

void readStandIns(const SourcedTable &table, Charts &charts)
{
    constexpr int widestShift = 20;
    charts.leaderShift = qBound(-widestShift, table.setting("leader-shift").value, widestShift);
    charts.rally = table.setting("rally").value;
    charts.rallyWithLeader = table.setting("rally-with-leader").value;
    for (int face = 1; face <= 6; ++face)
        charts.rowShifts.at(face - 1) =
            qBound(-widestShift, table.setting(fill("row-die-%1", face)).value, widestShift);

    const QStringList steps{"leaders", "action-points", "initiative", "shooting", "rally",
                            "melee",   "morale",        "elephants",  "turn-end"};
    for (int step = 0; step < steps.size(); ++step) {
        if (table.setting("ask-" + steps.at(step)).value != 0)
            charts.askedSteps.append(Asks(step));
    }
}
} // namespace

Rung rungOf(const QString &text)
{
    return text.isEmpty() ? Rung() : Rung{text.front().toLatin1(), parseWholeNumber(text.mid(1))};
}

BoundCharts::BoundCharts(const Ruleset &bound) : rules(bound)
{
    readClashes(rules, *this);
    for (const SourcedRow &row : rules.table("terrain").rows())
        terrain.append({row.value("melee_shift"), isProhibited(row.cell("melee_shift"))});
    for (size_t vector = 0; vector < vectorIds.size(); ++vector)
        vectors.at(vector) = {"vectors", vectorIds.at(vector),
                              rules.table("vectors").modifier(vectorIds.at(vector), "shift")};
    for (const SourcedRow &row : rules.table("action-cards").rows()) {
        Card &card = cards.emplace_back(Card{.commandValue = row.value("command_value").value,
                                             .commandModifier = row.value("command_modifier").value});
        for (int rung = -ladderEnd; rung <= ladderEnd; ++rung)
            card.ladder.at(rung + ladderEnd) = rungOf(row.text(signedText(rung)));
    }
    top = rules.table("limits").setting("ladder-top");
    bottom = rules.table("limits").setting("ladder-bottom");
    elephants = bandsOf(rules.table("elephant-effects"));

    const QStringList sizes = sizeWords();
    for (int mover = 0; mover < sizes.size(); ++mover) {
        const std::optional<SourcedRow> row = rules.table("pass-through").find(sizes.at(mover));
        for (int other = 0; other < sizes.size() && row; ++other)
            passing.at(mover).at(other) =
                Passing(qMax(0, QStringList{"free", "pay", "disrupt"}.indexOf(row->text(sizes.at(other)))));
    }
    const SourcedTable &settings = rules.table("settings");
    passingCost = settings.setting("pass-through-cost").value;
    mostUnits = settings.setting("stack-units");
    arcOfFire = settings.setting("arc-of-fire").value;
    readStandIns(rules.table("stand-in-rules"), *this);
}
} // namespace hexmuster::dawn

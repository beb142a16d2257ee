#include "games/dawn_of_battle/aids.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/schemaparts.h"

namespace hexmuster::dawn {
namespace {
Ruleset::Traits dawnTraits()
{
    const Column panicLevel = schema::number("panic_level", Tr::tr("Panic level"), Range{0, 999});
    return {.valueColumns = dawn::valueColumns(),
            .statuses = {{"good", Tr::tr("Good order")}, {"disrupted", Tr::tr("Disrupted"), true}},
            .facing = FacingRule::Hexside,
            .leaderArm = "leader",
            .hasCompass = true,
            .sideColumns = {panicLevel},
            .checkTopics = {{&checks::stacking, "map"},
                            {&checks::enemyStack, "map"},
                            {&checks::facing, "map"},
                            {&checks::prohibitedTerrain, "terrain"},
                            {&checks::unreachable, "terrain"},
                            {&checks::status, "counters"},
                            {&checks::backStronger, "counters"}},
            .tallies = {panicLevel, schema::number("action_points", Tr::tr("Action points"), Range{0, 99})}};
}

class Rules : public Ruleset {
public:
    Rules(const RuleTables &tables, const RuleTables &builtIn) : Ruleset(tables, builtIn, dawnTraits())
    {
        // Assumed: elephants and engines pay cavalry's costs, and a leader goes wherever troops can.
        compileMapRules(
            {.sightFromRange = table("limits").setting("sight-from-range").value}, [](const UnitType &type) {
                return type.isLeader ? QStringList{"mp_infantry", "mp_cavalry"}
                                     : QStringList{type.arm == "infantry" ? "mp_infantry" : "mp_cavalry"};
            });
    }

    std::optional<QString> stackingFault(const Units &units, const QString &hexLabel) const override
    {

        if (units.size() <= qMax(0, mCharts.mostUnits.value))
            return std::nullopt;
        return fill(Tr::tr("%1 holds %2 units; at most %3 may be in a hex, besides leaders (%4)."), hexLabel,
                    units.size(), mCharts.mostUnits.value, sourceLabel(mCharts.mostUnits.source));
    }

    QList<Problem> checkUnit(const Unit &unit) const override
    {
        if (!isLeader(unit) || !status(unit).flipped)
            return {};
        return {problemWith(
            {&unit}, &checks::status,
            fill(Tr::tr("%1 is disrupted; a leader has no disrupted side (assumed)."), describe(unit)), "status")};
    }

    QList<PlayingCard> deck() const override
    {
        QList<PlayingCard> cards;
        const SourcedTable &all = table("action-cards");
        for (const SourcedRow &row : all.rows()) {
            PlayingCard card{row.label("card")};
            for (const Column &column : all.schema().columns.mid(1)) {
                const Cell cell = row.cell(column.key);
                const QString text = spoken(displayText(cell, column));
                if (parseWholeNumber(column.key))
                    card.ladder.append({column.key, cell.text()});
                else if (column.kind == ColumnKind::Flag && row.flag(column.key))
                    card.paragraphs.append(column.title);
                else if (!cell.isEmpty() && column.kind != ColumnKind::Source && column.kind != ColumnKind::Flag)
                    card.paragraphs.append(
                        column.key == "event_text" ? text : fill(Tr::tr("%1: %2"), column.title, text));
            }
            cards.append(card);
        }
        return cards;
    }

    RuleWords ruleWords() const override
    {
        using enum Deed;
        RuleWords words{.deeds = {Move, Attack, Fire, BeFiredAt, BeAttacked, Command, Advance, FallBack, Rally,
                                  Turn, Stack, Exit},
                        .results = {{"none", Tr::tr("blank")}, {"m", "m"}, {"d", "d"}, {"D", "D"}, {"E", "E"}},
                        .ownWords = {Word::HasInitiative}};
        for (const auto &[key, value] : {std::pair("strength", CounterValue::Strength),
                                         {"movement", CounterValue::Movement},
                                         {"missile_attack", CounterValue::MissileAttack},
                                         {"missile_defense", CounterValue::MissileDefense},
                                         {"missile_range", CounterValue::Range}})
            words.addValue(valueColumns(), key, bitOf(value));
        const Table &sequence = table("sequence-of-play").builtIn();
        for (int row = 0; row < sequence.rowCount(); ++row) {
            const QString name = sequence.cell(row, "name").text();
            words.steps.append({folded(name).replace(' ', '-'), spoken(name)});
        }
        return words;
    }

    QList<Aid> aids() const override
    {
        return {meleeAid(mCharts), passThroughAid(*this), withdrawAid(mCharts), elephantAid(mCharts),
                panicAid(*this)};
    }
    const BoundCharts &charts() const { return mCharts; }
    QString attackAid(const Unit &) const override { return "melee"; }

    QList<Reply> replies(const Inquiry &question) const override
    {
        return pairReplies(mCharts, question) + valueReplies(*this, question);
    }
    std::optional<AidLink> matrixCell(const QString &column, const QString &row) const override
    {
        return type(column) && type(row) ? std::optional(clashLink(mCharts, *type(column), *type(row)))
                                         : std::nullopt;
    }
    QString matrixSummary(const QString &code) const override
    {
        return type(code) ? clashSummary(mCharts, *type(code)) : QString();
    }
    /// Assumed.
    std::optional<int> panicLevel(const Side &side) const override
    {
        const std::optional<int> level = side.cells.value("panic_level").number();
        return level > 0 ? level : std::nullopt;
    }

    void paintDiagram(QPainter &painter, const QString &) const override { paintActionCard(painter, *this); }

    Term term(const QString &tableName, const QString &word) const override
    {
        const QMap<QString, Term> terms{
            {"clash-of-shields/shift", {Tr::tr("Clash of Shields")}},
            {"melee/attack", {Tr::tr("Attacker's strength")}},
            {"melee/defense", {Tr::tr("Defender's strength")}},
            {"melee/shift", {Tr::tr("Other shift")}},
            {"melee/held", {Tr::tr("Held at the end of the ladder")}},
            {"elephant-effects/none", {Tr::tr("Steady"), Tr::tr("Nothing happens.")}},
            {"elephant-effects/balks",
             {Tr::tr("Balks"), Tr::tr("It gains a yellow activation marker, or its yellow one turns red.")}},
            {"elephant-effects/frightened",
             {Tr::tr("Frightened"), Tr::tr("It is still under control, and gains a red marker. If it had one, it "
                                           "is disrupted; if it was disrupted too, nothing more.")}},
            {"elephant-effects/panics",
             {Tr::tr("Panics"),
              Tr::tr("Its owner draws a die result and reads a direction off the map's compass. Turn the elephant "
                     "that way and move it one hex. It attacks any unit there, friend or foe, even with a red "
                     "marker. Against a friend, the opponent runs it until that melee is over.")}},
            {"pass-through/pay",
             {fill(Tr::tr("%1 MP, or both disrupted"), table("settings").setting("pass-through-cost").value)}},
            {"pass-through/disrupt", {Tr::tr("Both disrupted")}},
            {"vectors/front-flank", {Tr::tr("Front flank")}},
            {"vectors/rear-flank", {Tr::tr("Rear flank")}},
        };
        return terms.value(tableName + '/' + word, {readable(word)});
    }

    QStringList turnSteps() const override
    {
        QStringList steps;
        for (const SourcedRow &row : table("sequence-of-play").rows())
            steps.append(row.label("name"));
        return steps;
    }

private:
    BoundCharts mCharts{*this};
};
} // namespace

const BoundCharts &chartsOf(const Ruleset &rules)
{
    return static_cast<const Rules &>(rules).charts();
}

std::shared_ptr<const Ruleset> DawnOfBattle::bind(const RuleTables &tables) const
{
    return std::make_shared<Rules>(tables, builtInTables());
}
} // namespace hexmuster::dawn

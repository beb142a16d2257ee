#include "output/documents/variantchapter.h"

#include "query/houserules.h"
#include "query/sentences.h"
#include "query/variants.h"
#include "reference/scenariopages.h"

namespace hexmuster {

namespace {
/// Gathers what differs between a base and its variant, as sentences.
class VariantWriter {
public:
    VariantWriter(const Board &base, const Board &shown, const Outline &outline)
        : mBase(base), mShown(shown), mOutline(outline)
    {
        compareScale();
        compareSides();
        compareFormations();
        compareUnits();
        compareRules();
    }

    Prose cases;
    Prose replacedSections;
    Units pictured;
    bool movesUnits = false;

private:
    void say(const QString &sentence) { cases += plainProse({sentence}); }

    void compareScale()
    {
        const Briefing &old = mBase.scenario().briefing;
        const Briefing &now = mShown.scenario().briefing;
        if (now.turns != old.turns)
            say(now.turns > 0 ? Tr::tr("The game lasts %n turns.", nullptr, now.turns)
                              : Tr::tr("The game has no last turn."));
        if (now.firstPlayer != old.firstPlayer && !now.firstPlayer.isEmpty())
            say(fill(Tr::tr("The first player is %1."), now.firstPlayer));
        if (now.clock.start != old.clock.start && now.clock.start)
            say(fill(Tr::tr("The first turn begins at %1."), timeText(*now.clock.start)));
        if (now.clock.minutesATurn != old.clock.minutesATurn && now.clock.minutesATurn > 0)
            say(fill(Tr::tr("A turn is %1 minutes."), now.clock.minutesATurn));
    }

    static QStringList clausesFor(const QList<Column> &columns, const Cells &old, const Cells &now)
    {
        QStringList clauses;
        for (const Column &column : columns) {
            const auto valueIn = [&](const Cells &cells) {
                return cells.value(column.key, column.standard).text();
            };
            if (valueIn(old) != valueIn(now))
                clauses.append(changeClause(column.title, valueIn(old), valueIn(now)));
        }
        return clauses;
    }

    void compareSides()
    {
        for (const Side &side : mShown.scenario().sides) {
            const Side *old = mBase.side(side.name);
            if (!old)
                continue;
            QStringList clauses = clausesFor(mShown.rules().sideColumns(), old->cells, side.cells);
            if (side.edge && side.edge != old->edge)
                clauses.append(fill(Tr::tr("the home edge is %1"), readable(nameOf(*side.edge))));
            if (!clauses.isEmpty())
                say(changesSentence(side.name, clauses));
        }
    }

    void compareFormations()
    {
        // The others show in when and where its units come on.
        QList<Column> columns = mShown.rules().formationsTable().schema.columns;
        columns.removeIf([](const Column &column) {
            return QStringList{"released", "turn", "arrives_on", "enters", "sets_up"}.contains(column.key);
        });
        for (const Formation &formation : mShown.scenario().formations) {
            const Formation *old = mBase.formation(formation.side, formation.name);
            if (!old)
                continue;
            const int released = formation.cells.value("released").number().value_or(1);
            if (released != old->cells.value("released").number().value_or(1))
                say(released > 1 ? fill(Tr::tr("%1 may not move before %2."), formation.name,
                                        turnText(mShown.clock(), released))
                                 : fill(Tr::tr("%1 may move from the first turn."), formation.name));
            if (const QStringList clauses = clausesFor(columns, old->cells, formation.cells); !clauses.isEmpty())
                say(changesSentence(formation.name, clauses));
        }
    }

    /// A formation stands for all of its units.
    QString namesOf(const Units &units) const
    {
        QStringList names;
        for (const Unit *unit : units) {
            const auto isFellow = [&](const Unit &other) {
                return other.side == unit->side && other.formation == unit->formation;
            };
            const auto picked = std::ranges::count_if(units, [&](const Unit *other) { return isFellow(*other); });
            const bool isWhole = !unit->formation.isEmpty() && picked > 1 &&
                                 picked == std::ranges::count_if(mBase.scenario().units, isFellow);
            const bool isPlain =
                !unit->name.isEmpty() && std::ranges::count(mBase.scenario().units, unit->name, &Unit::name) == 1;
            names.append(isWhole   ? fill(Tr::tr("all units of %1"), unit->formation)
                         : isPlain ? unit->name
                                   : describe(*unit));
        }
        names.removeDuplicates();
        return allOfThem(names);
    }

    /// Without when it comes and goes.
    static Unit timeless(Unit unit)
    {
        unit.turn.reset();
        unit.notes.clear();
        unit.cells.remove("arrives_on");
        unit.cells.remove("leaves");
        return unit;
    }

    /// Patterns whose %1 is the units.
    QStringList timingChanges(const Unit &old, const Unit &now) const
    {
        QStringList patterns;
        const std::optional<int> turn = mShown.turnOf(now);
        if (turn &&
            (turn != mBase.turnOf(old) || mShown.arrivalRollOf(now).first != mBase.arrivalRollOf(old).first)) {
            const QString when = turnText(mShown.clock(), *turn);
            const std::optional<int> roll = mShown.arrivalRollOf(now).first;
            patterns.append(!roll ? fill(Tr::tr("Bring on %1 in %2."), "%1", when)
                            : mShown.arrivalRollOf(now).second
                                ? fill(Tr::tr("From %2, roll one die each turn for %1 together, and bring them on "
                                              "with %3 or less."),
                                       "%1", when, *roll)
                                : fill(Tr::tr("From %2, roll one die each turn for each of these, and bring it on "
                                              "with %3 or less: %1."),
                                       "%1", when, *roll));
        }
        const std::optional<int> leaves = mShown.rules().extraValue(now, "leaves");
        if (leaves != mBase.rules().extraValue(old, "leaves"))
            patterns.append(
                leaves ? fill(Tr::tr("Take %1 off the map in %2."), "%1", turnText(mShown.clock(), *leaves))
                       : Tr::tr("Keep %1 on the map to the end."));
        return patterns;
    }

    void compareUnits()
    {
        Units removed;
        for (const Unit &unit : mBase.scenario().units) {
            if (!mShown.unit(unit.rowId))
                removed.append(&unit);
        }
        if (!removed.isEmpty())
            say(fill(Tr::tr("Leave out %1."), namesOf(removed)));

        QMap<QString, Units> byPattern;
        for (const Unit &unit : mShown.scenario().units) {
            const Unit *old = mBase.unit(unit.rowId);
            const bool isPlacedAnew =
                mShown.isDeployed(unit) && (!old || old->hex != unit.hex || mBase.turnOf(*old));
            movesUnits |= isPlacedAnew;
            if (!old || isPlacedAnew || timeless(*old) != timeless(unit) ||
                mBase.entersOf(*old) != mShown.entersOf(unit) || mBase.setUpOf(*old) != mShown.setUpOf(unit) ||
                (mShown.turnOf(unit) && !mBase.turnOf(*old))) {
                pictured.append(&unit);
                if (old && mBase.rules().extraValue(*old, "leaves") && !mShown.rules().extraValue(unit, "leaves"))
                    byPattern[Tr::tr("Keep %1 on the map to the end.")].append(&unit);
                continue;
            }
            for (const QString &pattern : timingChanges(*old, unit))
                byPattern[pattern].append(&unit);
        }
        for (const auto &[pattern, units] : byPattern.asKeyValueRange())
            say(fill(pattern, namesOf(units)));
        if (!pictured.isEmpty())
            say(Tr::tr("Set up or bring on the units below as they are listed there."));
    }

    /// Each case that differs, or false if the text is no list of cases.
    bool compareCases(const RulesSection &old, const RulesSection &now)
    {
        if (!old.isRules() || !allOf(old.prose + now.prose, [](const Paragraph &each) { return each.isCase; }))
            return false;
        const QString section = mOutline.numberOf(old.title());
        Prose added = now.prose;
        for (int number = 1; const Paragraph &rule : old.prose) {
            const QString cited =
                section.isEmpty() ? inQuotes(textOf(rule.spans)) : section + '.' + asText(number++);
            if (added.removeIf([&](const Paragraph &each) { return each.spans == rule.spans; }) > 0)
                continue;
            const auto successor = std::ranges::find(added, leadOf(rule), leadOf);
            if (leadOf(rule).isEmpty() || successor == added.end()) {
                say(fill(Tr::tr("Do not use rule %1."), cited));
            } else {
                cases.append({Spans{{fill(Tr::tr("In place of rule %1:"), cited) + ' '}} + successor->spans});
                added.erase(successor);
            }
        }
        for (const Paragraph &rule : std::as_const(added))
            cases.append({rule.spans});
        return true;
    }

    void compareRules()
    {
        using enum RulesSection::Kind;
        const QList<RulesSection> before = rulesSections(mBase);
        const QList<RulesSection> after = rulesSections(mShown);
        for (const RulesSection::Kind kind : {SpecialRules, Victory, Objectives, HouseRules}) {
            const auto in = [kind](const QList<RulesSection> &sections) {
                const auto found = std::ranges::find(sections, kind, &RulesSection::kind);
                return found == sections.end() ? RulesSection{kind} : *found;
            };
            const RulesSection now = in(after);
            if (in(before) == now || compareCases(in(before), now))
                continue;
            say(fill(now.prose.isEmpty() ? Tr::tr("Do not use the section “%1”.")
                                         : Tr::tr("Use the section “%1” below."),
                     now.title()));
            if (!now.prose.isEmpty())
                replacedSections << Paragraph{{{now.title()}}, Paragraph::Kind::Heading, 1} << now.prose;
        }
    }

    const Board &mBase;
    const Board &mShown;
    const Outline &mOutline;
};
} // namespace

VariantChapter variantChapter(const Board &base, const Board &shown, const Outline &outline,
                              const BookletPart &part)
{
    const Variant &variant = *findVariant(base.scenario(), part.subject);
    VariantWriter writer(base, shown, outline);
    for (int number = 1; Paragraph & change : writer.cases)
        change = {.spans = change.spans,
                  .kind = Paragraph::Kind::Item,
                  .level = 1,
                  .number = number++,
                  .lastNumber = int(writer.cases.size()),
                  .section = part.number};
    const bool retells = shown.scenario().briefing.history != base.scenario().briefing.history;
    const Prose opening =
        (retells ? briefingProse(shown, &Briefing::history) : Prose()) +
        plainProse((variant.notes + ' ' + Tr::tr("Play as the main scenario, but for what follows."))
                       .trimmed()
                       .split('\n'));
    return {outline.withNumbers(opening + writer.cases),
            writer.movesUnits || variant.patches.contains("zones") || variant.patches.contains("objectives"),
            chosenForces(shown, writer.pictured), outline.withNumbers(writer.replacedSections)};
}

} // namespace hexmuster

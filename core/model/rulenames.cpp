#include "model/rulenames.h"

#include "model/rulephrase.h"

namespace hexmuster {
namespace {
class Renamer {
public:
    Renamer(const QList<Side> &sides, const std::function<QString(const RuleName &)> &rename)
        : mSides(sides), mRename(rename)
    {
    }

    SpecialRow inRow(SpecialRow row) const
    {
        if (row.when.startsWith("step ", Qt::CaseInsensitive))
            row.when = row.when.left(5) + inName(row.when.mid(5), {RuleName::Step});
        row.units = inUnits(row.units, row.side);
        row.conditions = inPhrases(row.conditions, PhraseKind::Condition);
        row.until = inPhrases(row.until, PhraseKind::Condition);
        row.effects = inPhrases(row.effects, PhraseKind::Effect);
        row.plus = inTally(row.plus);
        row.side = row.side.isEmpty() ? row.side : mRename({RuleName::Side, row.side});
        return row;
    }

    FormationPlan inPlan(FormationPlan plan) const
    {
        plan.formation = mRename({QFlags(RuleName::Troops) | RuleName::Side, plan.formation, plan.side});
        plan.where = plan.where.isEmpty() ? plan.where : inPlace(plan.where);
        plan.conditions = inPhrases(plan.conditions, PhraseKind::Condition);
        plan.until = inPhrases(plan.until, PhraseKind::Condition);
        plan.side = plan.side.isEmpty() ? plan.side : mRename({RuleName::Side, plan.side});
        return plan;
    }

    QString inUnits(const QString &text, const QString &side = {}) const
    {
        return inList(text, u';', [&](const QString &name) { return inTroops(name, side); });
    }

    QString inPlace(const QString &text) const
    {
        PlaceText place = PlaceText::read(text);
        const QString before = place.text();
        for (QString *part : {&place.base, &place.tracingTo})
            *part = inList(*part, u',', [&](const QString &name) { return inName(name, {RuleName::Place}); });
        return place.text() == before ? text : place.text();
    }

private:
    template <class Change>
    static QString inList(const QString &text, QChar separator, Change change)
    {
        const QStringList before = splitOutsideQuotes(text, separator);
        QStringList after;
        for (const QString &part : before)
            after.append(change(part));
        return after == before ? text : after.join(separator + QString(" "));
    }

    QString inName(const QString &text, RuleName name) const
    {
        name.text = unquoted(text);
        const QString now = name.text.isEmpty() ? name.text : mRename(name);
        if (now == name.text)
            return text;
        // Labels stay labels.
        static const QRegularExpression labels(R"(^([A-Za-z]{0,2}[-\dr]+(/\w+)? ?)+$)");
        return name.kinds.testFlag(RuleName::Place) && !text.contains(u'"') && now.contains(labels) &&
                       text.contains(labels)
                   ? now
                   : quotedIfNeeded(now);
    }

    QString inTroops(const QString &text, const QString &side) const
    {
        if (const QStringList pair = splitOutsideQuotes(text, u'='); pair.size() == 2) {
            const QStringList now{
                inName(pair.first(), {RuleName::Column}),
                inName(pair.last(), {RuleName::Troops, {}, side, folded(unquoted(pair.first()))})};
            return now == pair ? text : now.join(u'=');
        }
        if (QString whole = inName(text, {QFlags(RuleName::Troops) | RuleName::Side, {}, side}); whole != text)
            return whole;
        // "French cavalry". The side may have been renamed already, so any first words may be its old name.
        for (qsizetype space = text.indexOf(u' '); space > 0; space = text.indexOf(u' ', space + 1)) {
            const QString head = text.left(space);
            const QString tail = text.mid(space + 1);
            if (head.count(u'"') % 2 != 0)
                continue;
            if (const QString now = inName(head, {RuleName::Side}); now != head)
                return now + ' ' + tail;
            if (std::ranges::any_of(mSides, [&](const Side &each) { return sameName(each.name, unquoted(head)); }))
                return head + ' ' + inName(tail, {RuleName::Troops, {}, unquoted(head)});
        }
        return text;
    }

    QString inTally(const QString &text) const
    {
        TallyText tally = TallyText::read(text);
        const QString before = tally.owner;
        if (tally.kind != RuleTally::Kind::Own)
            tally.owner = inTroops(tally.owner, {});
        return tally.owner == before ? text : tally.text();
    }

    QString inGap(const QString &text, Gap gap) const
    {
        switch (gap) {
        case Gap::Where:
            return inPlace(text);
        case Gap::Units:
            return inTroops(text, {});
        case Gap::WhereOrUnits: {
            const QString place = inPlace(text);
            return place == text ? inTroops(text, {}) : place;
        }
        case Gap::Tally:
            return inTally(text);
        default:
            break;
        }
        static const QMap<Gap, RuleName::Kind> kinds{
            {Gap::Side, RuleName::Side},  {Gap::Rule, RuleName::Rule},       {Gap::Mark, RuleName::Mark},
            {Gap::State, RuleName::Mark}, {Gap::Terrain, RuleName::Terrain}, {Gap::Value, RuleName::Column},
            {Gap::Step, RuleName::Step},  {Gap::Result, RuleName::Result}};
        return kinds.contains(gap) ? inName(text, {kinds.value(gap)}) : text;
    }

    QString inPhrases(const QString &cell, PhraseKind kind) const
    {
        return inList(cell, u';', [&](const QString &text) {
            const std::optional<RulePhrase> read = readPhrase(text, kind);
            if (!read)
                return text;
            RulePhrase phrase = *read;
            for (qsizetype gap = 0; gap < phrase.values.size(); ++gap)
                phrase.values[gap] = inGap(phrase.values.at(gap), formOf(phrase.word).gaps.at(gap));
            return phrase == *read ? text : phrase.text();
        });
    }

    const QList<Side> &mSides;
    const std::function<QString(const RuleName &)> &mRename;
};
} // namespace

void forEachRuleName(Scenario &scenario, const std::function<QString(const RuleName &)> &rename)
{
    const Renamer renamer(std::as_const(scenario).sides, rename);
    for (SpecialRow &row : scenario.specialRules)
        row = renamer.inRow(row);
    for (FormationPlan &plan : scenario.plans)
        plan = renamer.inPlan(plan);
    for (VictoryRow &row : scenario.victory)
        row.where = row.where.isEmpty() ? row.where : renamer.inPlace(row.where);
    const auto inCells = [&](auto &records, const QString &column) {
        for (qsizetype row = 0; row < records.size(); ++row) {
            if (const QString text = records.at(row).cells.value(column).text(); !text.isEmpty())
                records[row].cells.insert(column, renamer.inPlace(text));
        }
    };
    inCells(scenario.units, "enters");
    inCells(scenario.formations, "enters");
    inCells(scenario.formations, "sets_up");
    for (qsizetype index = 0; index < scenario.rules.size(); ++index) {
        const Table table = scenario.rules.at(index);
        const int column = indexOfColumn(table.schema.columns, "units");
        if (!table.schema.columns.value(column).takesUnits)
            continue;
        for (int row = 0; row < table.rowCount(); ++row) {
            if (const QString text = table.rows.at(row).at(column).text(); !text.isEmpty())
                scenario.rules[index].rows[row][column] = renamer.inUnits(text);
        }
    }
}
} // namespace hexmuster

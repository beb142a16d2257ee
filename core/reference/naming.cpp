#include "reference/naming.h"
#include "table/fraction.h"

namespace hexmuster {

namespace {
constexpr int longestName = 4;

QList<Reply> costReplies(const Ruleset &rules, const Inquiry &question)
{
    if (question.units.size() != 1 || question.terrain.size() != 1)
        return {};
    const Terrain &terrain = *question.terrain.first();
    const QString ground = readable(terrain.key());
    QMap<CostClass, QStringList> namesByClass;
    QMap<CostClass, MoveCost> costs;
    for (const UnitType *type : question.units.first()) {
        namesByClass[type->costClass].append(type->name);
        costs.insert(type->costClass, rules.cost(*type, terrain));
    }
    const QString mark =
        terrain.row.text("source") == nameOf(Source::Assumed) ? sourceMark(Source::Assumed) : QString();
    QStringList lines;
    for (const auto &[costClass, cost] : costs.asKeyValueRange()) {
        const QStringList names = namesByClass.value(costClass);
        const QString &arm = question.units.first().first()->arm;
        const bool isWholeArm =
            names.size() > 1 && names.size() == std::ranges::count(rules.types(), arm, &UnitType::arm);
        const QString who = isWholeArm ? readable(arm) : shortList(names, 4);
        if (!cost.points && !cost.isProhibited)
            return {};
        const QString line =
            !cost.points
                ? fill(terrain.kind == TerrainKind::Hexside ? Tr::tr("%1 cannot cross %2")
                                                            : Tr::tr("%1 cannot enter %2"),
                       who, ground)
                : fill(terrain.kind == TerrainKind::Hexside ? Tr::tr("%1, crossing %2: %3 MP on top of the hex")
                                                            : Tr::tr("%1, entering %2: %3 MP"),
                       who, ground, Fraction::of(*cost.points, rules.terrainChart().rules.partsOfPoint).label());
        lines.append(line + mark + '.');
    }
    return {{ground,
             lines.join(' '),
             "terrain",
             {"move", "cost", "enter", "cross", "terrain", "unit", "hex", "through", "prohibited"},
             {},
             ground}};
}
} // namespace

Naming::Naming(const Ruleset &rules, const Ranking &ranking)
{
    QMap<QString, Thing> kinds;
    for (const UnitType &type : rules.types()) {
        const QStringList english = ranking.keysOf(type.row.text("name"), true);
        for (const QStringList &keys :
             {english, ranking.keysOf(type.name, false), ranking.keysOf(type.code, true)}) {
            if (!keys.isEmpty() && !mThings.contains(keys.join(' ')))
                mThings.insert(keys.join(' '), {{&type}});
        }
        // "Archers" are all whose names end so, and "cavalry" all of that arm.
        QSet<QString> classes{english.isEmpty() ? QString() : english.last(),
                              ranking.keysOf(type.arm, true).join(' ')};
        for (const QString &keys : std::as_const(classes))
            kinds[keys].types.append(&type);
    }
    for (const auto &[keys, kind] : kinds.asKeyValueRange()) {
        if (keys.startsWith('#') &&
            (kind.types.size() > 1 || keys == ranking.keysOf(kind.types.first()->arm, true).join(' ')) &&
            !mThings.contains(keys))
            mThings.insert(keys, kind);
    }
    for (const Terrain &terrain : rules.allTerrains()) {
        for (const QStringList &keys :
             {ranking.keysOf(terrain.key(), true), ranking.keysOf(readable(terrain.key()), false)}) {
            if (!keys.isEmpty() && !mThings.contains(keys.join(' ')))
                mThings.insert(keys.join(' '), {{}, &terrain});
        }
    }
}

Inquiry Naming::read(const QList<Lexicon::Word> &words) const
{
    QStringList keys;
    for (const Lexicon::Word &word : words)
        keys += Ranking::keysOf(word);
    Inquiry question;
    for (qsizetype start = 0; start < keys.size();) {
        qsizetype length = qMin<qsizetype>(longestName, keys.size() - start);
        while (length > 0 && !mThings.contains(keys.mid(start, length).join(' ')))
            --length;
        const Thing thing = mThings.value(keys.mid(start, length).join(' '));
        if (thing.terrain)
            question.terrain.append(thing.terrain);
        else if (!thing.types.isEmpty())
            question.units.append(thing.types);
        else if (keys.at(start).startsWith('#'))
            question.notions.append(keys.at(start).mid(1));
        start += qMax<qsizetype>(1, length);
    }
    return question;
}

QList<Reply> repliesTo(const Ruleset &rules, const Inquiry &question)
{
    return rules.replies(question) + costReplies(rules, question);
}

} // namespace hexmuster

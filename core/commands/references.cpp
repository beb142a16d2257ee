#include "commands/references.h"

#include "commands/rowedits.h"
#include "commands/variantedits.h"
#include "model/hexmentions.h"
#include "model/rulenames.h"

namespace hexmuster {
namespace {

/// A unit's name is no key, but a special rule may use it.
QString keyOfUnitName(const QString &name)
{
    return "name=" + folded(name);
}

/// The keys under which a name in a special rule could be a row of that table.
QStringList keysFor(const RuleName &name, const QString &table, const QList<Side> &sides)
{
    const auto isTroops = [&](const char *column) {
        return name.kinds.testFlag(RuleName::Troops) && (name.column.isEmpty() || name.column == column);
    };
    const QString key = folded(name.text);
    QStringList keys;
    if (table == "formations") {
        for (const Side &side : sides) {
            if (isTroops("formation") && (name.side.isEmpty() || sameName(side.name, name.side)))
                keys.append(key + '/' + folded(side.name));
        }
    } else if (table == unitsTableName) {
        keys = {isTroops("id") ? key : QString(), isTroops("name") ? keyOfUnitName(key) : QString()};
    } else {
        static const QHash<QString, QFlags<RuleName::Kind>> kinds{
            {"sides", RuleName::Side},
            {"areas", RuleName::Place},
            {"terrain", QFlags(RuleName::Place) | RuleName::Terrain},
            {"markers", RuleName::Mark},
            {specialRulesTableName, RuleName::Rule},
            {"counter-values", RuleName::Column},
            {"sequence-of-play", RuleName::Step},
            {"combat-effects", RuleName::Result}};
        if (name.kinds.testAnyFlags(kinds.value(table)) || (table == "unit-types" && isTroops("type")) ||
            (table == "arms" && isTroops("arm")) || (table == "sides" && name.column == "side"))
            keys.append(key);
    }
    keys.removeAll({});
    return keys;
}

/// For a name that tells no rows apart: each that is changed, and that no row bears afterwards.
Renames renamesOf(const QString &column, const TableRows &view, RowSpan replaced, const QList<NewRow> &rows,
                  QString (*keyOf)(const QString &))
{
    const int index = view.schema().column(column);
    Renames found;
    for (const NewRow &row : rows) {
        if (const QString name = row.cells.value(index).text();
            replaced.contains(row.continues) && !name.isEmpty() && name != view.cell(row.continues, index).text())
            found.insert(keyOf(view.cell(row.continues, index).text()), name);
    }
    const auto keep = [&](const QString &name) {
        if (found.value(keyOf(name)) != name)
            found.remove(keyOf(name));
    };
    for (int row = 0; !found.isEmpty() && row < view.rowCount(); ++row) {
        if (!replaced.contains(row))
            keep(view.cell(row, index).text());
    }
    for (qsizetype i = 0; !found.isEmpty() && i < rows.size(); ++i)
        keep(rows.at(i).cells.isEmpty() ? view.cell(rows.at(i).continues, index).text()
                                        : rows.at(i).cells.at(index).text());
    return found;
}

/// Calls `visit` with what holds it, its key and the name itself, for each mention of a row of that table.
template <class Visit>
void forEachMention(Scenario &scenario, const QString &table, Visit visit)
{
    const auto inList = [&](auto &records, auto member, const QString &holder) {
        for (auto &record : records)
            visit(holder, folded(record.*member), record.*member);
    };
    const auto inTemplates = [&](TemplateScope scope) {
        for (CounterTemplate &design : scenario.counters.templates) {
            if (design.scope == scope)
                visit(Tr::tr("Counter templates"), folded(design.target), design.target);
        }
    };
    // Conditions such as "side=French", of templates and of their elements.
    const auto inConditions = [&](const QString &column, const auto &rename) {
        const auto inOne = [&](QString &condition) {
            const qsizetype start = condition.indexOf('=') + 1;
            if (start == 0 || condition.left(start - 1).remove('!').trimmed() != column)
                return;
            QString name = condition.mid(start);
            rename(name);
            condition = condition.left(start) + name;
        };
        for (CounterTemplate &design : scenario.counters.templates) {
            if (design.scope == TemplateScope::Value)
                inOne(design.target);
            for (const Face face : {Face::Front, Face::Back}) {
                for (Element &element : design.face(face))
                    inOne(element.condition);
            }
        }
    };
    const auto byName = [&](QString &name) { visit(Tr::tr("Counter templates"), folded(name), name); };
    const auto byFormation = [&](QString &name) {
        const QString old = name;
        for (const Side &side : std::as_const(scenario.sides)) {
            const QString prefix = old.startsWith(side.name + '/') ? side.name + '/' : QString();
            QString own = old.mid(prefix.size());
            visit(Tr::tr("Counter templates"), folded(own) + '/' + folded(side.name), own);
            name = name == old ? prefix + own : name;
        }
    };
    const auto inVictory = [&] {
        for (VictoryRow &row : scenario.victory) {
            QStringList names = row.unitNames();
            for (QString &name : names) {
                const QString old = name;
                if (table != "formations")
                    visit(Tr::tr("Victory"), folded(name), name);
                for (const Side &side : table == "formations" ? scenario.sides : QList<Side>()) {
                    if (name == old && sameName(side.name, row.side) != (row.test == VictoryTest::Eliminates))
                        visit(Tr::tr("Victory"), folded(name) + '/' + folded(side.name), name);
                }
            }
            if (names != row.unitNames())
                row.units = names.join("; ");
        }
    };
    forEachRuleName(scenario, [&](const RuleName &name) {
        QString now = name.text;
        for (const QString &key : keysFor(name, table, std::as_const(scenario).sides)) {
            if (now == name.text)
                visit(Tr::tr("Special rules"), key, now);
        }
        return now;
    });
    if (table == unitsTableName || table == specialRulesTableName || table == "variants") {
        forEachText(scenario, [&](const QString &text, const TextPlace &) {
            return withReferences(text, [&](QString name) {
                visit(Tr::tr("Booklet"), folded(name), name);
                return "[[" + name + "]]";
            });
        });
    }
    if (table == "sides") {
        inList(scenario.units, &Unit::side, Tr::tr("Units"));
        inList(scenario.formations, &Formation::side, Tr::tr("Formations"));
        inList(scenario.objectives, &Objective::side, Tr::tr("Objectives"));
        for (Objective &objective : scenario.objectives) {
            if (QString holder = objective.holder(); !holder.isEmpty()) {
                visit(Tr::tr("Objectives"), folded(holder), holder);
                objective.setHolder(holder);
            }
        }
        inList(scenario.zones, &ZoneHex::side, Tr::tr("Set-up zones"));
        inList(scenario.counterMix, &MixEntry::side, Tr::tr("Counter mix"));
        inList(scenario.victory, &VictoryRow::side, Tr::tr("Victory"));
        inTemplates(TemplateScope::Side);
        inConditions("side", byName);
        for (CounterTemplate &design : scenario.counters.templates) {
            if (design.scope == TemplateScope::Formation && design.target.contains('/')) {
                QString side = design.target.section('/', 0, 0);
                byName(side);
                design.target = side + '/' + design.target.section('/', 1);
            }
        }
        visit(Tr::tr("First player"), folded(scenario.briefing.firstPlayer), scenario.briefing.firstPlayer);
    } else if (table == "formations") {
        for (Unit &unit : scenario.units)
            visit(Tr::tr("Units"), folded(unit.formation) + '/' + folded(unit.side), unit.formation);
        for (Formation &formation : scenario.formations) {
            for (const char *column : {"parent", "combines_with"}) {
                if (QString other = formation.cells.value(column).text(); !other.isEmpty()) {
                    visit(Tr::tr("Formations"), folded(other) + '/' + folded(formation.side), other);
                    formation.cells.insert(column, other);
                }
            }
        }
        inConditions("formation", byFormation);
        for (CounterTemplate &design : scenario.counters.templates) {
            if (design.scope == TemplateScope::Formation)
                byFormation(design.target);
        }
        inVictory();
    } else if (table == unitsTableName) {
        inTemplates(TemplateScope::Unit);
        inConditions("id", byName);
        inVictory();
    } else if (table == "unit-types") {
        inList(scenario.units, &Unit::type, Tr::tr("Units"));
        inList(scenario.counterMix, &MixEntry::type, Tr::tr("Counter mix"));
        inTemplates(TemplateScope::Type);
        inConditions("type", byName);
        inVictory();
    } else if (table == "variants") {
        for (QList<StoredImport> *imports : {&scenario.imports, &scenario.mergedWorkbooks})
            inList(*imports, &StoredImport::variant, Tr::tr("Import"));
    } else if (table == "markers") {
        inTemplates(TemplateScope::Marker);
    } else if (table == "terrain") {
        inList(scenario.hexsides, &Feature::terrain, Tr::tr("Hexsides"));
        inList(scenario.paths, &Feature::terrain, Tr::tr("Paths"));
    }
}

QString withColumnRenamed(const QString &condition, const QString &from, const QString &to)
{
    const int negation = condition.startsWith('!') ? 1 : 0;
    for (const qsizetype end : {condition.size(), condition.indexOf('=')}) {
        if (end > 0 && headerKey(condition.mid(negation, end - negation)) == headerKey(from))
            return condition.left(negation) + to + condition.mid(end);
    }
    return condition;
}

bool renameField(QList<Element> &elements, const QString &from, const QString &to)
{
    // A template may spell a name in any way that finds its column.
    const auto namesIt = [&](const QString &name) { return headerKey(name) == headerKey(from); };
    const QList<Element> before = elements;
    for (Element &element : elements) {
        element.content = withFields(element.content, [&](const QString &name, bool isSigned) {
            return namesIt(name) ? std::optional(fill(isSigned ? "{+%1}" : "{%1}", to)) : std::nullopt;
        });
        element.condition = withColumnRenamed(element.condition, from, to);
        for (Ink *ink : {&element.color, &element.outline, &element.shadow}) {
            if (ink->role == InkRole::Column && namesIt(ink->column))
                ink->column = to;
        }
    }
    return elements != before;
}
} // namespace

Renames renamesIn(const TableRows &view, RowSpan replaced, const QList<NewRow> &rows)
{
    const TableSchema &schema = view.schema();
    Renames renames;
    if (!view.board().scenario().specialRules.isEmpty() || !view.board().scenario().plans.isEmpty() ||
        view.board().rules().findTable("sequence-of-play")) {
        if (schema.name == specialRulesTableName || schema.name == "sequence-of-play")
            renames = renamesOf(schema.keyColumns.first(), view, replaced, rows, folded);
        else if (schema.is(TableTrait::OfCounters))
            renames = renamesOf("name", view, replaced, rows, keyOfUnitName);
    }
    if (!schema.is(TableTrait::NamedElsewhere))
        return renames;
    const int column = schema.column(schema.keyColumns.first());
    for (const NewRow &row : rows) {
        const Cell &name = row.cells.at(column);
        if (replaced.contains(row.continues) && !name.isEmpty() && name != view.cell(row.continues, column))
            renames.insert(schema.keyOf(view.row(row.continues)), name.text());
    }
    const auto keep = [&](const Row &row) {
        if (const QString key = schema.keyOf(row); renames.value(key) != row.at(column).text())
            renames.remove(key);
    };
    for (int row = 0; !renames.isEmpty() && row < view.rowCount(); ++row) {
        if (!replaced.contains(row))
            keep(view.row(row));
    }
    for (qsizetype i = 0; !renames.isEmpty() && i < rows.size(); ++i)
        keep(rows.at(i).cells);
    return renames;
}

void followRenames(Scenario &scenario, const QString &table, const Renames &renames)
{
    if (renames.isEmpty())
        return;
    forEachMention(scenario, table,
                   [&](const QString &, const QString &key, QString &name) { name = renames.value(key, name); });
    for (const QString &name : table == "terrain" ? scenario.map.terrainNames() : QStringList()) {
        if (renames.contains(folded(name)))
            scenario.map.renameTerrain(name, renames.value(folded(name)));
    }
}

Edit withRenames(const Board &board, const Edit &edit, const QString &table, const Renames &renames)
{
    if (renames.isEmpty())
        return edit;
    Scenario edited = board.scenario();
    for (const Step &step : edit)
        applyStep(edited, step);
    Scenario followed = edited;
    followRenames(followed, table, renames);
    return edit + editBetween(edited, followed) + renamesInVariants(board, table, renames);
}

Edit renamesInVariants(const Board &board, const QString &table, const Renames &renames)
{
    if (renames.isEmpty() || board.scenario().variants.isEmpty())
        return {};
    const TableRows base = *tableRows(board, table);
    const TableSchema &schema = base.schema();
    if (schema.is(TableTrait::Shared))
        return {};
    QHash<RowId, QString> oldKeys;
    for (int row = 0; row < base.rowCount(); ++row) {
        if (const QString key = schema.keyOf(base.row(row)); renames.contains(key))
            oldKeys.insert(base.rowId(row), key);
    }
    return followInVariants(board, [&](const Board &each) {
        const TableRows view = *tableRows(each, table);
        CellChanges changes;
        for (int row = 0; row < view.rowCount(); ++row) {
            // A variant that has its own name for the row keeps that.
            if (const auto key = oldKeys.constFind(view.rowId(row));
                key != oldKeys.cend() && *key == view.schema().keyOf(view.row(row)))
                changes[row][view.schema().column(schema.keyColumns.first())] = renames.value(*key);
        }
        return setCells(view, changes);
    });
}

bool renameColumnIn(CounterTemplate &design, const QString &from, const QString &to)
{
    if (design.scope == TemplateScope::Value)
        design.target = withColumnRenamed(design.target, from, to);
    const bool onFront = renameField(design.front, from, to);
    return renameField(design.back, from, to) || onFront;
}

void renameUnitColumn(Scenario &scenario, const Game &game, const QString &from, const QString &to)
{
    for (Unit &unit : scenario.units) {
        if (unit.cells.contains(from))
            unit.cells.insert(to, unit.cells.take(from));
    }
    forEachRuleName(scenario, [&](const RuleName &name) {
        return name.kinds.testFlag(RuleName::Column) && headerKey(name.text) == headerKey(from) ? to : name.text;
    });
    QList<CounterTemplate> &own = scenario.counters.templates;
    for (CounterTemplate &design : own)
        renameColumnIn(design, from, to);
    for (Swatch &swatch : scenario.palette)
        swatch.column = withColumnRenamed(swatch.column, from, to);
    QList<CounterTemplate> ready = game.builtInTemplates();
    for (const CounterStyle &style : game.counterStyles()) {
        for (const CounterTemplate &design :
             style.id == scenario.counters.style ? style.templates : QList<CounterTemplate>())
            std::ranges::replace_if(
                ready, [&](const CounterTemplate &plain) { return plain.isFor(design.scope, design.target); },
                design);
    }
    for (CounterTemplate &design : ready) {
        const auto replacesIt = [&](const CounterTemplate &other) {
            return other.isFor(design.scope, design.target);
        };
        if (std::ranges::none_of(own, replacesIt) && renameColumnIn(design, from, to))
            own.append(design);
    }
}

QStringList usesOf(const TableRows &view, const QList<int> &rows)
{
    const TableSchema &schema = view.schema();
    QSet<QString> keys;
    for (const int row : rows)
        keys.insert(schema.keyOf(view.row(row)));
    for (int row = 0; row < view.rowCount(); ++row) {
        if (!std::ranges::binary_search(rows, row))
            keys.remove(schema.keyOf(view.row(row)));
    }
    QMap<QString, int> counts;
    Scenario scenario = view.board().scenario();
    forEachMention(scenario, schema.name, [&](const QString &holder, const QString &key, const QString &) {
        if (keys.contains(key))
            ++counts[holder];
    });
    const Map &map = view.board().map();
    if (schema.name == "terrain") {
        const QList<int> hexes = map.terrainCounts();
        for (qsizetype i = 0; i < hexes.size(); ++i) {
            if (hexes.at(i) > 0 && keys.contains(folded(map.terrainNames().at(i))))
                counts[Tr::tr("Hexes")] += hexes.at(i);
        }
    }
    for (const Table &table : view.board().scenario().rules) {
        for (const Column &column : table.schema.columns) {
            // A row that exists only for the one that goes, as in a matrix, goes with it.
            if (column.keysOf != schema.name || table.schema.keyColumns.contains(column.key))
                continue;
            for (int row = 0; row < table.rowCount(); ++row) {
                if (keys.contains(folded(table.cell(row, column.key).text())))
                    ++counts[table.schema.title];
            }
        }
    }
    QStringList uses;
    for (const auto &[holder, count] : counts.asKeyValueRange())
        uses.append(fill("%1: %2", holder, count));
    return uses;
}
} // namespace hexmuster

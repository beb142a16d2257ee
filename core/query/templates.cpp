#include "query/templates.h"

#include "query/unitfields.h"

namespace hexmuster {
namespace {
const CounterTemplate *findIn(const QList<CounterTemplate> &templates, TemplateScope scope, const QString &target)
{
    const auto found = std::ranges::find_if(
        templates, [&](const CounterTemplate &design) { return design.isFor(scope, target); });
    return found == templates.end() ? nullptr : &*found;
}

/// Its place among the scopes that the unit's side, values and formations give it; -1 if it does not apply.
int narrownessOf(const CounterTemplate &design, const Board &board, const Unit &unit)
{
    if (design.scope == TemplateScope::Side)
        return sameName(design.target, unit.side) ? 0 : -1;
    if (design.scope == TemplateScope::Value)
        return meets(design.target, board, &unit) ? 1 : -1;
    if (design.scope != TemplateScope::Formation)
        return -1;
    for (int depth = limits::formationLevels + 2;
         const Formation *formation : board.lineage(board.formation(unit.side, unit.formation))) {
        if (sameName(design.target, formation->name) ||
            sameName(design.target, formation->side + '/' + formation->name))
            return depth;
        --depth;
    }
    return -1;
}
} // namespace

const CounterTemplate *readyTemplate(const Board &board, TemplateScope scope, const QString &target)
{
    const QString &id = board.scenario().counters.style;
    if (!id.isEmpty()) {
        const QList<CounterStyle> &styles = board.game().counterStyles();
        const auto style = std::ranges::find(styles, id, &CounterStyle::id);
        if (const CounterTemplate *found =
                style == styles.end() ? nullptr : findIn(style->templates, scope, target))
            return found;
    }
    return findIn(board.game().builtInTemplates(), scope, target);
}

const CounterTemplate *findTemplate(const Board &board, TemplateScope scope, const QString &target)
{
    const CounterTemplate *own = findIn(board.scenario().counters.templates, scope, target);
    return own ? own : readyTemplate(board, scope, target);
}

QString formationTarget(const Board &board, const Formation &formation)
{
    const auto isNamesake = [&](const Formation &other) { return sameName(other.name, formation.name); };
    return std::ranges::count_if(board.scenario().formations, isNamesake) > 1
               ? formation.side + '/' + formation.name
               : formation.name;
}

QList<Scope> scopesFor(const Board &board, const Unit &unit)
{
    const QList<Scope> narrowest{{TemplateScope::Type, unit.type}, {TemplateScope::Unit, unit.id}};
    if (board.rules().isLeader(unit))
        return QList<Scope>{{TemplateScope::Leaders, {}}} + narrowest;
    QList<Scope> scopes{{TemplateScope::Units, {}}};
    if (!unit.side.isEmpty())
        scopes.append({TemplateScope::Side, unit.side});
    for (const auto &[column, cell] : unit.cells.asKeyValueRange()) {
        if (!column.contains('=') && !column.startsWith('!') && !cell.text().isEmpty())
            scopes.append({TemplateScope::Value, column + '=' + cell.text()});
    }
    // The one that it has may be for a value that is its type's.
    const CounterTemplate &present = templateFor(board, unit);
    const auto isPresent = [&](const Scope &scope) { return present.isFor(scope.first, scope.second); };
    if (present.scope == TemplateScope::Value && std::ranges::none_of(scopes, isPresent))
        scopes.append({present.scope, present.target});
    const qsizetype outermost = scopes.size();
    for (const Formation *formation : board.lineage(board.formation(unit.side, unit.formation))) {
        const QString qualified = formation->side + '/' + formation->name;
        const bool isStored = present.scope == TemplateScope::Formation &&
                              (sameName(present.target, formation->name) || sameName(present.target, qualified));
        scopes.insert(outermost,
                      {TemplateScope::Formation, isStored ? present.target : formationTarget(board, *formation)});
    }
    return scopes + narrowest;
}

const CounterTemplate &templateFor(const Board &board, const Unit &unit)
{
    for (const auto &[scope, target] : {Scope(TemplateScope::Unit, unit.id), {TemplateScope::Type, unit.type}}) {
        if (const CounterTemplate *found = findTemplate(board, scope, target))
            return *found;
    }
    const bool isLeader = board.rules().isLeader(unit);
    const CounterTemplate *narrowest =
        findTemplate(board, isLeader ? TemplateScope::Leaders : TemplateScope::Units, {});
    int best = -1;
    for (const CounterTemplate &design : board.scenario().counters.templates) {
        if (const int narrowness = isLeader ? -1 : narrownessOf(design, board, unit); narrowness > best) {
            best = narrowness;
            narrowest = &design;
        }
    }
    return narrowest ? *narrowest : board.game().builtInTemplates().first();
}

} // namespace hexmuster

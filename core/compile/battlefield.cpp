#include "compile/battlefield.h"
#include "base/markdown.h"
#include "compile/rulecompiler.h"

#include <numeric>

namespace hexmuster {
namespace {
SideId sideAmong(const BySide<QString> &sides, const QString &name)
{
    for (const SideId side : bothSides) {
        if (sameName(name, sides[side]))
            return side;
    }
    return none;
}

StatusValues valuesOf(const Ruleset &rules, Unit counter, const QString &column)
{
    StatusValues all;
    for (size_t index = 0; const UnitStatus &status : rules.statuses()) {
        counter.status = status.id;
        all.values.at(index++) = rules.currentValue(counter, column);
    }
    return all;
}

SideId sideIn(const Battlefield::Cast &cast, const QString &name)
{
    const SideId side = sideAmong(cast.sides, name);
    return side || cast.isWhole ? side : sideTwo;
}

/// Each differs from all the others, so that a battle's record can name it.
QStringList ruleNamesOf(const Board &board, const Battlefield::Cast &cast)
{
    static const QRegularExpression stop(R"([.:](\s|$))");
    constexpr qsizetype longestName = 50;
    QStringList names = cast.book.rules;
    for (const Paragraph &paragraph :
         cast.isWhole ? readMarkdown(board.scenario().briefing.specialRules).mid(0, limits::specialRules)
                      : Prose()) {
        if (paragraph.kind != Paragraph::Kind::Text && paragraph.kind != Paragraph::Kind::Item)
            continue;
        const QString opening = textOf(paragraph.spans).simplified().section(stop, 0, 0);
        QString name = opening.size() > longestName ? opening.left(longestName) + "…" : opening;
        while (names.contains(name))
            name += "′";
        names.append(name);
    }
    return names;
}

Profile profileOf(const Board &board, const Landscape &land, const Battlefield::Cast &cast, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    const UnitType *type = rules.type(unit.type);
    Profile profile{.side = sideIn(cast, unit.side),
                    .isLeader = type && type->isLeader,
                    .costClass = type ? rules.paysLike(*type).costClass : none,
                    .movement = valuesOf(rules, unit, rules.movementKey()),
                    .strength = rules.value(unit, rules.strengthColumn().key).number().value_or(0),
                    .entry = unit.hex && !cast.isOffMap ? land.idOf(*unit.hex) : none,
                    .status = rules.statusId(unit),
                    .turn = board.turnOf(unit),
                    .arrivesOn = board.arrivalRollOf(unit).first,
                    .leaves = rules.extraValue(unit, "leaves"),
                    .released = board.releaseOf(unit)};
    if (const Formation *formation = board.formation(unit.side, unit.formation))
        profile.formation = FormationId(formation - board.scenario().formations.constData());

    if (rules.facingRule() != FacingRule::None)
        profile.facing = rules.nearestFacing(unit.facing.value_or(Direction()).degrees(), board.map().grid);
    return profile;
}

VictoryRules victoryRulesOf(const Board &board, const Landscape &land, const Battlefield::Cast &cast,
                            RuleCompiler &compiler)
{
    const BySide<QString> &sides = cast.sides;
    VictoryRules rules;
    for (const VictoryRow &row : board.scenario().victory) {
        VictoryRules::Row &compiled =
            rules.rows.emplace_back(VictoryRules::Row{.test = row.test,
                                                      .side = sideIn(cast, row.side),
                                                      .needed = countNeeded(board, row),
                                                      .scores = row.result == VictoryResult::Points,
                                                      .points = row.points});
        if (const Result<NamedPlace> place = placeNamed(board, row.where); place && !place->isFixed())
            compiled.region = compiler.regionNamed(row.where);
        for (const Hex hex : hexesOf(board, row)) {
            if (const HexId id = land.idOf(hex))
                compiled.hexes.push_back(id);
        }
        std::ranges::sort(compiled.hexes);
        for (const Unit *unit : unitsCounted(board, row))
            compiled.units.emplace_back(board.rowOf(unit->rowId));
    }
    for (const Condition &condition : conditionsOf(board.scenario()))
        rules.conditions.push_back(
            {{condition.rows.begin(), condition.rows.end()}, condition.when, condition.result});
    for (const Objective &objective : board.scenario().objectives)
        rules.objectives.push_back({land.idOf(objective.hex), worthOf(objective), objective.side.isEmpty(),
                                    sideAmong(sides, objective.side), sideAmong(sides, objective.holder())});
    for (const SideId side : bothSides) {
        if (const Side *row = board.side(sides[side]))
            rules.panicLevels[side] = board.rules().panicLevel(*row);
    }
    return rules;
}

/// A choice of hexes, and a roll that a formation shares.
void planArrivals(const Board &board, const Battlefield::Cast &cast, RuleCompiler &compiler, FieldPlan &plan)
{
    QHash<const Formation *, UnitId> rollers;
    for (const UnitId id : plan.units.ids()) {
        const Unit &unit = board.scenario().units.at(cast.rows.at(id.index()));
        Profile &profile = plan.units[id];
        const Formation *party = board.arrivalRollOf(unit).second;
        profile.arrivesWith = party ? *rollers.insert(party, rollers.value(party, id)) : id;
        if (cast.isOffMap)
            continue;
        profile.enters = compiler.regionNamed(board.entersOf(unit));
        profile.setsUp = compiler.regionNamed(board.setUpOf(unit));
        std::vector<HexId> hexes = plan.regions[profile.enters ? profile.enters : profile.setsUp].hexes;
        std::erase(hexes, HexId());
        if (!hexes.empty() && std::ranges::count(hexes, profile.entry) == 0)
            profile.entry = hexes.at(hexes.size() / 2);
    }
}

FieldPlan planOf(const Board &board, const Landscape &land, Battlefield::Cast &cast)
{
    const Ruleset &rules = board.rules();
    const Briefing &briefing = board.scenario().briefing;
    FieldPlan plan{.firstSide = qMax(sideOne, sideAmong(cast.sides, briefing.firstPlayer)),
                   .turns = briefing.turns,
                   .dice = rules.dice(),
                   .statusCount = int(rules.statuses().size()),
                   .areStatusesSteps = rules.statuses().last().stepsLost > 0,
                   .phaseCount = int(rules.ruleWords().steps.size())};
    for (const int row : cast.rows)
        plan.units.append(profileOf(board, land, cast, board.scenario().units.at(row)));
    for (int hour = 1; hour <= 12 && rules.facingRule() != FacingRule::None; ++hour) {
        if (rules.allowsFacing(Direction(hour), board.map().grid))
            plan.facings.emplace_back(hour);
    }
    for (int status = 0; status < plan.statusCount; ++status) {
        if (rules.statuses().at(status).flipped)
            plan.backs.emplace_back(status);
    }
    RuleCompiler compiler(
        board, land, cast.rows, [&](const QString &name) { return sideIn(cast, name); }, plan);
    planArrivals(board, cast, compiler, plan);
    if (cast.isWhole || (!cast.isOffMap && needsWholeMap(cast.book)))
        plan.victory = victoryRulesOf(board, land, cast, compiler);
    cast.playedRows = compiler.compile(cast.book, int(ruleNamesOf(board, cast).size()), [&](const ReadRow &row) {
        return !cast.isOffMap || needsOnlyCounters(row);
    });
    cast.tallies = compiler.tallies();
    return plan;
}
} // namespace

QStringList sidesWithUnits(const Board &board)
{
    QSet<const Side *> used;
    for (const Unit &unit : board.scenario().units) {
        if (board.hasPlace(unit))
            used.insert(board.side(unit.side));
    }
    QStringList names;
    for (const Side &side : board.scenario().sides) {
        if (used.contains(&side))
            names.append(side.name);
    }
    return names;
}

QString inWords(const char *text, const QStringList &values)
{
    const QString pattern = Tr::tr(text);
    QString words;
    for (qsizetype i = 0; i < pattern.size(); ++i) {
        const int number = pattern.at(i) == '%' && i + 1 < pattern.size() ? pattern.at(i + 1).digitValue() : 0;
        words += number > 0 ? values.value(number - 1) : pattern.at(i);
        i += number > 0 ? 1 : 0;
    }
    return words;
}

std::shared_ptr<const Battlefield> Battlefield::ofScenario(const Board &board, const Progress &progress)
{
    Cast cast{.rows = QList<int>(board.scenario().units.size()), .isWhole = true, .book = RuleBook(board)};
    std::iota(cast.rows.begin(), cast.rows.end(), 0);
    const QStringList sides = sidesWithUnits(board);
    for (const SideId side : bothSides)
        cast.sides[side] = sides.value(side.index());

    bool goesOn = true;
    const auto field = std::make_shared<const Battlefield>(board, compileGround(board, wholeMap(board)), cast,
                                                           [&](qint64 done, qint64 total) {
                                                               goesOn = !progress || progress(done, total);
                                                               return goesOn;
                                                           });
    return goesOn ? field : nullptr;
}

std::shared_ptr<const Battlefield> Battlefield::ofWindow(const Board &board, const HexRange &window,
                                                         const QString &side)
{
    Cast cast{.book = RuleBook(board)};
    const bool needsAll = needsWholeMap(cast.book);
    const HexRange onMap = needsAll ? wholeMap(board) : window.clippedTo(wholeMap(board));
    cast.sides[sideOne] = side;
    for (int row = 0; const Unit &unit : board.scenario().units) {
        if (needsAll || (unit.hex && onMap.contains(*unit.hex)))
            cast.rows.append(row);
        ++row;
    }
    return std::make_shared<const Battlefield>(board, compileGround(board, onMap), cast);
}

std::shared_ptr<const Battlefield> Battlefield::ofCounters(const Board &board, const Units &units)
{
    Cast cast{.isOffMap = true, .book = RuleBook(board)};
    cast.sides[sideOne] = units.first()->side;
    for (const Unit *unit : units)
        cast.rows.append(board.rowOf(unit->rowId));
    std::ranges::sort(cast.rows);
    return std::make_shared<const Battlefield>(board, compileGround(board, {{1, 1}, {1, 1}}), cast);
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the plan reads it before it is handed on.
Battlefield::Battlefield(const Board &board, Landscape land, Cast cast, const Progress &progress)
    : Field(land, planOf(board, land, cast), progress), mBoard(board), mCast(std::move(cast)),
      mRuleNames(ruleNamesOf(board, mCast))
{
    if (!mCast.isWhole)
        return;
    mConditions = conditionsOf(board.scenario());
    for (const UnitId id : units())
        mIds.insert(folded(unit(id).id), id);
}

StatusValues Battlefield::values(UnitId id, const QString &column) const
{
    return valuesOf(rules(), unit(id), column);
}

UnitId Battlefield::unitWithKey(RowId key) const
{
    const int row = mBoard.rowOf(key);
    const auto found = std::ranges::lower_bound(mCast.rows, row);
    return found != mCast.rows.end() && *found == row ? UnitId(found - mCast.rows.begin()) : none;
}

SideId Battlefield::sideNamed(const QString &name) const
{
    return sideAmong(mCast.sides, name);
}

QString Battlefield::nameOf(UnitId id, Audience audience) const
{
    if (!id)
        return {};
    const Unit &named = unit(id);
    return audience == Audience::Player && !named.name.isEmpty()
               ? fill("%1 (%2)", named.name.simplified(), named.id)
               : describe(named);
}

QStringList Battlefield::wordsFor(const Mention &mention, Audience audience) const
{
    if (const int *number = std::get_if<int>(&mention))
        return {asText(*number)};
    if (const UnitId *id = std::get_if<UnitId>(&mention))
        return {nameOf(*id, audience)};
    if (const HexId *hex = std::get_if<HexId>(&mention))
        return {label(*hex)};
    if (const TerrainId *terrain = std::get_if<TerrainId>(&mention))
        return {rules().terrain(*terrain).row.label("terrain")};
    if (const RuleId *rule = std::get_if<RuleId>(&mention))
        return {ruleName(*rule)};
    if (const MarkId *mark = std::get_if<MarkId>(&mention))
        return {ruleBook().marks.at(mark->index())};
    if (const FormationOf *member = std::get_if<FormationOf>(&mention))
        return {unit(member->unit).formation.isEmpty() ? Tr::tr("Independent units")
                                                       : unit(member->unit).formation};
    if (const Obstruction *sight = std::get_if<Obstruction>(&mention)) {
        const SightObstacle first = obstacles(mBoard, hexAt(sight->from), hexAt(sight->to)).value(0);
        return {first.what, mBoard.label(first.hex)};
    }
    return {};
}

QStringList Battlefield::marksOn(const Piece &piece) const
{
    QStringList marks;
    for (const MarkId mark : IdRange<MarkId>(specialRules().markCount)) {
        if (piece.has(mark))
            marks.append(ruleBook().marks.at(mark.index()));
    }
    return marks;
}

Error Battlefield::errorOf(const Refusal &refusal, Audience audience) const
{
    QStringList values;
    for (const Mention &mention : refusal.mentions)
        values += wordsFor(mention, audience);
    return againstRules(inWords(refusal.text, values));
}
} // namespace hexmuster

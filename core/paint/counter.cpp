#include "paint/counter.h"

#include "paint/colors.h"
#include "query/templates.h"
#include "query/variants.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QRegularExpression>

namespace hexmuster {
namespace {
/// Assumed: the two-digit number on a counter is a serial number. It is the last number in the unit's id.
QString serialOf(const QString &id)
{
    static const QRegularExpression lastNumber("([0-9]{1,4})[^0-9]*$");
    const QString digits = lastNumber.match(id.right(20)).captured(1);
    return digits.isEmpty() ? QString() : asText(digits.toInt()).rightJustified(2, '0');
}

/// As "4-3-6". An empty value counts as 0, as it does in the rules, but a face with none of its own stays blank.
Cell valueLine(const Ruleset &rules, const Unit &unit, const QStringList &keys)
{
    QStringList own = keys;
    own.removeIf([&](const QString &key) {
        return rules.valueColumns().at(indexOfColumn(rules.valueColumns(), key)).frontKey.isEmpty();
    });
    if (std::ranges::all_of(own.isEmpty() ? keys : own,
                            [&](const QString &key) { return rules.value(unit, key).isEmpty(); }))
        return {};
    QStringList numbers;
    for (const QString &key : keys)
        numbers.append(asText(rules.value(unit, key).number().value_or(0)));
    return numbers.join('-');
}

std::optional<Cell> exactField(const QString &key, const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    const UnitType *type = rules.type(unit.type);
    if (indexOfColumn(rules.valueColumns(), key) >= 0)
        return rules.value(unit, key);
    if (indexOfColumn(rules.laterColumns(), key) >= 0) {
        const Cell own = laterCell(unit.cells, key);
        return own.isEmpty() ? rules.laterValue(unit, key) : own;
    }
    if (key == "name")
        return unit.name.isEmpty() && type ? type->name : unit.name;
    if (key == "serial")
        return serialOf(unit.id);
    if (key == "hex")
        return unit.hex ? board.label(*unit.hex) : QString();
    if (key == "turn")
        return unit.turn;
    if (key == "type_name")
        return type ? type->name : unit.type;
    static const QHash<QString, QString Unit::*> texts{{"id", &Unit::id},
                                                       {"side", &Unit::side},
                                                       {"formation", &Unit::formation},
                                                       {"type", &Unit::type},
                                                       {"notes", &Unit::notes}};
    if (const auto member = texts.value(key))
        return unit.*member;
    if (board.scenario().ownUnitColumns().contains(key))
        return unit.cells.value(key);
    if (rules.table("unit-types").schema().column(key) >= 0)
        return type ? type->row.cell(key) : Cell();
    if (const auto keys = rules.counterFields().find(key); keys != rules.counterFields().end())
        return keys->size() > 1 ? valueLine(rules, unit, *keys) : rules.value(unit, keys->value(0));
    return std::nullopt;
}

/// A name may be written as its column's header is: {Missile Defence}.
std::optional<Cell> fieldOf(const QString &name, const Board &board, const Unit &unit)
{
    if (std::optional<Cell> cell = exactField(name, board, unit))
        return cell;
    const QStringList keys = fieldNames(board);
    const auto key = std::ranges::find(keys, headerKey(name), headerKey);
    return key == keys.end() ? std::nullopt : exactField(*key, board, unit);
}
} // namespace

Counter counterFor(const Board &board, const Unit &unit)
{
    return {&unit, &templateFor(board, unit)};
}

QList<Counter> allCounters(const Board &board)
{
    QList<std::pair<std::pair<const Side *, const Formation *>, Counter>> grouped;
    for (const Unit &unit : board.scenario().units)
        grouped.append(
            {{board.side(unit.side), board.formation(unit.side, unit.formation)}, counterFor(board, unit)});
    // Addresses in one list are in the order of its table.
    std::ranges::stable_sort(grouped, {}, [](const auto &entry) {
        return std::tuple(entry.first.first, !entry.first.second, entry.first.second);
    });
    QList<Counter> counters;
    for (const auto &entry : std::as_const(grouped))
        counters.append(entry.second);
    for (const CounterTemplate *marker : markerTemplates(board))
        counters.append(QList<Counter>(markerCount(board, *marker), {nullptr, marker}));
    return counters;
}

QString idOf(const Counter &counter)
{
    return counter.unit ? counter.unit->id : counter.design->target;
}

namespace {
QString hashOfLook(const Board &base, const Counter &counter, const QString &id)
{
    const Board &board = counter.variant ? *counter.variant : base;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream.setVersion(QDataStream::Qt_6_4);
    for (const Face face : {Face::Front, Face::Back}) {
        stream << id;
        for (const Element &element : counter.design->face(face)) {
            if (isShown(element, board, counter.unit))
                stream << element.kind << element.box
                       << expand(element.content, board, counter.unit).toUtf8().prepend(' ')
                       << colorOf(element.color, board, counter.unit)
                       << colorOf(element.outline, board, counter.unit) << element.outlineWidth << element.rounding
                       << element.font.toUtf8().prepend(' ') << element.textSize << element.bold
                       << element.alignment;
        }
    }
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12));
}
} // namespace

QString fingerprint(const Board &board, const Counter &counter)
{
    return hashOfLook(board, counter, idOf(counter));
}

QList<Counter> boxedCounters(const Board &board)
{
    QList<Counter> counters = allCounters(board);
    if (board.scenario().variants.isEmpty() || !board.scenario().shownVariant.isEmpty())
        return counters;
    const QList<Counter> markers = counters.mid(board.scenario().units.size());
    counters.resize(board.scenario().units.size());
    QHash<QString, QStringList> idsByLook;
    for (const Counter &counter : std::as_const(counters))
        idsByLook[hashOfLook(board, counter, {})].append(idOf(counter));

    for (const Variant &variant : board.scenario().variants) {
        const auto shown = std::make_shared<const Board>(boardOf(board, variant));
        QHash<QString, QStringList> unused = idsByLook;
        QList<std::pair<QString, Counter>> strangers;
        for (Counter counter : allCounters(*shown).first(shown->scenario().units.size())) {
            counter.variant = shown;
            if (const QString look = hashOfLook(board, counter, {}); !unused[look].removeOne(idOf(counter)))
                strangers.append({look, counter});
        }
        for (const auto &[look, counter] : std::as_const(strangers)) {
            if (!unused[look].isEmpty()) {
                unused[look].removeLast();
                continue;
            }
            counters.append(counter);
            idsByLook[look].append(idOf(counter));
        }
    }
    return counters + markers;
}

QStringList fieldNames(const Board &board)
{
    QStringList names{"name", "id", "serial", "type", "type_name", "side", "formation", "hex", "turn", "notes"};
    for (const Column &column : board.rules().valueColumns() + board.rules().laterColumns() +
                                    board.rules().table("unit-types").schema().columns) {
        if (column.kind != ColumnKind::Source)
            names.append(column.key);
    }
    names += board.scenario().ownUnitColumns() + board.rules().counterFields().keys();
    names.removeDuplicates();
    return names;
}

Face faceUp(const Board &board, const Counter &counter)
{
    return counter.unit && counter.hasBack() && board.rules().status(*counter.unit).flipped ? Face::Back
                                                                                            : Face::Front;
}

QString expand(const QString &pattern, const Board &board, const Unit *unit)
{
    if (!unit || !pattern.contains('{'))
        return pattern;
    return withFields(pattern, [&](const QString &name, bool isSigned) -> std::optional<QString> {
        const std::optional<Cell> cell = fieldOf(name, board, *unit);
        if (!cell)
            return std::nullopt; // Left as it is, which shows the slip.
        return cell->number() && isSigned ? signedText(*cell->number()) : cell->text();
    });
}

bool lacksItsValues(const Element &element, const Board &board, const Unit *unit)
{
    bool lacks = false;
    withFields(unit && !board.rules().counterFields().isEmpty() ? element.content : QString(),
               [&](const QString &name, bool) {
                   lacks |= board.rules().counterFields().value(name).size() > 1 &&
                            fieldOf(name, board, *unit) == Cell();
                   return std::nullopt;
               });
    return lacks;
}

bool isShown(const Element &element, const Board &board, const Unit *unit)
{
    if (element.condition.isEmpty())
        return true;
    const bool negated = element.condition.startsWith('!');
    const Cell cell =
        unit ? fieldOf(element.condition.mid(negated ? 1 : 0), board, *unit).value_or(Cell()) : Cell();
    // A rating of 0 is no rating.
    const bool isNone = cell == Cell(0) &&
                        indexOfColumn(board.rules().laterColumns(), element.condition.mid(negated ? 1 : 0)) >= 0;
    return negated == (cell.isEmpty() || cell == Cell("no") || isNone);
}

QColor colorOf(const Ink &ink, const Board &board, const Unit *unit)
{
    const auto side = [&] { return board.sideColor(unit ? unit->side : QString()); };
    const auto formation = [&] { return unit ? board.formationColor(*unit) : side(); };
    switch (ink.role) {
    case InkRole::None:
        return {};
    case InkRole::Side:
        return side();
    case InkRole::SideLight:
        return mixed(side(), paperWhite, 0.74);
    case InkRole::SideDark:
        return mixed(side(), printInk, 0.5);
    case InkRole::OnSide:
        return inkOn(side());
    case InkRole::Formation:
        return formation();
    case InkRole::OnFormation:
        return inkOn(formation());
    case InkRole::Fixed:
        return ink.fixed;
    }
    Q_UNREACHABLE();
}
} // namespace hexmuster

#include "query/unitfields.h"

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

/// A counter's back stands for whichever of its later steps it is on.
Cell shownValue(const Ruleset &rules, const Unit &unit, const QString &key)
{
    const int further = rules.status(unit).stepsLost - 1;
    if (further <= 0 || rules.valueColumns().value(indexOfColumn(rules.valueColumns(), key)).frontKey.isEmpty())
        return rules.value(unit, key);
    return rules.value(unit, rules.columnAfter(key, qMin(further, rules.stepsOf(unit) - 2)));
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
        numbers.append(asText(shownValue(rules, unit, key).number().value_or(0)));
    return numbers.join('-');
}

std::optional<Cell> exactField(const QString &key, const Board &board, const Unit &unit)
{
    const Ruleset &rules = board.rules();
    const UnitType *type = rules.type(unit.type);
    if (indexOfColumn(rules.valueColumns(), key) >= 0 || indexOfColumn(rules.extraColumns(), key) >= 0)
        return shownValue(rules, unit, key);
    if (key == "name")
        return unit.name.isEmpty() && type ? type->name : unit.name;
    if (key == "serial")
        return serialOf(unit.id);
    if (key == "hex")
        return unit.hex ? board.label(*unit.hex) : QString();
    if (key == "turn")
        return board.turnOf(unit);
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
    if (key == "long_name")
        return Cell(exactField("name", board, unit).value_or(Cell()).text().size() > 15 ? "yes" : "no");
    if (const auto keys = rules.counterFields().find(key); keys != rules.counterFields().end())
        return keys->size() > 1 ? valueLine(rules, unit, *keys) : shownValue(rules, unit, keys->value(0));
    return std::nullopt;
}

bool hasValue(const QString &column, const QString &value, const Board &board, const Unit &unit)
{
    const auto isWanted = [&](const Formation *formation) { return sameName(formation->name, value); };
    const std::optional<Cell> cell = fieldOf(column, board, unit);
    return (cell && sameName(cell->text(), value)) ||
           (column == "formation" &&
            std::ranges::any_of(board.lineage(board.formation(unit.side, unit.formation)), isWanted));
}
} // namespace

std::optional<Cell> fieldOf(const QString &name, const Board &board, const Unit &unit)
{
    if (std::optional<Cell> cell = exactField(name, board, unit))
        return cell;
    const QString wanted = headerKey(name);
    const QStringList keys = fieldNames(board);
    const auto key = std::ranges::find(keys, wanted, headerKey);
    return key == keys.end() ? std::nullopt : exactField(*key, board, unit);
}

QStringList fieldNames(const Board &board)
{
    QStringList names{"name",      "id",  "serial", "type",  "type_name", "side",
                      "formation", "hex", "turn",   "notes", "long_name"};
    for (const Column &column : board.rules().valueColumns() + board.rules().extraColumns() +
                                    board.rules().table("unit-types").schema().columns) {
        if (column.kind != ColumnKind::Source)
            names.append(column.key);
    }
    names += board.scenario().ownUnitColumns() + board.rules().counterFields().keys();
    names.removeDuplicates();
    return names;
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

bool meets(const QString &condition, const Board &board, const Unit *unit)
{
    const bool negated = condition.startsWith('!');
    const QString test = condition.mid(negated ? 1 : 0);
    if (!unit)
        return negated;
    // A column's own name may have an equals sign.
    if (test.contains('=') && !exactField(test, board, *unit))
        return negated != hasValue(test.section('=', 0, 0).trimmed(), test.section('=', 1), board, *unit);
    const Cell cell = fieldOf(test, board, *unit).value_or(Cell());
    // A rating of 0 is no rating.
    const bool isNone = cell == Cell(0) && indexOfColumn(board.rules().extraColumns(), test) >= 0;
    return negated == (cell.isEmpty() || cell == Cell("no") || isNone);
}

} // namespace hexmuster

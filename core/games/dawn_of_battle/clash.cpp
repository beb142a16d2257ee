#include "games/dawn_of_battle/aids.h"

namespace hexmuster::dawn {
namespace {
/// The type that these words name: by its code, or by the start of each word of its name.
const UnitType *typeNamed(const Ruleset &rules, const QStringList &words)
{
    if (const UnitType *exact = rules.type(words.join(' ')))
        return exact;
    for (const UnitType &type : rules.types()) {
        const auto starts = [](const QString &name, const QString &typed) {
            return name.startsWith(typed) || name + 's' == typed;
        };
        if (words.join(' ').size() >= 3 && (std::ranges::equal(searchWords(type.name), words, starts) ||
                                            std::ranges::equal(searchWords(type.row.text("name")), words, starts)))
            return &type;
    }
    return nullptr;
}

/// The three highest and the three lowest.
QString extremes(QList<std::pair<int, QString>> shifts, bool highIsGood)
{
    std::ranges::stable_sort(shifts, {},
                             [&](const auto &entry) { return highIsGood ? -entry.first : entry.first; });
    const auto list = [](const auto &entries) {
        QStringList names;
        for (const auto &[shift, name] : entries)
            names.append(fill("%1 %2", name, signedText(shift)));
        return names.join(", ");
    };
    const QString best = list(shifts.mid(0, 3));
    std::ranges::reverse(shifts);
    return fill(Tr::tr("best against %1; worst against %2."), best, list(shifts.mid(0, 3)));
}
} // namespace

QString clashText(const Charts::Shift &clash)
{
    return (clash.isWord ? "E" : signedText(clash.value)) + sourceMark(clash.source);
}

AidLink clashLink(const Charts &charts, const UnitType &attacker, const UnitType &defender)
{
    const Charts::Shift *clash = charts.clash(attacker, defender);
    return {fill(Tr::tr("%1 attacking %2: %3"), attacker.name, defender.name,
                 clash ? clashText(*clash) : Tr::tr("not possible")),
            "melee",
            {{"attacker", attacker.code}, {"defender", defender.code}}};
}

QList<AidLink> clashAnswers(const Charts &charts, const QStringList &words)
{
    QStringList names = words;
    names.removeIf([](const QString &word) {
        return QStringList{"vs", "v", "versus", "against", "attacks"}.contains(word);
    });
    for (qsizetype split = 1; split < names.size(); ++split) {
        const UnitType *first = typeNamed(charts.rules, names.first(split));
        const UnitType *second = typeNamed(charts.rules, names.sliced(split));
        if (first && second)
            return QList{clashLink(charts, *first, *second), clashLink(charts, *second, *first)}.first(
                first == second ? 1 : 2);
    }
    return {};
}

QString clashSummary(const Charts &charts, const UnitType &type)
{
    QList<std::pair<int, QString>> attacking;
    QList<std::pair<int, QString>> defending;
    for (const UnitType &other : charts.rules.types()) {
        if (const Charts::Shift *clash = charts.clash(type, other); clash && !clash->isWord)
            attacking.append({clash->value, other.name});
        if (const Charts::Shift *clash = charts.clash(other, type); clash && !clash->isWord)
            defending.append({clash->value, other.name});
    }
    return (attacking.isEmpty() ? fill(Tr::tr("%1 does not attack."), type.name)
                                : fill(Tr::tr("%1 attacking: %2"), type.name, extremes(attacking, true))) +
           (defending.isEmpty() ? QString() : '\n' + fill(Tr::tr("Defending: %1"), extremes(defending, false)));
}
} // namespace hexmuster::dawn

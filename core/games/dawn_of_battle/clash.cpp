#include "games/dawn_of_battle/aids.h"

namespace hexmuster::dawn {
namespace {
/// A line for each pair of the two kinds of unit, as far as an answer has room.
QString forEachPair(const Inquiry &question,
                    const std::function<QString(const UnitType &, const UnitType &)> &line)
{
    constexpr int mostLines = 6;
    QStringList lines;
    for (const UnitType *first : question.units.first().mid(0, mostLines)) {
        for (const UnitType *second : question.units.last().mid(0, mostLines))
            lines.append(line(*first, *second));
    }
    return lines.mid(0, mostLines).join(' ');
}

/// `pattern` names the two types and the aid's headline.
Reply replyByAid(const Aid &aid, const Inquiry &question, const QString &pattern, const QStringList &covers)
{
    const auto valuesFor = [&](const UnitType &first, const UnitType &second) {
        return AidValues{{aid.inputs.at(0).key, first.code}, {aid.inputs.at(1).key, second.code}};
    };
    const QString text = forEachPair(question, [&](const UnitType &first, const UnitType &second) {
        const Result<AidAnswer> answer = aid.resolve(valuesFor(first, second));
        if (!answer)
            return answer.error().message;
        const auto row = std::ranges::find(answer->table, true, &ResultRow::applies);
        return fill(pattern, first.name, second.name, row->what) +
               (answer->aside.trimmed().isEmpty() ? "." : "*.");
    });
    return {aid.title, text, aid.topic, covers,
            AidLink{{}, aid.id, valuesFor(*question.units.first().first(), *question.units.last().first())}};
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

AidLink clashLink(const BoundCharts &charts, const UnitType &attacker, const UnitType &defender)
{
    const Charts::Shift *clash = charts.clash(idOf(attacker), idOf(defender));
    return {fill(Tr::tr("%1 attacking %2: %3"), attacker.name, defender.name,
                 clash ? clashText(*clash) : Tr::tr("not possible")),
            "melee",
            {{"attacker", attacker.code}, {"defender", defender.code}}};
}

QList<Reply> pairReplies(const BoundCharts &charts, const Inquiry &question)
{
    if (question.units.size() != 2)
        return {};
    if (question.has("through"))
        return {replyByAid(passThroughAid(charts.rules), question, Tr::tr("%1 moving through %2: %3"),
                           {"through", "move", "friend", "cost", "disorder", "unit"})};
    if (question.has("evade") || question.has("retreat") || question.has("withdraw") || question.has("rout"))
        return {replyByAid(withdrawAid(charts), question, Tr::tr("%1 attacked by %2: %3"),
                           attackNotions() + QStringList{"evade", "retreat", "withdraw", "rout", "before",
                                                         "charge", "attacked"})};
    Inquiry active = question;
    if (question.has("attacked"))
        active.units.swapItemsAt(0, 1);
    const AidLink link = clashLink(charts, *active.units.first().first(), *active.units.last().first());
    const bool isOnePair = active.units.first().size() == 1 && active.units.last().size() == 1;
    QString text = forEachPair(active, [&](const UnitType &first, const UnitType &second) {
        return clashLink(charts, first, second).label + '.';
    });
    text += ' ' + Tr::tr("That is the melee shift by Clash of Shields; E eliminates outright.");
    if (isOnePair && active.units.first() != active.units.last())
        text += ' ' + clashLink(charts, *active.units.last().first(), *active.units.first().first()).label + '.';
    return {{isOnePair ? link.label : Tr::tr("Clash of Shields"), text, "clash-of-shields",
             attackNotions() + QStringList{"charge", "attacked", "front", "matchup", "unit"}, link}};
}

QString clashSummary(const BoundCharts &charts, const UnitType &type)
{
    QList<std::pair<int, QString>> attacking;
    QList<std::pair<int, QString>> defending;
    for (const UnitType &other : charts.rules.types()) {
        if (const Charts::Shift *clash = charts.clash(idOf(type), idOf(other)); clash && !clash->isWord)
            attacking.append({clash->value, other.name});
        if (const Charts::Shift *clash = charts.clash(idOf(other), idOf(type)); clash && !clash->isWord)
            defending.append({clash->value, other.name});
    }
    return (attacking.isEmpty() ? fill(Tr::tr("%1 does not attack."), type.name)
                                : fill(Tr::tr("%1 attacking: %2"), type.name, extremes(attacking, true))) +
           (defending.isEmpty() ? QString() : '\n' + fill(Tr::tr("Defending: %1"), extremes(defending, false)));
}
} // namespace hexmuster::dawn

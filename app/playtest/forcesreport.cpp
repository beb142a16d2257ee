#include "playtest/forcesreport.h"

#include "query/balance.h"
#include "reference/page.h"

namespace hexmuster {
namespace {
class BalanceReport {
public:
    BalanceReport(const Board &board, const QPalette &palette) : mBoard(board), mPalette(palette)
    {
        constexpr int sidesShown = 4;
        for (const Side &side : board.scenario().sides.mid(0, sidesShown)) {
            if (const Muster muster = musterOf(board, side.name); muster.total.counters > 0)
                mSides.append({side.name, muster});
        }
    }

    QString html() const
    {
        if (mSides.isEmpty())
            return "<p>" + Tr::tr("Add units on the Map or in Forces, and this page compares the sides.") + "</p>";
        QString matrices;
        for (const auto &attacker : mSides) {
            for (const auto &defender : mSides) {
                if (&attacker != &defender)
                    matrices += matrix(attacker, defender);
            }
        }
        return fill(
            "<table width=100% cellpadding=8><tr><td width=42%>%1%2</td><td>%3</td></tr></table>",
            tallies(Tr::tr("By type"), &Muster::byType, [this](const QString &code) { return typeName(code); }),
            tallies(Tr::tr("By arrival"), &Muster::byTurn,
                    [](int turn) { return turn == 0 ? Tr::tr("Set-up") : fill(Tr::tr("Turn %1"), turn); }),
            matrices);
    }

private:
    using NamedMuster = std::pair<QString, Muster>;

    static QString cell(const QString &text, const QString &attributes = "align=center")
    {
        return fill("<td %1>%2</td>", attributes, text.toHtmlEscaped());
    }

    QString header(const QString &cells) const
    {
        return fill("<tr style='font-weight:bold; background:%1'>%2</tr>", mPalette.color(QPalette::Window).name(),
                    cells);
    }

    QString typeName(const QString &code) const
    {
        const UnitType *type = mBoard.rules().type(code);
        return type && !type->name.isEmpty() ? type->name : code;
    }

    template <class Key>
    QString tallies(const QString &title, QMap<Key, Tally> Muster::*part, const auto &nameOfKey) const
    {
        QMap<Key, Tally> keys;
        QString names;
        QString measures;
        QString totals;
        const auto figures = [](const Tally &tally) {
            return tally.counters == 0 ? cell({}) + cell({})
                                       : cell(asText(tally.counters)) + cell(asText(tally.strength));
        };
        for (const auto &[name, muster] : mSides) {
            keys.insert(muster.*part);
            names += cell(name, "colspan=2 align=center");
            measures += cell(Tr::tr("Counters")) + cell(mBoard.rules().strengthColumn().title);
            totals += figures(muster.total);
        }
        QString rows = header(cell({}) + names) + header(cell({}) + measures);
        for (int index = 0; const Key &key : keys.keys()) {
            rows += fill("<tr style='background:%1'>",
                         mPalette.color(index++ % 2 == 0 ? QPalette::Base : QPalette::AlternateBase).name()) +
                    cell(nameOfKey(key), {});
            for (const NamedMuster &side : mSides)
                rows += figures((side.second.*part).value(key));
            rows += "</tr>";
        }
        return fill("<h3>%1</h3><table width=100% cellspacing=0 cellpadding=3>%2%3</table>", title, rows,
                    header(cell(Tr::tr("In all"), {}) + totals));
    }

    QString matrix(const NamedMuster &attacker, const NamedMuster &defender) const
    {
        constexpr int typesShown = 24;
        const QList<Unit> attackers = attacker.second.typical.mid(0, typesShown);
        const QList<Unit> defenders = defender.second.typical.mid(0, typesShown);
        QString names = cell({});
        for (const Unit &unit : defenders)
            names += cell(defenders.size() > 5 ? unit.type : typeName(unit.type),
                          fill("align=center width=%1%", 72 / defenders.size()));
        QString rows = header(names);
        QStringList meanings;
        for (int row = 0; const auto &outlooks : matchups(mBoard, attackers, defenders)) {
            rows += "<tr>" + cell(typeName(attackers.at(row++).type), {});
            for (const std::optional<Outlook> &outlook : outlooks) {
                const QColor tint =
                    shiftTint(mPalette.color(QPalette::Base), outlook ? qRound(5 * outlook->favour) : 0);
                rows += cell(outlook ? outlook->figure : "–",
                             "align=center" + (tint.isValid() ? " bgcolor=" + tint.name() : QString()));
                if (outlook && !meanings.contains(outlook->meaning + '.'))
                    meanings.append(outlook->meaning + '.');
            }
            rows += "</tr>";
        }
        meanings.append(Tr::tr("A unit of middling strength attacks another alone, face to face on open ground."));
        return fill(
            "<h3>%1</h3><table width=100% cellspacing=1 cellpadding=4>%2</table><p style='color:%3'>%4</p>",
            fill(Tr::tr("%1 attacking %2"), attacker.first, defender.first).toHtmlEscaped(), rows,
            mPalette.color(QPalette::PlaceholderText).name(), meanings.join(' ').toHtmlEscaped());
    }

    const Board &mBoard;
    QPalette mPalette;
    QList<NamedMuster> mSides;
};
} // namespace

QString forcesReport(const Board &board, const QPalette &palette)
{
    return BalanceReport(board, palette).html();
}
} // namespace hexmuster

#include "output/reports/battlereport.h"

#include "base/colors.h"
#include "battle/summary.h"
#include "battle/wording.h"
#include "output/reports/reportsheet.h"
#include "output/reports/turnmaps.h"

#include <QPainter>

namespace hexmuster {

namespace {
class Report : public ReportSheet {
public:
    Report(const Battle &battle, QSizeF page)
        : ReportSheet(battle.field().board(), page, Tr::tr("Battle Report"),
                      Tr::tr("Coloured arrows are moves, dotted ones retreats, and black ones attacks. Counters "
                             "stand where the turn left them.")),
          mBattle(battle)
    {
        addOutcome();
        for (const SideId side : bothSides)
            addSide(side);
        const Events &events = mBattle.events();
        Situation then(field());
        for (qsizetype first = 0, end = 0; first < events.size(); first = end) {
            end = std::find_if(events.begin() + first + 1, events.end(),
                               [](const Event &event) { return event.kind == EventKind::Turn; }) -
                  events.begin();
            addTurn(first, end, then);
        }
    }

private:
    const Battlefield &field() const { return mBattle.field(); }

    void addOutcome()
    {
        addText(mBattle.isOver() ? questionText(mBattle)
                                 : fill(Tr::tr("The battle is still under way, in turn %1 of %2."),
                                        mBattle.position().turn, field().turns()),
                4.2, 4);
        addText(mBattle.procedure().caveat(), 3.2, 1, grey);
        addText(std::ranges::any_of(mBattle.events(), &Event::isUmpires)
                    ? Tr::tr("An umpire made changes outside the rules.")
                    : QString(),
                3.2, 1, grey);
    }

    void addSide(SideId side)
    {
        constexpr double counter = 11;
        const SideSummary summary = summaryOf(mBattle, side);
        const QList<UnitId> lost = summary.lost + summary.withdrawn;
        addBar(field().sideName(side),
               fill(Tr::tr("Score %1 · eliminated %2 · withdrawn %3"), summary.score, summary.lost.size(),
                    summary.withdrawn.size()),
               field().board().sideColor(field().sideName(side)), counter + 2);
        const int across = int(flow().area().width() / (counter + 1));
        for (qsizetype first = 0; first < lost.size(); first += across) {
            flow().addWide({counter,
                            [this, row = lost.mid(first, across)](QPainter &painter, const QRectF &box) {
                                QRectF square(box.topLeft(), QSizeF(counter, counter));
                                for (const UnitId unit : row) {
                                    counters().paintPiece(painter, square,
                                                          counterFor(field().board(), field().unit(unit)),
                                                          Face::Front);
                                    square.translate(counter + 1, 0);
                                }
                            },
                            1.5});
        }
    }

    /// For each unit that is out of the battle now, the event by which it last left the map.
    QSet<qsizetype> lastingLosses() const
    {
        QHash<UnitId, qsizetype> departures;
        for (qsizetype index = 0; const Event &event : mBattle.events()) {
            if (event.kind == EventKind::Move)
                departures.remove(event.unit);
            else if (isDeparture(event) && !departures.contains(event.unit))
                departures.insert(event.unit, index);
            ++index;
        }
        QSet<qsizetype> losses;
        for (const SideId side : bothSides) {
            const SideSummary summary = summaryOf(mBattle, side);
            for (const UnitId unit : summary.lost + summary.withdrawn)
                losses.insert(departures.value(unit, -1));
        }
        return losses;
    }

    static bool isDeparture(const Event &event)
    {
        return event.kind == EventKind::Status && (event.what == "eliminated" || event.what == "withdrawn");
    }

    void addLosses(SideId side, qsizetype first, qsizetype end)
    {
        QStringList names;
        for (qsizetype index = first; index < end; ++index) {
            if (const Event &event = mBattle.events().at(index); event.side == side && mLosses.contains(index))
                names.append(field().nameOf(event.unit, Audience::Player));
        }
        if (!names.isEmpty())
            addText(fill(Tr::tr("Losses of %1: %2."), field().sideName(side), names.join(", ")), 3.1, 1.5);
    }

    /// `then` is the position before the turn, and becomes that after it.
    void addTurn(qsizetype first, qsizetype end, Situation &then)
    {
        const std::span<const Event> events = std::span(mBattle.events()).subspan(first, end - first);
        const int turn = events.front().turn;
        const auto combats = int(std::ranges::count(events, EventKind::Combat, &Event::kind));
        addBar(turnText(field().board().clock(), turn), Tr::tr("%n combats", nullptr, combats), dark,
               mMaps.size().height() + 12);
        const ByUnit<Piece> before = then.position().pieces;
        for (const Event &event : events)
            actOut(field(), event, then);
        flow().addWide({mMaps.size().height(),
                        [=, this, after = scenarioAt(field(), then.position()),
                         ground = then.position().rules.ground](QPainter &painter, const QRectF &box) {
                            mMaps.paint(painter, box, {before, events, after, ground});
                        },
                        1});
        for (const Remark &remark : mBattle.attachments().remarks) {
            if (remark.turn == turn)
                addText(fill(Tr::tr("%1: %2"), field().sideName(remark.side), inQuotes(remark.text)), 3.1, 1.5);
        }
        for (const SideId side : bothSides)
            addLosses(side, first, end);
        for (const Event &event : events) {
            if (event.kind == EventKind::Combat || event.isUmpires || event.what == "collapse")
                addText(eventText(field(), event, Audience::Player), 2.8, 0.8, grey);
        }
    }

    Battle mBattle;
    QSet<qsizetype> mLosses = lastingLosses();
    TurnMaps mMaps{field(), flow().area().size() - QSizeF(0, 45)};
};
} // namespace

Result<Pages> battleReport(const Battle &battle, Paper paper)
{
    const Result<QSizeF> size = ReportSheet::pageFor(paper);
    if (!size)
        return size.error();
    const auto report = std::make_shared<Report>(battle, *size);
    return Pages{titleOf(battle.field().board()), *size, report->flow().pageCount(),
                 [report](QPainter &painter, int page, const QRectF &) { report->paint(painter, page); }};
}

} // namespace hexmuster

#include "output/battlereport.h"

#include "battle/summary.h"
#include "battle/wording.h"
#include "output/flow.h"
#include "paint/battlemarks.h"
#include "paint/colors.h"
#include "paint/mappainter.h"

#include <QPainter>

namespace hexmuster {

namespace {
class Report {
public:
    Report(Battle battle, QSizeF page)
        : mBattle(std::move(battle)), mPage(page),
          mFlow(QRectF({}, page).adjusted(margin, margin, -margin, -margin - 4), 7), mCounters(field().board())
    {
        addTitle();
        for (const int side : {0, 1})
            addSide(side);
        const Events &events = mBattle.events();
        for (qsizetype first = 0, end = 0; first < events.size(); first = end) {
            end = std::find_if(events.begin() + first + 1, events.end(),
                               [](const Event &event) { return event.kind == EventKind::Turn; }) -
                  events.begin();
            addTurn(first, end);
        }
    }

    int pageCount() const { return mFlow.pageCount(); }

    void paint(QPainter &painter, int page)
    {
        mFlow.paint(painter, page);
        const QRectF foot(margin, mPage.height() - margin, mFlow.area().width(), 5);
        type().draw(painter, foot.adjusted(0, 0, -25, 0),
                    Tr::tr("Coloured arrows are moves, dotted ones retreats, and black ones attacks. Counters "
                           "stand where the turn left them."),
                    {2.9, grey, false, Qt::AlignLeft});
        type().draw(painter, foot.adjusted(foot.width() - 25, 0, 0, 0),
                    fill(Tr::tr("Page %1 of %2"), page + 1, pageCount()), {2.9, grey, false, Qt::AlignRight});
    }

private:
    static constexpr double margin = 15;
    static constexpr QColor grey{0x5e, 0x57, 0x4d};
    static constexpr QColor dark{0x33, 0x2d, 0x27};

    const Battlefield &field() const { return mBattle.field(); }
    Typesetter &type() { return mCounters.typesetter(); }

    void addText(const QString &text, double size, double spaceBefore, const QColor &color = printInk)
    {
        const TextStyle style{size, color, false, Qt::AlignLeft, textFamily()};
        for (const QString &line : text.isEmpty() ? QStringList() : type().wrap(text, mFlow.area().width(), style))
            mFlow.addWide({1.4 * size,
                           [=, this](QPainter &painter, const QRectF &box) {
                               type().draw(painter, QPointF(box.left(), box.center().y()), line, style);
                           },
                           std::exchange(spaceBefore, 0)});
    }

    void addBar(const QString &title, const QString &facts, const QColor &color, double roomAfter)
    {
        mFlow.addWide({7.5,
                       [=, this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, color);
                           type().draw(painter, box.adjusted(3, 0, -box.width() * 0.6, 0), title,
                                       {5, inkOn(color), true, Qt::AlignLeft});
                           type().draw(painter, box.adjusted(box.width() * 0.4, 0, -3, 0), facts,
                                       {3.3, inkOn(color), false, Qt::AlignRight});
                       },
                       5},
                      roomAfter);
    }

    void addTitle()
    {
        mFlow.addWide({24, [this](QPainter &painter, const QRectF &box) {
                           painter.fillRect(box, dark);
                           const QRectF top(box.left() + 5, box.top() + 3, box.width() - 10, 5);
                           type().draw(
                               painter, top,
                               fill("%1 · %2", Tr::tr("Battle Report"), field().board().gameName()).toUpper(),
                               {3.6, QColor(0xe0, 0xb0, 0x4a), true, Qt::AlignLeft});
                           type().draw(painter, top.adjusted(0, 6, 0, 13), titleOf(field().board()),
                                       {11, paperWhite, true, Qt::AlignLeft});
                       }});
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

    void addSide(int side)
    {
        constexpr double counter = 11;
        const SideSummary summary = summaryOf(mBattle, side);
        const QList<int> lost = summary.lost + summary.withdrawn;
        addBar(field().sideName(side),
               fill(Tr::tr("Score %1 · eliminated %2 · withdrawn %3"), summary.score, summary.lost.size(),
                    summary.withdrawn.size()),
               field().board().sideColor(field().sideName(side)), counter + 2);
        const int across = int(mFlow.area().width() / (counter + 1));
        for (qsizetype first = 0; first < lost.size(); first += across) {
            mFlow.addWide({counter,
                           [this, row = lost.mid(first, across)](QPainter &painter, const QRectF &box) {
                               QRectF square(box.topLeft(), QSizeF(counter, counter));
                               for (const int unit : row) {
                                   mCounters.paintPiece(painter, square,
                                                        counterFor(field().board(), *field().profile(unit).unit),
                                                        Face::Front);
                                   square.translate(counter + 1, 0);
                               }
                           },
                           1.5});
        }
    }

    void addTurn(qsizetype first, qsizetype end)
    {
        const std::span<const Event> events =
            std::span(std::as_const(mBattle).events()).subspan(first, end - first);
        const Map &map = field().board().map();
        const QRectF bounds = map.grid.bounds(map.size());
        const double scale =
            qMin(mFlow.area().width() / bounds.width(), (mFlow.area().height() - 45) / bounds.height());
        const auto combats = int(std::ranges::count(events, EventKind::Combat, &Event::kind));
        addBar(turnText(field().board().clock(), events.front().turn), Tr::tr("%n combats", nullptr, combats),
               dark, bounds.height() * scale + 12);
        mFlow.addWide({bounds.height() * scale,
                       [=, this](QPainter &painter, const QRectF &box) {
                           const Board board(
                               field().board().game(),
                               scenarioAt(field(), positionAfter(mBattle.procedure(), mBattle.events(), end)));
                           MapPainter ground(board);
                           ground.layers = printedLayers(board) & ~Layers(Layer::Zones);
                           painter.save();
                           painter.translate(box.center().x() - bounds.width() * scale / 2, box.top());
                           painter.scale(scale, scale);
                           painter.translate(-bounds.topLeft());
                           painter.setClipRect(bounds, Qt::IntersectClip);
                           ground.paint(painter, bounds);
                           paintEvents(painter, field(),
                                       positionAfter(mBattle.procedure(), mBattle.events(), first), events);
                           painter.restore();
                       },
                       1});
        for (const int side : {0, 1}) {
            QStringList names;
            for (const Event &event : events) {
                if (event.kind == EventKind::Status && event.side == side &&
                    (event.what == "eliminated" || event.what == "withdrawn"))
                    names.append(unitName(field(), event.unit));
            }
            names.removeDuplicates();
            addText(names.isEmpty() ? QString()
                                    : fill(Tr::tr("Losses of %1: %2."), field().sideName(side), names.join(", ")),
                    3.1, 1.5);
        }
        for (const Event &event : events) {
            if (event.kind == EventKind::Combat || event.isUmpires || event.what == "collapse")
                addText(eventText(field(), event), 2.8, 0.8, grey);
        }
    }

    Battle mBattle;
    QSizeF mPage;
    Flow mFlow;
    CounterPainter mCounters;
};
} // namespace

Result<Pages> battleReport(const Battle &battle, Paper paper)
{
    const QSizeF size(paper.width.toMm(), paper.height.toMm());
    if (size.width() < 139 || size.height() < 190)
        return Error{Tr::tr("The report needs paper of at least A5.")};
    const auto report = std::make_shared<Report>(battle, size);
    return Pages{titleOf(battle.field().board()), size, report->pageCount(),
                 [report](QPainter &painter, int page, const QRectF &) { report->paint(painter, page); }};
}

} // namespace hexmuster

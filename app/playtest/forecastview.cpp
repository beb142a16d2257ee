#include "playtest/forecastview.h"

#include "base/colors.h"
#include "paint/charts/forecastcharts.h"
#include "playtest/forcesreport.h"
#include "playtest/marginchart.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>

namespace hexmuster {

namespace {
constexpr int cellPadding = 8;
constexpr int mostRowsShown = 300;
constexpr QLatin1String roomForMargins("margins");

QString heading(const QString &text)
{
    return fill("<h3 style='margin-bottom:4px'>%1</h3>", text.toHtmlEscaped());
}

QString sideBySide(const QString &left, const QString &right)
{
    return fill("<table width=100% cellspacing=0 cellpadding=%1><tr><td width=50%>%2</td><td "
                "width=50%>%3</td></tr></table>",
                cellPadding, left, right);
}

QString across(const QString &content)
{
    return fill("<table width=100% cellspacing=0 cellpadding=%1><tr><td>%2</td></tr></table>", cellPadding,
                content);
}

QString bullets(const QStringList &items)
{
    return "<ul style='-qt-list-indent:0; margin-left:16px; margin-top:0; margin-bottom:0'><li "
           "style='margin-bottom:3px'>" +
           items.join("</li><li style='margin-bottom:3px'>") + "</li></ul>";
}
} // namespace

ForecastView::ForecastView(Document &document)
    : mDocument(document), mMargins(new MarginChart(document, viewport()))
{
    mMargins->hide();
    setAccessibleName(Tr::tr("Forecast"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    // Or the pictures would have to be drawn again whenever it came or went.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    mResizing.setSingleShot(true);
    mResizing.setInterval(60);
    connect(&mResizing, &QTimer::timeout, this, &ForecastView::refresh);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &url) { mLinks.value(url.path().toInt(), [] {})(); });
    connect(&document, &Document::changed, this, [this] { mForces.clear(); });
}

void ForecastView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if (mStudy)
        mResizing.start();
}

void ForecastView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    mForces.clear();
    refresh();
}

void ForecastView::showStudy(const std::optional<Study> &study, Standing state)
{
    mStudy = study;
    mState = state;
    refresh();
}

void ForecastView::refresh()
{
    if (!isVisible())
        return;
    mLinks.clear();
    if (mForces.isEmpty())
        mForces = forcesReport(mDocument.board(), palette());
    const QString invitation = across(heading(Tr::tr("Who wins, and why?")) +
                                      Tr::tr("Choose Run, and computer players fight the scenario hundreds of "
                                             "times. You get each side's chances, the course of the battle, "
                                             "what never comes into play, and changes that would balance it.")
                                          .toHtmlEscaped());
    const int top = verticalScrollBar()->value();
    setHtml((mStudy ? studyHtml(*mStudy) : invitation) + mForces);
    verticalScrollBar()->setValue(top);
    if (mStudy)
        mMargins->showForecast(mStudy->forecast, mState != Standing::Running);
    placeMargins();
}

void ForecastView::scrollContentsBy(int dx, int dy)
{
    QTextBrowser::scrollContentsBy(dx, dy);
    placeMargins();
}

void ForecastView::placeMargins()
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        const QTextImageFormat room =
            block.begin().atEnd() ? QTextImageFormat() : block.begin().fragment().charFormat().toImageFormat();
        if (room.name() != roomForMargins)
            continue;
        const QPointF corner = document()->documentLayout()->blockBoundingRect(block).topLeft();
        mMargins->setGeometry(
            QRectF(corner - QPointF(0, verticalScrollBar()->value()), QSizeF(room.width(), room.height()))
                .toRect());
        return mMargins->show();
    }
    mMargins->hide();
}

QString ForecastView::link(const QString &text, const std::function<void()> &follow)
{
    // The page is written anew all the time while games are played.
    if (mState == Standing::Running)
        return text.toHtmlEscaped();
    mLinks.append(follow);
    return fill("<a href='go:%1' style='text-decoration:none'>%2</a>", mLinks.size() - 1, text.toHtmlEscaped());
}

QString ForecastView::note(const QString &text) const
{
    return text.isEmpty()
               ? text
               : fill("<p style='margin:3px 0; color:%1'>%2</p>",
                      mixed(palette().color(QPalette::Text), palette().color(QPalette::Base), 0.35).name(),
                      text.toHtmlEscaped());
}

QString ForecastView::picture(const QString &name, QSize size, const QString &description,
                              const std::function<void(QPainter &, const QRectF &)> &paint)
{
    QImage image(size * devicePixelRatio(), QImage::Format_RGB32);
    image.setDevicePixelRatio(devicePixelRatio());
    image.fill(palette().color(QPalette::Base));
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter, QRectF({}, size));
    painter.end();
    document()->addResource(QTextDocument::ImageResource, QUrl(name), image);
    return fill("<p style='margin:4px 0'><img src='%1' width=%2 height=%3 alt=\"%4\"></p>", name, size.width(),
                size.height(), description.toHtmlEscaped());
}

void ForecastView::goTo(const QList<UnitId> &units, const QList<HexId> &hexes,
                        const std::optional<CellAddress> &cell)
{
    if (!mStudy)
        return;
    const Battlefield &field = mStudy->forecast.field();
    QList<RowId> keys;
    for (const UnitId unit : units) {
        if (const Unit *now = mDocument.board().unit(field.unit(unit).rowId))
            keys.append(now->rowId);
    }
    mDocument.select(keys);
    emit mDocument.revealRequested(
        {hexes.isEmpty() ? std::nullopt : std::optional(field.hexAt(hexes.at(hexes.size() / 2))), cell});
}

QString ForecastView::tableHtml(const Battlefield &field, const TextTable &table,
                                const std::function<void(int row)> &follow)
{
    if (table.rows.isEmpty())
        return {};
    const auto rowOf = [](const QString &style, const QString &first, const QStringList &cells) {
        QString row = fill("<tr style='%1'><td>%2</td>", style, first);
        for (const QString &cell : cells.mid(1))
            row += fill("<td align=right style='white-space:nowrap'>%1</td>", cell.left(24).toHtmlEscaped());
        return row + "</tr>";
    };
    QString rows = rowOf("font-weight:bold; background:" + palette().color(QPalette::Window).name(),
                         table.headings.first().toHtmlEscaped(), table.headings);
    for (int index = 0; const TextTable::Row &row : table.rows.mid(0, mostRowsShown)) {
        const QString mark = row.side == none
                                 ? QString()
                                 : fill("<font color='%1'>■</font> ", colorOfResult(field, row.side).name());
        QString first = row.cells.first().toHtmlEscaped();
        if (follow)
            first = link(row.cells.first(), [follow, index] { follow(index); });
        else if (!row.hexes.isEmpty())
            first = link(row.cells.first(), [this, row] { goTo(row.units, row.hexes); });
        rows += rowOf("background:" +
                          palette().color(index++ % 2 == 0 ? QPalette::Base : QPalette::AlternateBase).name(),
                      (row.depth > 0 ? QString("&nbsp;").repeated(4 + 3 * row.depth) : mark) + first, row.cells);
    }
    return heading(table.title) + fill("<table width=100% cellspacing=0 cellpadding=3>%1</table>", rows) +
           note(table.rows.size() > mostRowsShown ? Tr::tr("The report has the other rows.") : QString()) +
           note(table.note);
}

QString ForecastView::suggestionsHtml(const Forecast &forecast, const Suggestions &suggestions)
{
    QStringList items;
    for (const Suggestion &each : suggestions.best) {
        const auto offer = [&](const QString &text, bool asVariant) {
            return "<b>" +
                   link(text, [this, tweak = each.tweak, asVariant] { emit applyRequested(tweak, asVariant); }) +
                   "</b>";
        };
        items.append(each.tweak.description.toHtmlEscaped() + "<br>" + outcomeOf(forecast, each).toHtmlEscaped() +
                     (mState == Standing::Current ? fill("<br>%1 · %2", offer(Tr::tr("Apply"), false),
                                                         offer(Tr::tr("Make a Variant"), true))
                                                  : QString()));
    }
    return heading(Tr::tr("Suggestions")) + note(summaryOf(forecast, suggestions)) +
           (items.isEmpty() ? QString() : bullets(items));
}

QString ForecastView::verdictHtml(const Study &study, int width)
{
    const Forecast &forecast = study.forecast;
    const QString title =
        mState == Standing::Stale ? fill(Tr::tr("%1 (out of date)"), headingOf(study)) : headingOf(study);
    QStringList figures;
    for (const SideId side : allResults)
        figures.append(fill("%1 %2 (%3)", resultName(forecast.field(), side), forecast.wins(side).text(),
                            forecast.wins(side).intervalText()));
    const double size = QFontInfo(font()).pixelSize();
    QString html =
        fill("<h2 style='margin:0'>%1</h2>", title.toHtmlEscaped()) +
        picture("wins", {width, int(9 * size)}, figures.join(", "),
                [&](QPainter &painter, const QRectF &box) {
                    ChartPainter charts(size, palette().color(QPalette::Text), palette().color(QPalette::Base));
                    paintWins(charts, painter, box, forecast);
                }) +
        note(methodOf(forecast) + ' ' + cautionOf(forecast));
    setAccessibleDescription(figures.join(", "));
    QStringList unplayed;
    for (const QString &line : unplayedOf(forecast.procedure()))
        unplayed.append(line.toHtmlEscaped());
    if (!unplayed.isEmpty())
        html += heading(unplayedHeading()) + bullets(unplayed);
    if (study.other)
        html += heading(Tr::tr("Comparison")) + "<p style='margin:0'>" +
                comparisonText(forecast, *study.other, study.otherName).toHtmlEscaped() + "</p>";
    if (study.suggestions)
        html += suggestionsHtml(forecast, *study.suggestions);
    QStringList games;
    html += findingsHtml();
    for (const Forecast::Example kind : allExamples)
        games.append(link(exampleText(forecast, kind),
                          [this, game = Finding::Game{forecast.settings(), forecast.example(kind)}] {
                              emit replayRequested(game);
                          }));
    return html + (mFindings.isEmpty() ? note(noFindingsText(forecast)) : QString()) +
           heading(Tr::tr("Games to replay")) + bullets(games);
}

QString ForecastView::findingsHtml()
{
    QStringList items;
    for (const Finding &finding : std::as_const(mFindings)) {
        QStringList links;
        if (finding.game)
            links.append(
                link(Tr::tr("Watch a game"), [this, game = *finding.game] { emit replayRequested(game); }));
        if (finding.cell || !finding.hexes.isEmpty())
            links.append(
                link(Tr::tr("Show"), [this, finding] { goTo(finding.units, finding.hexes, finding.cell); }));
        items.append(finding.message.toHtmlEscaped() + ' ' +
                     (mState == Standing::Running ? QString() : links.join(" · ")));
    }
    return heading(Tr::tr("Findings")) + (items.isEmpty() ? QString() : bullets(items));
}

QString ForecastView::mapHtml(const Forecast &forecast, int width, const PlayedGames &games)
{
    const QSize size =
        mapBoxIn({0, 0, double(width), 0.85 * width}, forecast.field()).size().toSize().expandedTo({1, 1});
    if (mGroundOf.lock() != forecast.sharedProcedure() || mGround.size() != size * devicePixelRatio()) {
        mGroundOf = forecast.sharedProcedure();
        mGround = QImage(size * devicePixelRatio(), QImage::Format_ARGB32_Premultiplied);
        mGround.fill(Qt::transparent);
        QPainter painter(&mGround);
        painter.setRenderHint(QPainter::Antialiasing);
        paintPaleMap(painter, mGround.rect(), forecast.field());
    }
    QList<HexId> unused;
    for (const Finding &finding : std::as_const(mFindings))
        unused += finding.rule == unusedMapRule ? finding.hexes : QList<HexId>();

    const bool isOfPeople = !games.isEmpty();
    return picture(isOfPeople ? "paths" : "fighting", size,
                   isOfPeople ? Tr::tr("Their paths") : Tr::tr("Where the fighting is"),
                   [&](QPainter &painter, const QRectF &box) {
                       painter.drawImage(box, mGround);
                       paintFighting(painter, box, forecast, isOfPeople ? QList<HexId>() : unused);
                       paintPlayedGames(painter, box, forecast.field(), games);
                   }) +
           note(isOfPeople ? playedGamesCaption() : fightingCaption());
}

QString ForecastView::playedHtml(const Study &study, int width)
{
    if (study.played.isEmpty() || mState == Standing::Running)
        return {};
    const auto replay = [this, games = study.played](int row) {
        emit mDocument.revealRequested({.battle = std::make_shared<const Battle>(games.at(row).battle)});
    };
    QStringList remarks;
    for (const QString &line : remarksByTurn(study.played))
        remarks.append(line.toHtmlEscaped());
    QString left = tableHtml(study.forecast.field(), playedGamesTable(study.forecast, study.played), replay);
    left += link(Tr::tr("Put these games away"), [this] { emit playedGamesDismissed(); });
    if (!remarks.isEmpty())
        left += heading(Tr::tr("Remarks")) + bullets(remarks);
    return sideBySide(left, mapHtml(study.forecast, width, study.played));
}

QString ForecastView::studyHtml(const Study &study)
{
    const Forecast &forecast = study.forecast;
    const Battlefield &field = forecast.field();
    const int width = qMax(300, viewport()->width() - 2 * int(document()->documentMargin()) - 4);
    const int half = width / 2 - 2 * cellPadding;
    const double size = QFontInfo(font()).pixelSize();
    mFindings = findingsOf(study);
    // In the order in which Tab is to reach their links.
    const QString verdict = verdictHtml(study, half);
    QString html = sideBySide(verdict, mapHtml(forecast, half, {}));
    html += playedHtml(study, half);
    if (!study.variants.isEmpty())
        html += across(tableHtml(field, variantsTable(study)));
    if (study.review)
        html += sideBySide(tableHtml(field, skillsTable(study)), tableHtml(field, crudeTable(study)));
    html += across(picture(roomForMargins, {width - 2 * cellPadding, int(15 * size)}, Tr::tr("The final margin"),
                           [](QPainter &, const QRectF &) {}) +
                   note(Tr::tr("Each column is the games with that margin, in the colour of their winner. Drag a "
                               "line to move a victory level, or use the arrow keys and Enter; Space picks the "
                               "next line. A double click, or Insert, adds a level.")));
    html += across(picture("course", {width - 2 * cellPadding, int(15 * size)}, Tr::tr("The course of the battle"),
                           [&](QPainter &painter, const QRectF &box) {
                               ChartPainter charts(size, palette().color(QPalette::Text),
                                                   palette().color(QPalette::Base));
                               paintCourse(charts, painter, box, forecast);
                           }));
    const QString left = tableHtml(field, endingsTable(forecast)) + tableHtml(field, landmarksTable(forecast)) +
                         tableHtml(field, rulesTable(study));
    html += sideBySide(left, tableHtml(field, formationsTable(forecast)));
    TextTable second = unitsTable(forecast, sideTwo);
    second.note.clear();
    const QString first = tableHtml(field, unitsTable(forecast, sideOne));
    html += sideBySide(first, tableHtml(field, second));
    QStringList assumed;
    for (const QString &line : assumptionsOf(forecast.procedure()))
        assumed.append(line.toHtmlEscaped());
    return html + (assumed.isEmpty() ? QString() : across(heading(Tr::tr("Assumed rules")) + bullets(assumed)));
}

} // namespace hexmuster

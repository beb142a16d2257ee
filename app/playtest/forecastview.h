#pragma once

#include "document/document.h"
#include "playtest/studytext.h"

#include <QTextBrowser>
#include <QTimer>

namespace hexmuster {

class MarginChart;

/// Shows a study with its charts and links, and below it the scenario's forces.
class ForecastView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Standing { Running, Current, Stale };

    explicit ForecastView(Document &document);

    void showStudy(const std::optional<Study> &study, Standing state);

signals:
    void replayRequested(const hexmuster::Finding::Game &game);
    void applyRequested(const hexmuster::Tweak &tweak, bool asVariant);
    void playedGamesDismissed();

protected:
    void showEvent(QShowEvent *) override { refresh(); }
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    void scrollContentsBy(int dx, int dy) override;

private:
    void refresh();
    /// Over the room that the page keeps for it.
    void placeMargins();
    QString findingsHtml();
    QString studyHtml(const Study &study);
    QString verdictHtml(const Study &study, int width);
    QString suggestionsHtml(const Forecast &forecast, const Suggestions &suggestions);
    QString mapHtml(const Forecast &forecast, int width, const PlayedGames &games);
    QString playedHtml(const Study &study, int width);
    /// `follow` makes the first cell of each row a link.
    QString tableHtml(const Battlefield &field, const TextTable &table,
                      const std::function<void(int row)> &follow = {});
    QString link(const QString &text, const std::function<void()> &follow);
    QString picture(const QString &name, QSize size, const QString &description,
                    const std::function<void(QPainter &, const QRectF &)> &paint);
    QString note(const QString &text) const;
    void goTo(const QList<UnitId> &units, const QList<HexId> &hexes, const std::optional<CellAddress> &cell = {});

    Document &mDocument;
    std::optional<Study> mStudy;
    Standing mState = Standing::Current;
    QList<Finding> mFindings;
    QList<std::function<void()>> mLinks;
    QString mForces; ///< Empty when it has to be worked out again.
    QImage mGround;
    std::weak_ptr<const Procedure> mGroundOf;
    QTimer mResizing;
    MarginChart *mMargins;
};

} // namespace hexmuster

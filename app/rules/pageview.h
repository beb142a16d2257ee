#pragma once
#include "ruleset/board.h"
#include "ruleset/topic.h"

#include <QTextBrowser>

namespace hexmuster {
/// One reference page, with room for the player's notes where the game's aid leaves the topic out.
class PageView : public QWidget {
    Q_OBJECT
public:
    PageView(Board board, Topic topic);

    /// Selects that paragraph, or the table row with that first cell, and scrolls to it.
    void showPassage(const QString &anchor);

signals:
    /// "topic:ID" or "aid:ID".
    void linkFollowed(const QString &link);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void build();

    Board mBoard;
    Topic mTopic;
    QTextBrowser *mBrowser;
    int mBuiltWidth = 0;
    QString mAnchor;
};
} // namespace hexmuster

#pragma once
#include "reference/search.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QStackedWidget;
class QToolBar;

namespace hexmuster {
/// The search, the pages and the play aids of one game: the part that the workspace and the play window share.
class RulesBrowser : public QWidget {
    Q_OBJECT
public:
    /// A compact browser has its aids on buttons and its pages in a menu, in place of a list at the side.
    RulesBrowser(const Board &board, bool isCompact);
    ~RulesBrowser() override;

    /// Keeps the page, and what was entered, if the game is the same.
    void setBoard(const Board &board);
    const Board &board() const { return mBoard; }

    void showTopic(const QString &id) { visit("topic:" + id); }
    void showAid(const AidLink &link);
    void focusSearch();

signals:
    void settled(const QString &summary);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listContents();
    void search(const QString &query);
    void openHit(int row);
    /// A link is "topic:ID" or "aid:ID".
    void visit(const QString &link);
    void goTo(qsizetype place);
    QWidget *viewFor(const QString &link);
    void dropViews();

    Board mBoard;
    QList<Topic> mTopics;
    std::optional<SearchIndex> mIndex;
    QList<Hit> mHits;
    QStringList mTrail;
    qsizetype mPlace = -1;
    QMap<QString, QWidget *> mViews;

    QToolBar *mBar;
    QToolBar *mShortcuts;
    QAction *mBack;
    QAction *mForward;
    QLineEdit *mQuery;
    QListWidget *mContents;
    QListWidget *mHitList;
    QStackedWidget *mStack;
};
} // namespace hexmuster

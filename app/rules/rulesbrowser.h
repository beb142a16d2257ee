#pragma once
#include "reference/search.h"

#include <QWidget>

class QLineEdit;
class QListWidget;
class QStackedWidget;
class QToolBar;

namespace hexmuster {
class AidForm;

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
    /// Shows it as the player left it.
    AidForm &showForm(const QString &aid);
    void clearForm(const QString &aid);
    /// Null while a page or the search shows.
    AidForm *shownForm() const;
    /// Whether the form that shows follows from another's answer.
    bool isInSequel() const { return !mOrigin.isEmpty(); }

signals:
    void settled(hexmuster::AidForm &form, const hexmuster::AidValues &values, const hexmuster::AidAnswer &answer);
    void amended(hexmuster::AidForm &form);
    /// The player went on from one form's answer to the next.
    void wentOn();
    /// The player chose a form, or asked for the next combat.
    void formChosen();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void listContents();
    void search(const QString &query);
    void openHit(int row);
    /// A link is "topic:ID" or "aid:ID".
    void visit(const QString &link);
    /// The same, by the player's choice.
    void choose(const QString &link);
    void chooseAid(const AidLink &link);
    void goTo(qsizetype place);
    QWidget *viewFor(const QString &link);
    void dropViews();
    void connectForm(AidForm *form);

    Board mBoard;
    QList<Topic> mTopics;
    std::optional<SearchIndex> mIndex;
    QList<Hit> mHits;
    QStringList mTrail;
    qsizetype mPlace = -1;
    QString mOrigin; ///< The aid with which the combat began, while a sequel shows.
    bool mIsCompact;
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

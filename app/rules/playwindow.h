#pragma once
#include "document/document.h"
#include "rules/tablegame.h"

#include <QFileSystemWatcher>
#include <QPointer>
#include <QTimer>
#include <QWidget>

class QComboBox;

namespace hexmuster {
class ArmiesPanel;
class RulesBrowser;

/// The rules at the table: a small window that needs no scenario.
class PlayWindow : public QWidget {
    Q_OBJECT
public:
    /// With no game, it follows what it followed last time.
    explicit PlayWindow(const Game *game = nullptr);
    ~PlayWindow() override;

    /// With the owner's values.
    void followGame(const Game &game);
    /// With its units and house rules, as they are edited.
    void followDocument(Document &document);
    /// `following` calls this again when the battle has gone on, and is cut when the window follows something
    /// else.
    void followBattle(const Battle &battle, const QString &name, const QString &path,
                      const QMetaObject::Connection &following = {});
    void focusSearch();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *buildToolBar();
    Status followFile(const QString &path);
    void chooseSource(int index);
    /// After the game has taken a board. `name` is empty for a game's own rules.
    void showGame(const QString &name, const QString &path);
    void stopFollowing();
    void followSaving();
    void editOwnValues();
    void exportAs(const QString &kind);
    void setTextSize(int percent);

    TableGame mGame;
    QComboBox *mSources;
    RulesBrowser *mBrowser;
    ArmiesPanel *mArmies;
    QTimer mCatchUp; ///< So that a run of edits is followed once.
    QPointer<Document> mDocument;
    QFileSystemWatcher mWatcher;
    QMetaObject::Connection mFollowing;
    int mShownSource = 0;
    int mTextPercent = 100;
};
} // namespace hexmuster

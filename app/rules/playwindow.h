#pragma once
#include "document/document.h"

#include <QFileSystemWatcher>
#include <QPointer>
#include <QWidget>

class QComboBox;

namespace hexmuster {
class RulesBrowser;
class TurnTracker;

/// The rules at the table: a small window that needs no scenario.
class PlayWindow : public QWidget {
    Q_OBJECT
public:
    /// With no game, it follows what it followed last time.
    explicit PlayWindow(const Game *game = nullptr);

    /// With the owner's values.
    void followGame(const Game &game);
    /// With its house rules, as they are edited.
    void followDocument(Document &document);
    void focusSearch();

protected:
    void closeEvent(QCloseEvent *event) override;

private:
    QWidget *buildToolBar();
    Status followFile(const QString &path);
    void chooseSource(int index);
    /// `scenarioName` is empty for a game's own rules.
    void showBoard(const Board &board, const QString &scenarioName);
    void editOwnValues();
    void exportPlayerAid();
    void setTextSize(int percent);

    QComboBox *mSources;
    RulesBrowser *mBrowser;
    TurnTracker *mTracker;
    QFileSystemWatcher mWatcher;
    QMetaObject::Connection mFollowing;
    int mShownSource = 0;
    int mTextPercent = 100;
};
} // namespace hexmuster

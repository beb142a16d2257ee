#pragma once
#include "document/autosave.h"

#include <QMainWindow>
#include <QUndoGroup>

class QToolButton;

namespace hexmuster {
class Editor;
class Battle;
class PlayWorkspace;
class PlayWindow;
class ProblemsDock;

/// The window: its menus, and the life of the document in it.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Null while the welcome page shows.
    Document *document() const { return mDocument.get(); }
    /// These ask first if there are unsaved changes, and leave the open scenario alone if they fail.
    void openFile(const QString &path);
    void openSample(const QString &name);
    /// Asks about each piece of work that a crash left unsaved. Returns whether one is now open.
    bool offerRecovery();

protected:
    void closeEvent(QCloseEvent *event) override;
    void changeEvent(QEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    void buildFileMenu();
    void addOutputCommands(QMenu *menu);
    void buildEditMenu();
    void buildViewMenu();
    void buildHelpMenu();
    QAction *addCommand(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                        const std::function<void()> &run, bool needsDocument = false);

    /// `origin` has the stamp of the document's file and, if it was recovered, the id of its copy.
    void setDocument(std::unique_ptr<Document> document, const Recovery &origin = {});
    void showWelcomePage();
    void showEditor();
    void showState();
    void showProblems();

    /// With no game, it follows the open scenario, or else what it followed last.
    void showPlayWindow(const Game *game);
    void searchRules();

    void newScenario();
    void chooseFile();
    /// It goes on in the open scenario's window if it was fought on that map, and otherwise brings its own
    /// scenario.
    bool openBattleFile(const QString &path, Recovery origin);
    void openTurnFile(const QString &path);
    /// It opens the battle's scenario, unless that is open. Null if the user keeps the one that is.
    PlayWorkspace *showPlayFor(const Battle &battle, const QString &name);
    bool save();
    bool saveAs();
    bool saveTo(const QString &path);
    /// Whether the document may go: it is saved, or the user gives up the changes.
    bool mayClose();
    bool mayCloseScenario();
    void finishTyping();
    void announceChangeOnDisk();
    void announceMissingFile();
    void reloadFromDisk();
    /// Lists how the open scenario differs from that file or, with `isNewer`, the file from it.
    void compareWith(const QString &path, bool isNewer = false);

    std::unique_ptr<Document> mDocument;
    std::unique_ptr<DiskWatch> mDisk;
    std::unique_ptr<Autosave> mAutosave;
    std::unique_ptr<PlayWindow> mPlayWindow;
    QUndoGroup mHistories;
    Editor *mEditor = nullptr;
    ProblemsDock *mProblems = nullptr;
    QToolButton *mProblemCount;
    QMenu *mViewMenu = nullptr;
    QList<QAction *> mDocumentActions;
};
} // namespace hexmuster

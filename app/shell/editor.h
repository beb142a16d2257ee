#pragma once
#include "widgets/workspace.h"

#include <QAction>

class QStackedWidget;

namespace hexmuster {
class Banner;
class BattleSession;
class PlayWorkspace;

/// The side bar and the workspaces of one document. A workspace is built when it is first shown.
class Editor : public QWidget {
    Q_OBJECT
public:
    explicit Editor(Document &document);

    /// One for each workspace, which shows it.
    QList<QAction *> workspaceActions() const;
    Workspace *showWorkspace(const QString &id);
    /// Above every workspace.
    Banner &banner() const { return *mBanner; }
    /// Null until it is first shown.
    PlayWorkspace *play() const;
    /// While a battle is shown, Undo and Save are its own.
    BattleSession *shownBattle() const;

signals:
    void historyChanged();
    void turnFileChosen(const QString &path);

private:
    struct Page {
        QString id;
        std::function<Workspace *()> build;
        QAction *action = nullptr;
        Workspace *workspace = nullptr;
    };

    /// `Parts` are other workspaces that it shows inside itself.
    template <class Kind, class... Parts>
    void addPage(const QString &id, const QString &title);
    QWidget *buildSideBar();
    void reveal(const Place &place);
    void offerToTurnSides();

    Document &mDocument;
    Banner *mBanner;
    QStackedWidget *mStack;
    QList<Page> mPages;
    QList<Side> mSides; ///< As they were before the last edit,
    QString mVariant;   ///< and in which variant.
};
} // namespace hexmuster

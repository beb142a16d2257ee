#include "file/scenariofile.h"
#include "play/playworkspace.h"
#include "print/printworkspace.h"
#include "problems/problemsdock.h"
#include "sheet/merging.h"
#include "shell/editor.h"
#include "shell/mainwindow.h"
#include "shell/manual.h"
#include "shell/recentfiles.h"
#include "version.h"
#include "widgets/controls.h"
#include "widgets/exporting.h"
#include "widgets/theme.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QSettings>

namespace hexmuster {
QAction *MainWindow::addCommand(QMenu *menu, const QString &text, const QKeySequence &shortcut,
                                const std::function<void()> &run, bool needsDocument)
{
    QAction *action = makeAction(this, text, {}, shortcut, run);
    menu->addAction(action);
    if (needsDocument)
        mDocumentActions.append(action);
    return action;
}

void MainWindow::addOutputCommands(QMenu *menu)
{
    const auto printShop = [this] { return static_cast<PrintWorkspace *>(mEditor->showWorkspace("print")); };
    addCommand(
        menu, Tr::tr("Pr&int…"), QKeySequence::Print, [=] { printShop()->print(); }, true);
    QMenu *exports = menu->addMenu(Tr::tr("&Export"));
    mDocumentActions.append(exports->menuAction());
    for (const bool isOnPaper : {true, false}) {
        exports->addSeparator();
        for (const Export &kind : allExports()) {
            if (kind.command.isEmpty() || bool(kind.layOut) != isOnPaper)
                continue;
            const auto run = [=, this, &kind] {
                finishTyping();
                if (isOnPaper) {
                    printShop()->choose(kind);
                    printShop()->exportSheets();
                } else if (const auto exported = exportFromWindow(this, mDocument->board(), mDocument->name(),
                                                                  kind, ExportSettings::of(mDocument->board()))) {
                    emit mDocument->statusMessage(newsOf(*exported));
                    if (!exported->warnings.isEmpty())
                        showWarnings(mEditor->banner(), exported->warnings);
                }
            };
            addCommand(exports, kind.command, kind.keys, run, true);
        }
    }
}

void MainWindow::buildFileMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(menu, Tr::tr("&New…"), QKeySequence::New, [this] { newScenario(); });
    addCommand(menu, Tr::tr("&Open…"), QKeySequence::Open, [this] { chooseFile(); });
    QMenu *recent = menu->addMenu(Tr::tr("Open &Recent"));
    connect(menu, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString &path : recentFiles())
            recent->addAction(plainCaption(QDir::toNativeSeparators(path)), this,
                              [this, path] { openFile(path); });
        recent->setEnabled(!recent->isEmpty());
    });
    QMenu *samples = menu->addMenu(Tr::tr("Open Sam&ple"));
    // Reading the titles would slow every start.
    connect(
        samples, &QMenu::aboutToShow, this,
        [this, samples] {
            for (const QString &name : sampleNames())
                samples->addAction(sampleTitle(name), this, [this, name] { openSample(name); });
        },
        Qt::SingleShotConnection);
    menu->addSeparator();
    addCommand(
        menu, Tr::tr("&Save"), QKeySequence::Save,
        [this] { mEditor->shownBattle() ? mEditor->play()->save() : save(); }, true);
    addCommand(
        menu, Tr::tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S,
        [this] { mEditor->shownBattle() ? mEditor->play()->save(true) : saveAs(); }, true);
    addCommand(
        menu, Tr::tr("Compare &With…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O,
        [this] { compareWith(askToOpen(this, Tr::tr("Compare With an Older Version"), scenarioFilter())); }, true);
    addCommand(
        menu, Tr::tr("&Import a Workbook…"), Qt::ALT | Qt::SHIFT | Qt::Key_B,
        [this] { importWorkbook(*mDocument, mEditor->banner()); }, true);
    menu->addSeparator();

    addOutputCommands(menu);
    menu->addSeparator();
    addCommand(
        menu, Tr::tr("&Close"), Qt::CTRL | Qt::Key_W,
        [this] {
            if (mayClose())
                setDocument({});
        },
        true);
    addCommand(menu, Tr::tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); });
}

void MainWindow::buildEditMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Edit"));
    QAction *undo = mHistories.createUndoAction(this, Tr::tr("&Undo"));
    QAction *redo = mHistories.createRedoAction(this, Tr::tr("&Redo"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    menu->addActions({undo, redo});
}

void MainWindow::buildViewMenu()
{
    mViewMenu = menuBar()->addMenu(Tr::tr("&View"));
    mViewMenu->addSeparator();
    addCommand(
        mViewMenu, Tr::tr("&Problems"), Qt::Key_F8,
        [this] {
            mProblems->setVisible(!mProblems->hasFocus());
            mProblems->setFocus();
        },
        true);
    addCommand(mViewMenu, Tr::tr("&Search the Rules"), Qt::CTRL | Qt::Key_K, [this] { searchRules(); });
    addCommand(mViewMenu, Tr::tr("Play &Window"), Qt::CTRL | Qt::SHIFT | Qt::Key_K,
               [this] { showPlayWindow(nullptr); });
    QMenu *themes = mViewMenu->addMenu(Tr::tr("&Theme"));
    auto *group = new QActionGroup(this);
    for (const auto &[theme, text] : {std::pair(Theme::System, Tr::tr("&System")),
                                      {Theme::Light, Tr::tr("&Light")},
                                      {Theme::Dark, Tr::tr("&Dark")}}) {
        QAction *action = group->addAction(addCommand(themes, text, {}, [chosen = theme] {
            saveTheme(chosen);
            applyTheme(chosen);
        }));
        action->setCheckable(true);
        action->setChecked(theme == savedTheme());
    }

    QMenu *tongues = mViewMenu->addMenu(Tr::tr("&Language"));
    auto *choice = new QActionGroup(this);
    for (const auto &[code, name] : {std::pair<QString, QString>({}, Tr::tr("&System")),
                                     {"en", "English"},
                                     {"de", "Deutsch"},
                                     {"fr", "Français"}}) {
        QAction *action = choice->addAction(addCommand(tongues, name, {}, [this, chosen = code] {
            QSettings().setValue("language", chosen);
            QMessageBox::information(
                this, Tr::tr("Language"),
                Tr::tr(
                    "The language changes when Hexmuster next starts. German and French are model-translated."));
        }));
        action->setCheckable(true);
        action->setChecked(code == QSettings().value("language").toString());
    }
}

void MainWindow::buildHelpMenu()
{
    QMenu *menu = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, Tr::tr("&Manual"), Qt::Key_F1, [this] { showManual(this); });
    addCommand(menu, Tr::tr("&About Hexmuster"), {}, [this] {
        QMessageBox::about(this, Tr::tr("About Hexmuster"),
                           fill(Tr::tr("Hexmuster %1\n\nA scenario editor and rules reference for hex-and-counter "
                                       "wargames, under the MIT licence. "
                                       "It is unofficial, and the games belong to their publishers.\n\nThe Roboto "
                                       "fonts are by Google, under the Apache License 2.0."),
                                HEXMUSTER_VERSION));
    });
}
} // namespace hexmuster

#include "commands/variantedits.h"
#include "games/games.h"
#include "support/battles.h"
#include "user.h"
#include "widgets/systemkeys.h"
#include "widgets/workspace.h"

#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QShortcut>
#include <QTabBar>
#include <QToolButton>

namespace hexmuster::test {

/// A key that two live things share does nothing at all.
class TestKeys : public QObject {
    Q_OBJECT

    struct Binding {
        QKeySequence key;
        QString name;
        const QObject *source = nullptr;
        const QWidget *owner = nullptr;
        Qt::ShortcutContext context = Qt::WindowShortcut;

        bool holdsIn(const QWidget *focus) const
        {
            return context == Qt::WidgetShortcut               ? focus == owner
                   : context == Qt::WidgetWithChildrenShortcut ? focus == owner || owner->isAncestorOf(focus)
                                                               : focus->window() == owner->window();
        }
    };

    static bool isLive(const QWidget *widget) { return widget->isVisible() && widget->isEnabled(); }

    /// The widgets through which its keys work. A menu passes them on to whatever has the menu.
    static QList<const QWidget *> ownersOf(const QAction *action)
    {
        QList<const QWidget *> owners;
        for (const QObject *object : action->associatedObjects()) {
            if (const auto *menu = qobject_cast<const QMenu *>(object))
                owners += ownersOf(menu->menuAction());
            else if (const auto *widget = qobject_cast<const QWidget *>(object); widget && isLive(widget))
                owners.append(widget);
        }
        return owners;
    }

    static QList<Binding> bindingsOf(const QWidget *widget)
    {
        QList<Binding> bindings;
        const auto addMnemonic = [&](const QString &text) {
            bindings.append({QKeySequence::mnemonic(text), text, nullptr, widget});
        };
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            bindings.append({button->shortcut(), button->text(), widget, widget});
        if (const auto *label = qobject_cast<const QLabel *>(widget); label && label->buddy())
            addMnemonic(label->text());
        if (const auto *tabs = qobject_cast<const QTabBar *>(widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab)
                addMnemonic(tabs->tabText(tab));
        }
        for (const QAction *menu : qobject_cast<const QMenuBar *>(widget) ? widget->actions() : QList<QAction *>())
            addMnemonic(menu->text());
        for (const QShortcut *shortcut : widget->findChildren<QShortcut *>(Qt::FindDirectChildrenOnly)) {
            if (shortcut->isEnabled())
                bindings.append({shortcut->key(), "a shortcut of " + widget->accessibleName(), shortcut, widget,
                                 shortcut->context()});
        }
        return bindings;
    }

    static QMultiMap<QKeySequence, Binding> liveBindings(const QWidget &window)
    {
        QList<Binding> bindings;
        QSet<const QAction *> actions;
        const QList<const QWidget *> widgets = window.findChildren<const QWidget *>() << &window;
        for (const QWidget *widget : widgets) {
            for (const QAction *action : widget->actions())
                actions.insert(action);
            if (isLive(widget))
                bindings += bindingsOf(widget);
        }
        for (const QAction *action : std::as_const(actions)) {
            for (const QKeySequence &key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>()) {
                for (const QWidget *owner : ownersOf(action))
                    bindings.append({key, action->text(), action, owner, action->shortcutContext()});
            }
        }
        QMultiMap<QKeySequence, Binding> byKey;
        for (const Binding &binding : std::as_const(bindings)) {
            if (!binding.key.isEmpty())
                byKey.insert(binding.key, binding);
        }
        return byKey;
    }

    void check(const QWidget &window)
    {
        QCoreApplication::processEvents();
        const QMultiMap<QKeySequence, Binding> bindings = liveBindings(window);
        QList<const QWidget *> foci = window.findChildren<const QWidget *>();
        foci.removeIf(
            [](const QWidget *widget) { return !isLive(widget) || widget->focusPolicy() == Qt::NoFocus; });
        for (auto one = bindings.begin(); one != bindings.end(); ++one) {
            mSeen.insert(one.key().toString());
            // That is AltGr on Windows, which types letters.
            if (one.key()[0].keyboardModifiers().testFlags(Qt::ControlModifier | Qt::AltModifier))
                mFaults.insert(one.key().toString() + ": " + one->name);
            for (auto other = std::next(one); other != bindings.end() && other.key() == one.key(); ++other) {
                const auto hasBoth = [&](const QWidget *focus) {
                    return one->holdsIn(focus) && other->holdsIn(focus);
                };
                if ((!one->source || one->source != other->source) && std::ranges::any_of(foci, hasBoth))
                    mFaults.insert(fill("%1: %2 and %3", one.key().toString(), one->name, other->name));
            }
        }
    }

    /// On each of its tabs, and with each of its tools and panels.
    void checkEveryPage(User &user)
    {
        QWidget &window = user.window();
        check(window);
        for (QTabBar *tabs : window.findChildren<QTabBar *>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                tabs->setCurrentIndex(tab);
                check(window);
            }
        }
        QList<QPointer<QToolButton>> tools;
        for (QToolButton *button : user.find<Workspace>()->findChildren<QToolButton *>())
            tools.append(button);
        for (QToolButton *tool : std::as_const(tools)) {
            if (tool && isLive(tool) && tool->isCheckable() && !tool->isChecked() && !tool->menu()) {
                tool->click();
                check(window);
            }
        }
    }

    QSet<QString> mSeen;
    QSet<QString> mFaults;

private slots:
    void avoidThoseThatAMacKeeps_data()
    {
        QTest::addColumn<QString>("mac");
        QTest::newRow("Ctrl+H") << "Ctrl+Alt+F";
        QTest::newRow("Alt+3") << "Meta+3";
        QTest::newRow("Alt+Shift+S") << "Meta+Shift+S";
        QTest::newRow("Alt+Down") << "Alt+Down";
        QTest::newRow("Ctrl+3") << "Ctrl+3";
        QTest::newRow("H") << "H";
    }

    void avoidThoseThatAMacKeeps()
    {
        QFETCH(QString, mac);
        QCOMPARE(onAMac(QKeySequence(QTest::currentDataTag())), QKeySequence(mac));
    }

    void areBoundOnce_data()
    {
        QTest::addColumn<QString>("game");
        for (const Game *game : allGames())
            QTest::newRow(qPrintable(game->id())) << game->id();
    }

    void areBoundOnce()
    {
        QFETCH(QString, game);
        mFaults.clear();
        Board board = generatedScenario(game, 1);
        board.apply(*addVariant(board, "Other"));
        User user(board);
        const auto checkEveryWorkspace = [&] {
            for (const QString workspace :
                 {"Scenario", "Forces", "Map", "Counters", "Tables", "Rules", "Print", "Play"}) {
                user.click(workspace);
                checkEveryPage(user);
            }
        };
        checkEveryWorkspace();

        // Now with a battle, a variant, a selection, a problem and something to undo.
        user.startBattle();
        user.document().showVariant("Other");
        const Unit unit = user.board().scenario().units.last();
        user.document().apply(
            "Edit", importCsv(user.board(), "units", "id,type\n" + unit.id + ",unknown", ImportMode::Merge)->edit);
        user.document().select({unit.rowId});
        QTRY_VERIFY_WITH_TIMEOUT((check(user.window()), mSeen.contains("Alt+Shift+Y")), 60'000);
        checkEveryWorkspace();

        QVERIFY(mSeen.contains("Alt+Shift+E") && mSeen.contains("Ctrl+Shift+B"));
        QVERIFY2(mFaults.isEmpty(), qPrintable(mFaults.values().join('\n')));
    }
};

HEXMUSTER_TEST(TestKeys)
} // namespace hexmuster::test

#include "tst_keys.moc"

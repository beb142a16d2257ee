#pragma once
#include "base/result.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>

#include <functional>

class QAbstractButton;
class QPushButton;
class QToolBar;

// Small makers, so that every control gets its name, its tip and its keyboard route in the same way.
namespace hexmuster {
/// The shortcut works while the focus is inside `owner`, and is named in the tip.
QAction *makeAction(QWidget *owner, const QString &text, const QString &iconName, const QKeySequence &shortcut,
                    const std::function<void()> &run);
/// Clicks the button while it shows. Unlike a button's own shortcut, it does not wait for an animation.
void addKey(QAbstractButton *button, const QKeySequence &key);
QToolBar *makeToolBar(Qt::ToolButtonStyle style = Qt::ToolButtonTextBesideIcon);
/// Adds a button that Tab can reach.
void addButton(QToolBar *bar, QAction *action, std::optional<Qt::ToolButtonStyle> style = {});
/// Adds a button that drops a menu or another popup. Its key works while the focus is in the popup's parent.
void addPopup(QToolBar *bar, const QString &text, const QString &iconName, const QKeySequence &shortcut,
              QWidget *popup);
void addStretch(QToolBar *bar);

/// These never read their text as HTML, so they are safe for users' text.
QLabel *plainLabel(const QString &text = {});
QLabel *headingLabel(const QString &text = {}, double scale = 1.15);
QLabel *hintLabel(const QString &text = {});
QString plainTip(const QString &text);
/// For a menu or button, where & marks a key.
QString plainCaption(QString text);

template <class Widget>
Widget *named(Widget *widget, const QString &name)
{
    widget->setAccessibleName(name);
    if (widget->toolTip().isEmpty())
        widget->setToolTip(plainTip(name));
    return widget;
}

QPushButton *makeButton(const QString &text, const QString &iconName, const QString &tip);

/// A layout without margins or spacing.
template <class Layout>
Layout *tight(Layout *layout)
{
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

/// A panel that scrolls up and down when the window is too low for it.
QWidget *scrolling(QWidget *content);

void showError(QWidget *parent, const QString &heading, const Error &error);
/// Asks before something that loses data. `action` is the text of the button that goes ahead.
bool confirm(QWidget *parent, const QString &question, const QString &action);
/// Asks before unsaved work is closed. False if the user cancels, or if `save` fails.
bool saveOrDiscard(QWidget *parent, const QString &title, const QString &question,
                   const std::function<bool()> &save);

/// Returns which of the answers was given, or -1 for Cancel, which is also the default.
int askWhich(QWidget *parent, const QString &title, const QString &question, const QStringList &answers);

enum class Clash { SaveElsewhere, Overwrite, Cancel };
/// Before a save over a file that another program has changed.
Clash askAboutClash(QWidget *parent, const QString &name);

/// File dialogs that start in the folder last used. They return an empty path when cancelled.
QString askToOpen(QWidget *parent, const QString &title, const QString &filter);
QStringList askToOpenSeveral(QWidget *parent, const QString &title, const QString &filter);
QString scenarioFilter();
/// Each filter ends in one pattern, such as "(*.pdf)", whose suffix is added to a name that has none.
QString askToSave(QWidget *parent, const QString &title, const QString &suggestion, const QStringList &filters);
} // namespace hexmuster

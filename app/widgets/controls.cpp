#include "widgets/controls.h"

#include "widgets/systemkeys.h"
#include "widgets/theme.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QShortcut>
#include <QToolBar>
#include <QToolButton>

namespace hexmuster {
namespace {
QDir lastFolder()
{
    return {QSettings().value("lastFolder", QDir::currentPath()).toString()};
}

QString chosenFile(QFileDialog &dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().first();
    QSettings().setValue("lastFolder", QFileInfo(path).absolutePath());
    return path;
}
} // namespace

QAction *makeAction(QWidget *owner, const QString &text, const QString &iconName, const QKeySequence &shortcut,
                    const std::function<void()> &run)
{
    auto *action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, owner);
    action->setShortcut(onThisSystem(shortcut));
    action->setShortcutContext(
        owner->isWindow() && owner->inherits("QMainWindow") ? Qt::WindowShortcut : Qt::WidgetWithChildrenShortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(
            fill("%1 (%2)", action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, run);
    owner->addAction(action);
    return action;
}

QPushButton *makeButton(const QString &text, const QString &iconName, const QString &tip)
{
    auto *button = new QPushButton(icon(iconName), text);
    button->setToolTip(tip);
    return button;
}

void addKey(QAbstractButton *button, const QKeySequence &key)
{
    QObject::connect(new QShortcut(onThisSystem(key), button), &QShortcut::activated, button,
                     &QAbstractButton::click);
}

QToolBar *makeToolBar(Qt::ToolButtonStyle style)
{
    auto *bar = new QToolBar;
    bar->setToolButtonStyle(style);
    bar->setIconSize({20, 20});
    return bar;
}

void addButton(QToolBar *bar, QAction *action, std::optional<Qt::ToolButtonStyle> style)
{
    bar->addAction(action);
    auto *button = qobject_cast<QToolButton *>(bar->widgetForAction(action));
    button->setFocusPolicy(Qt::TabFocus);
    button->setAccessibleName(action->iconText());
    if (action->menu())
        button->setPopupMode(QToolButton::InstantPopup);
    if (style)
        button->setToolButtonStyle(*style);
}

void addPopup(QToolBar *bar, const QString &text, const QString &iconName, const QKeySequence &shortcut,
              QWidget *popup)
{
    QAction *action = makeAction(popup->parentWidget(), text + " ▾", iconName, shortcut, [] {});
    addButton(bar, action, Qt::ToolButtonTextBesideIcon);
    QWidget *button = bar->widgetForAction(action);
    button->setAccessibleName(text);
    QObject::connect(action, &QAction::triggered, popup, [button, popup] {
        const QPoint below = button->mapToGlobal(button->rect().bottomLeft());
        if (auto *menu = qobject_cast<QMenu *>(popup))
            return menu->popup(below);
        popup->adjustSize();
        const QRect window = button->window()->geometry();
        popup->move(qMin(below.x(), window.right() - popup->width()),
                    qMin(below.y(), window.bottom() - popup->height()));
        popup->show();
        popup->nextInFocusChain()->setFocus();
    });
}

void addStretch(QToolBar *bar)
{
    auto *gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
}

QLabel *plainLabel(const QString &text)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel *headingLabel(const QString &text, double scale)
{
    QLabel *label = plainLabel(text);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setBold(true);
    label->setFont(font);
    return label;
}

QLabel *hintLabel(const QString &text)
{
    QLabel *label = plainLabel(text);
    label->setWordWrap(true);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QString plainTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    return fill("<p style='white-space:%1'>%2</p>", text.size() > 70 ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

QString plainCaption(QString text)
{
    return text.replace('&', "&&");
}

QWidget *scrolling(QWidget *content)
{
    auto *area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

void showError(QWidget *parent, const QString &heading, const Error &error)
{
    constexpr int linesShown = 8;
    const QStringList lines = error.message.split('\n');
    QMessageBox box(QMessageBox::Warning, heading, heading + "\n\n" + lines.mid(0, linesShown).join('\n'),
                    QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    if (lines.size() > linesShown)
        box.setDetailedText(error.message);
    box.exec();
}

bool confirm(QWidget *parent, const QString &question, const QString &action)
{
    return askWhich(parent, action, question, {action}) == 0;
}

bool saveOrDiscard(QWidget *parent, const QString &title, const QString &question,
                   const std::function<bool()> &save)
{
    QMessageBox box(QMessageBox::Question, title, question,
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

int askWhich(QWidget *parent, const QString &title, const QString &question, const QStringList &answers)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QList<QAbstractButton *> buttons;
    for (const QString &answer : answers)
        buttons.append(box.addButton(answer, QMessageBox::AcceptRole));
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return int(buttons.indexOf(box.clickedButton()));
}

QString scenarioFilter()
{
    return Tr::tr("Hexmuster scenarios (*.muster)");
}

Clash askAboutClash(QWidget *parent, const QString &name)
{
    const int answer = askWhich(
        parent, Tr::tr("Changed on Disk"),
        fill(Tr::tr("Another program has changed %1 since you opened it. Saving would overwrite those changes."),
             inQuotes(name)),
        {Tr::tr("Save As…"), Tr::tr("Overwrite")});
    return answer < 0 ? Clash::Cancel : Clash(answer);
}

QString askToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder().path(), filter + ";;" + Tr::tr("All files (*)"));
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFile(dialog);
}

QStringList askToOpenSeveral(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, lastFolder().path(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFile(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString askToSave(QWidget *parent, const QString &title, const QString &suggestion, const QStringList &filters)
{
    const auto suffixOf = [](const QString &filter) { return filter.section("*.", -1).chopped(1); };
    QFileDialog dialog(parent, title, lastFolder().filePath(suggestion + '.' + suffixOf(filters.first())),
                       filters.join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffixOf(filters.first()));
    QObject::connect(&dialog, &QFileDialog::filterSelected,
                     [&](const QString &filter) { dialog.setDefaultSuffix(suffixOf(filter)); });
    return chosenFile(dialog);
}
} // namespace hexmuster

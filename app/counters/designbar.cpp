#include "counters/designbar.h"

#include "commands/templateedits.h"
#include "counters/stylegallery.h"
#include "counters/symbolgallery.h"
#include "file/templatejson.h"
#include "paint/counters/counterchecks.h"
#include "widgets/controls.h"
#include "widgets/pictures.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QMenu>
#include <QToolBar>

namespace hexmuster {
namespace {
QString templateFilter()
{
    return Tr::tr("Counter templates (*.counter)");
}

void addElement(QWidget *parent, DesignSession &session, ElementKind kind)
{
    if (kind != ElementKind::Image)
        return session.add(kind);
    if (const std::optional<Art> art = askForPicture(parent, Tr::tr("Add Image")))
        session.add(kind, *art);
}

void saveTemplate(QWidget *parent, const DesignSession &session)
{
    const QString path = askToSave(parent, Tr::tr("Save Template"), session.document().name(), {templateFilter()});
    const CounterTemplate &design = *session.counter().design;
    if (const Status saved =
            path.isEmpty()
                ? Status(Done{})
                : saveTemplateFile({{design}, {}, artOf(design, session.board().scenario().counters.art)}, path);
        !saved)
        showError(parent, Tr::tr("The template was not saved."), saved.error());
}

void loadTemplate(QWidget *parent, DesignSession &session)
{
    const QString path = askToOpen(parent, Tr::tr("Load Template"), templateFilter());
    if (path.isEmpty())
        return;
    const Result<CounterSet> loaded = openTemplateFile(path);
    if (!loaded)
        return showError(parent, Tr::tr("The template could not be opened."), loaded.error());
    CounterTemplate design = *session.counter().design;
    design.front = loaded->templates.first().front;
    design.back = loaded->templates.first().back;
    session.store(Tr::tr("Load Template"), design, loaded->art);
}

void listScopes(QComboBox *list, const DesignSession &session)
{
    const Counter counter = session.counter();
    list->clear();
    list->setEnabled(counter.unit);
    if (!counter.unit)
        return list->addItem(fill(Tr::tr("Marker: %1"), counter.design->name));
    const UnitType *type = session.board().rules().type(counter.unit->type);
    for (const auto &[scope, target] : scopesFor(session.board(), *counter.unit)) {
        list->addItem(scope == TemplateScope::Units     ? Tr::tr("All units")
                      : scope == TemplateScope::Leaders ? Tr::tr("All leaders")
                      : scope == TemplateScope::Unit    ? fill(Tr::tr("Only %1"), describe(*counter.unit))
                      : scope == TemplateScope::Type    ? fill(Tr::tr("All %1"), type ? type->name : target)
                      : scope == TemplateScope::Value   ? fill(Tr::tr("Units with %1"), target)
                                                        : fill(Tr::tr("Units of %1"), target));
        if (counter.design->isFor(scope, target))
            list->setCurrentIndex(list->count() - 1);
    }
}

QMenu *addMenu(QToolBar *bar, const QString &title, const QString &iconName)
{
    auto *menu = new QMenu(title, bar);
    menu->setIcon(icon(iconName));
    addButton(bar, menu->menuAction());
    return menu;
}
} // namespace

QToolBar *makeDesignBar(QWidget *owner, DesignSession &session, const QList<FaceEditor *> &editors)
{
    QToolBar *bar = makeToolBar();
    auto *scopes = named(new QComboBox, Tr::tr("The template applies to"));
    scopes->setMinimumContentsLength(16);
    scopes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    bar->addWidget(plainLabel(' ' + Tr::tr("Design for") + ' '));
    bar->addWidget(scopes);
    QObject::connect(scopes, &QComboBox::activated, owner, [&session](int index) {
        const Unit &unit = *session.counter().unit;
        const Scope chosen = scopesFor(session.board(), unit).at(index);
        session.document().apply(Tr::tr("Apply Template"),
                                 moveTemplate(session.board(), unit, chosen.first, chosen.second));
    });
    addButton(bar, makeAction(owner, Tr::tr("Style…"), "brush", Qt::CTRL | Qt::Key_T,
                              [=, &session] { askForStyle(owner, session); }));
    addButton(bar, makeAction(owner, Tr::tr("Symbol…"), "stamp", Qt::CTRL | Qt::Key_B,
                              [=, &session] { askForOwnSymbol(owner, session); }));
    QMenu *file = addMenu(bar, Tr::tr("Template"), "counters");
    file->addAction(makeAction(owner, Tr::tr("Save to File…"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_S,
                               [=, &session] { saveTemplate(owner, session); }));
    file->addAction(makeAction(owner, Tr::tr("Load from File…"), {}, Qt::ALT | Qt::SHIFT | Qt::Key_O,
                               [=, &session] { loadTemplate(owner, session); }));
    file->addAction(makeAction(owner, Tr::tr("Reset"), {}, {}, [&session] {
        session.document().apply(Tr::tr("Reset Template"),
                                 dropTemplate(session.board(), *session.counter().design));
    }));
    bar->addSeparator();

    QMenu *add = addMenu(bar, Tr::tr("Add"), "add");
    for (int kind = 0; kind < namesOf<ElementKind>().size(); ++kind)
        add->addAction(makeAction(owner, elementTitle({ElementKind(kind)}), {},
                                  Qt::ALT | Qt::Key(Qt::Key_1 + kind),
                                  [=, &session] { addElement(owner, session, ElementKind(kind)); }));
    QList<QAction *> needElements{
        makeAction(owner, Tr::tr("Duplicate"), "duplicate", Qt::CTRL | Qt::Key_D,
                   [&session] { session.duplicate(); }),
        makeAction(owner, Tr::tr("Delete"), "delete", QKeySequence::Delete, [&session] { session.remove(); }),
        makeAction(owner, Tr::tr("Raise"), "up", Qt::CTRL | Qt::Key_Up, [&session] { session.restack(1); }),
        makeAction(owner, Tr::tr("Lower"), "down", Qt::CTRL | Qt::Key_Down, [&session] { session.restack(-1); })};
    for (QAction *action : std::as_const(needElements))
        addButton(bar, action);
    QMenu *align = addMenu(bar, Tr::tr("Align"), "flip");
    needElements.append(align->menuAction());
    for (int anchor = 0; const QString &text : {Tr::tr("Left"), Tr::tr("Centre"), Tr::tr("Right"), Tr::tr("Top"),
                                                Tr::tr("Middle"), Tr::tr("Bottom")}) {
        align->addAction(makeAction(owner, text, {}, Qt::SHIFT | Qt::Key(Qt::Key_F1 + anchor), [anchor, &session] {
            session.changeFace(Tr::tr("Align"), [&](QList<Element> &all) {
                alignElements(all, session.chosen(), Anchor(anchor),
                              safeZone(session.board().scenario().print.counterSize));
            });
        }));
        ++anchor;
    }
    QAction *snap = makeAction(owner, Tr::tr("Snap"), "fit", Qt::CTRL | Qt::Key_G, [editors] {
        for (FaceEditor *editor : editors)
            editor->snaps = !editor->snaps;
    });
    snap->setCheckable(true);
    snap->setChecked(true);
    addButton(bar, snap);

    const auto refresh = [=, &session] {
        listScopes(scopes, session);
        for (QAction *action : needElements)
            action->setEnabled(!session.chosen().isEmpty());
    };
    QObject::connect(&session, &DesignSession::changed, bar, refresh);
    refresh();
    return bar;
}
} // namespace hexmuster

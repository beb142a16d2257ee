#include "map/unitactions.h"

#include "commands/deployment.h"
#include "commands/unitedits.h"
#include "file/scenariofile.h"
#include "games/games.h"
#include "map/mapview.h"
#include "map/unitpreview.h"
#include "query/tablerows.h"
#include "table/csv.h"
#include "widgets/backsdialog.h"
#include "widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace hexmuster {
namespace {
constexpr QLatin1String unitsMimeType("application/x-hexmuster-units");

/// Carries the actions out. It is copied into each of them.
struct UnitCommands {
    Document &document;
    MapView &view;

    const Board &board() const { return document.board(); }

    bool submit(const QString &description, const Result<Edit> &edit) const
    {
        return view.submit(Layer::Units, description, edit);
    }

    void change(const QString &description, const std::function<void(Unit &)> &alter) const
    {
        submit(description, changeUnits(board(), document.selection(), alter));
    }

    void put(const QString &description, const Result<QList<Unit>> &units) const
    {
        const QList<Unit> numbered = units ? withRowIds(board(), *units) : QList<Unit>();
        if (submit(description, units ? putUnits(board(), numbered) : units.error()))
            document.select(keysOf(numbered));
    }

    void nudge(int key) const
    {
        const Units units = document.selectedUnits();
        const auto leading = std::ranges::find_if(units, [](const Unit *unit) { return unit->hex.has_value(); });
        if (leading == units.end())
            return;
        const Hex from = *(*leading)->hex;
        const Hex to = *stepByKey(board().map().grid, from, key);
        if (!board().map().size().contains(to) && board().map().size().contains(from))
            return;
        change(Tr::tr("Move"), [&](Unit &unit) {
            if (unit.hex)
                unit.hex = carried(board().map().grid, *unit.hex, from, to);
        });
        view.showHex(to);
    }

    void copy() const
    {
        Board part = excerpt(board(), document.selectedUnits());
        auto *data = new QMimeData;
        data->setData(unitsMimeType, toBytes(part));
        data->setText(toCsv(tableRows(part, unitsTableName)->toTable(), board().map().numbering));
        QGuiApplication::clipboard()->setMimeData(data);
    }

    void paste() const
    {
        const QMimeData *data = QGuiApplication::clipboard()->mimeData();
        const Result<Board> part = data && data->hasFormat(unitsMimeType)
                                       ? fromBytes(data->data(unitsMimeType), allGames())
                                       : Error{Tr::tr("There are no units on the clipboard.")};
        const Result<Pasted> pasted = part ? pasteUnits(board(), *part, view.cursorHex()) : part.error();
        if (submit(Tr::tr("Paste"), pasted ? Result<Edit>(pasted->edit) : pasted.error()))
            document.select(pasted->units);
    }

    void selectAll() const { document.select(keysOf(board().scenario().units)); }
    void remove() const { submit(Tr::tr("Delete Units"), removeUnits(board(), document.selection())); }
};
} // namespace

UnitActions::UnitActions(QWidget *owner, Document &document, MapView &view)
{
    const UnitCommands units{document, view};
    QList<QAction *> needingUnits;
    const auto add = [&](const QString &text, const QString &iconName, const QKeySequence &key,
                         const std::function<void()> &run) {
        needingUnits.append(makeAction(owner, text, iconName, key, run));
        all.append(needingUnits.last());
        return all.last();
    };
    const auto separate = [&] {
        all.append(new QAction(owner));
        all.last()->setSeparator(true);
    };
    const auto turn = [=](int steps) {
        units.change(Tr::tr("Turn", "to rotate"), [&](Unit &unit) { turnUnit(units.board(), unit, steps); });
    };
    const auto wheel = [=](int sixths) {
        units.put(Tr::tr("Wheel"), wheeled(units.board(), units.document.selectedUnits(), sixths));
    };
    const auto mirror = [=](Qt::Orientation way) {
        units.put(Tr::tr("Mirror"), mirrored(units.board(), units.document.selectedUnits(), way));
    };
    frequent = {add(Tr::tr("Turn Left"), "turn-left", Qt::Key_Q, [=] { turn(-1); }),
                add(Tr::tr("Turn Right"), "turn-right", Qt::Key_E, [=] { turn(1); }),
                add(Tr::tr("Flip"), "flip", Qt::Key_F,
                    [=] { units.change(Tr::tr("Flip"), [&](Unit &unit) { flipUnit(units.board(), unit); }); })};
    separate();
    add(Tr::tr("Wheel Left"), {}, Qt::SHIFT | Qt::Key_Q, [=] { wheel(-1); });
    add(Tr::tr("Wheel Right"), {}, Qt::SHIFT | Qt::Key_E, [=] { wheel(1); });
    add(Tr::tr("Mirror Left and Right"), {}, Qt::Key_M, [=] { mirror(Qt::Horizontal); });
    add(Tr::tr("Mirror Top and Bottom"), {}, Qt::SHIFT | Qt::Key_M, [=] { mirror(Qt::Vertical); });
    add(Tr::tr("Mirror a Copy for the Other Side"), {}, Qt::CTRL | Qt::Key_M,
        [=] { units.put(Tr::tr("Mirror"), mirroredForOpponent(units.board(), units.document.selectedUnits())); });
    separate();
    add(Tr::tr("Cut"), {}, QKeySequence::Cut, [=] {
        units.copy();
        units.remove();
    });
    add(Tr::tr("Copy"), "duplicate", QKeySequence::Copy, [=] { units.copy(); });
    all.append(makeAction(owner, Tr::tr("Paste"), {}, QKeySequence::Paste, [=] { units.paste(); }));
    all.append(makeAction(owner, Tr::tr("Select All"), {}, QKeySequence::SelectAll, [=] { units.selectAll(); }));
    separate();
    add(Tr::tr("Derive Backs…"), {}, Qt::CTRL | Qt::Key_B,
        [=] { askToDeriveBacks(owner, units.document, units.document.selection()); });
    add(Tr::tr("Back to the Tray"), {}, Qt::Key_Backspace,
        [=] { units.change(Tr::tr("Back to the Tray"), [](Unit &unit) { unit.hex.reset(); }); });
    add(Tr::tr("Delete"), "delete", QKeySequence::Delete, [=] { units.remove(); });
    for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down, Qt::Key_Home, Qt::Key_End,
                              Qt::Key_PageUp, Qt::Key_PageDown})
        needingUnits.append(makeAction(&view, Tr::tr("Move"), {}, Qt::SHIFT | key, [=] { units.nudge(key); }));

    const auto enable = [needingUnits, &document] {
        for (QAction *action : needingUnits)
            action->setEnabled(!document.selection().isEmpty());
    };
    QObject::connect(&document, &Document::selectionChanged, owner, enable);
    enable();
}
} // namespace hexmuster

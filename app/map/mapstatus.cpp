#include "map/mapstatus.h"

#include "map/attackcard.h"
#include "map/mapview.h"
#include "widgets/controls.h"

#include <QLineEdit>
#include <QToolBar>

namespace hexmuster {
MapStatus::MapStatus(Document &document, MapView &view, const AttackCard &card)
    : mDocument(document), mView(view), mCard(card), mText(plainLabel())
{
    mText->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    mText->setIndent(8);
    auto *target = new QLineEdit;
    target->setPlaceholderText(Tr::tr("Go to hex"));
    target->setToolTip(Tr::tr("Go to a hex, a place or a unit (Ctrl+G)"));
    target->setFixedWidth(fontMetrics().averageCharWidth() * 16);
    connect(target, &QLineEdit::returnPressed, this, [this, target] {
        goTo(target->text());
        target->clear();
    });

    QToolBar *bar = makeToolBar();
    bar->setIconSize({16, 16});
    bar->addWidget(named(target, Tr::tr("Go to hex")));
    const auto add = [&](const QString &text, const QString &iconName, const QKeySequence &key,
                         const std::function<void()> &run) {
        QAction *action = makeAction(this, text, iconName, key, run);
        action->setShortcutContext(Qt::WindowShortcut);
        if (!iconName.isEmpty())
            addButton(bar, action);
        return action;
    };
    add(Tr::tr("Go to hex"), {}, Qt::CTRL | Qt::Key_G, [target] { target->setFocus(); });
    add(Tr::tr("Zoom Out"), "zoom-out", Qt::Key_Minus, [this] { mView.zoom(1 / 1.3); });
    add(Tr::tr("Zoom In"), "zoom-in", Qt::Key_Plus, [this] {
        mView.zoom(1.3);
    })->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    add(Tr::tr("Fit"), "fit", Qt::Key_0, [this] { mView.fit(); });

    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(mText, 1);
    layout->addWidget(bar);
    connect(&view, &MapView::pointerMoved, this, &MapStatus::describePointer);
    connect(&document, &Document::changed, this, &MapStatus::describePointer);
}

void MapStatus::describePointer()
{
    const Board &board = mDocument.board();
    if (!mView.pointer() || !board.map().size().contains(mView.pointer()->hex))
        return mText->clear();
    const Hex hex = mView.pointer()->hex;
    const Ground ground = board.map().ground(hex);
    QStringList parts{board.label(hex), readable(ground.terrain)};
    if (ground.elevation != 0)
        parts.append(fill(Tr::tr("Level %1"), ground.elevation));
    parts.append(placeName(board, hex));
    const Unit *selected = mDocument.selection().isEmpty() ? nullptr : board.unit(mDocument.selection().first());
    if (selected && selected->hex && selected->hex != hex)
        parts.append(fill(Tr::tr("Distance %1"), board.map().grid.distance(*selected->hex, hex)));
    QStringList units;
    for (const Unit *unit : board.unitsAt(hex))
        units.append(describe(*unit));
    parts << mCard.refusal() << shortList(units, 4);
    parts.removeAll({});
    mText->setText(parts.join("  ·  "));
}

void MapStatus::goTo(const QString &typed)
{
    const Board &board = mDocument.board();
    std::optional<Hex> hex = board.map().numbering.parse(typed);
    if (hex && !board.map().size().contains(*hex))
        hex.reset();
    for (const auto &[place, ground] : board.map().details().asKeyValueRange()) {
        if (!hex && !typed.trimmed().isEmpty() && folded(ground.label).contains(folded(typed)))
            hex = place;
    }
    for (const Label &label : board.scenario().labels) {
        if (!hex && !typed.trimmed().isEmpty() && folded(label.text).contains(folded(typed)))
            hex = label.hex;
    }
    for (const Unit &unit : board.scenario().units) {
        if (!hex && !typed.trimmed().isEmpty() && (sameName(unit.id, typed) || sameName(unit.name, typed)))
            hex = unit.hex;
    }
    if (!hex)
        return mText->setText(fill(Tr::tr("The map has no hex, place or unit %1."), inQuotes(typed)));
    mView.showHex(*hex);
    mView.setFocus();
}
} // namespace hexmuster

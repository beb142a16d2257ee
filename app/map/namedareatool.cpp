#include "map/namedareatool.h"

#include "base/colors.h"
#include "commands/specialedits.h"
#include "commands/tableedits.h"
#include "map/mapview.h"
#include "map/palette.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QCheckBox>
#include <QPushButton>

namespace hexmuster {
QList<QWidget *> NamedAreaTool::setUp(Palette *palette)
{
    mAreas = palette;
    mErases = named(new QCheckBox(Tr::tr("Take hexes out")), Tr::tr("Take hexes out"));
    QPushButton *add = makeButton(Tr::tr("New Area…"), "add", Tr::tr("Name an area, and then paint it"));
    QPushButton *rename = makeButton(Tr::tr("Rename…"), {}, Tr::tr("The rules that name it follow"));
    connect(add, &QPushButton::clicked, this, [this] { addNew(); });
    connect(rename, &QPushButton::clicked, this, [this] { renameChosen(); });
    connect(palette, &QListWidget::currentRowChanged, &view(), qOverload<>(&QWidget::update));
    follow(Part::SpecialRules | Part::WholeMap | Part::Variants, palette, [=, this] {
        mMarks.clear();
        QList<Palette::Entry> entries;
        for (const Area &area : board().scenario().areas) {
            mMarks.append(markOf(board(), area));
            entries.append({area.name, area.name, swatch(mMarks.last().color)});
        }
        palette->setEntries(entries);
        rename->setEnabled(!entries.isEmpty());
    });
    return {mErases, add, rename};
}

bool NamedAreaTool::addNew()
{
    QString name;
    FormDialog dialog(mAreas, Tr::tr("New Area"), Tr::tr("Add"));
    dialog.form().bindText(Tr::tr("Name"), name);
    const std::optional<Edit> edit = dialog.ask([&] { return addArea(board(), name); });
    if (!edit || !submit(Tr::tr("Add Area"), *edit))
        return false;
    mAreas->choose(board().scenario().areas.last().name);
    mErases->setChecked(false);
    view().setFocus();
    return true;
}

void NamedAreaTool::renameChosen()
{
    const int row = mAreas->currentRow();
    QString name = mAreas->chosen();
    FormDialog dialog(mAreas, Tr::tr("Rename Area"), Tr::tr("Rename"));
    dialog.form().bindText(Tr::tr("Name"), name);
    const std::optional<Edit> edit = dialog.ask([&]() -> Result<Edit> {
        if (const Result<Edit> free = addArea(board(), name); !free && !sameName(name, mAreas->chosen()))
            return free.error();
        return setCell(*tableRows(board(), "areas"), row, 0, name.simplified());
    });
    if (edit && submit(Tr::tr("Rename Area"), *edit))
        mAreas->setCurrentRow(row);
}

QString NamedAreaTool::inkAt(Hex hex) const
{
    for (const Area &area : board().scenario().areas) {
        if (area.hexes.contains(hex))
            return area.name;
    }
    return {};
}

QColor NamedAreaTool::colorOf(const QString &) const
{
    return mErases->isChecked() ? paperWhite : mMarks.value(mAreas->currentRow(), {.color = mapHighlight}).color;
}

/// A stroke with no area yet asks for the name of the first.
void NamedAreaTool::apply(const QSet<Hex> &hexes, const QString &ink)
{
    if (!ink.isEmpty() || addNew())
        submit(Tr::tr("Paint Area"), paintArea(board(), hexes, mAreas->chosen(), mErases->isChecked()));
}

void NamedAreaTool::paint(QPainter &painter)
{
    const int chosen = mAreas->currentRow();
    const QRectF shown = view().visibleArea().adjusted(-1, -1, 1, 1);
    for (const Hex hex : board().scenario().areas.value(chosen).hexes) {
        if (shown.contains(grid().centre(hex)))
            outlineHex(painter, grid(), hex, Qt::transparent, 0, withAlpha(mMarks.value(chosen).color, 50));
    }
    for (const AreaMark &mark : std::as_const(mMarks))
        paintArea(painter, mTypesetter, mark, shown);
    AreaTool::paint(painter);
}
} // namespace hexmuster

#include "map/palette.h"

#include "commands/groundedits.h"
#include "paint/ground/terrainsymbol.h"
#include "paint/map/legend.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"
#include "widgets/sectionlist.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QPushButton>

namespace hexmuster {
namespace {
QPixmap sampleOf(const Board &board, const Terrain &terrain, int side)
{
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintTerrainSample(painter, picture.rect(), board, terrain);
    return picture;
}

LiveForm::Choices symbolChoices(TerrainKind kind)
{
    LiveForm::Choices choices;
    if (kind == TerrainKind::Hex)
        choices.append({{}, Tr::tr("None")});
    for (const QString &name : namesOf<TerrainSymbol>()) {
        const TerrainSymbol symbol = *fromName<TerrainSymbol>(name);
        if (kind == (symbol < TerrainSymbol::Stream ? TerrainKind::Hex
                     : symbol < TerrainSymbol::Road ? TerrainKind::Hexside
                                                    : TerrainKind::Path))
            choices.append({name, readable(name)});
    }
    return choices;
}
} // namespace

Palette::Palette(const QString &name)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    setIconSize({28, 28});
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void Palette::setEntries(const QList<Entry> &entries, int initial)
{
    const std::optional<QString> before = currentItem() ? std::optional(chosen()) : std::nullopt;
    clear();
    for (const Entry &entry : entries) {
        QListWidgetItem *item = addEntry(this, entry.title, entry.id);
        item->setIcon(entry.picture);
        item->setSizeHint({0, 30});
    }
    if (before)
        choose(*before);
    if (!currentItem())
        setCurrentRow(qMin(initial, count() - 1));
}

QString Palette::chosen() const
{
    return entryId(currentItem());
}

void Palette::choose(const QString &id)
{
    selectEntry(this, id);
}

QList<Palette::Entry> terrainEntries(const Board &board, TerrainKind kind)
{
    QList<Palette::Entry> entries;
    for (const Terrain *terrain : board.rules().terrains(kind))
        entries.append({terrain->name, readable(terrain->name), untinted(sampleOf(board, *terrain, 84))});
    return entries;
}

Palette::Entry eraser()
{
    return {{}, Tr::tr("Erase"), icon("delete")};
}

QWidget *newTerrainButton(Document &document, Palette *palette, TerrainKind kind)
{
    auto *button = new QPushButton(icon("add"), Tr::tr("New Terrain…"));
    button->setFlat(true);
    button->setToolTip(Tr::tr("Add a terrain of your own, with its colour and symbol"));
    QObject::connect(button, &QPushButton::clicked, palette, [&document, palette, kind] {
        // The map is the same in every variant, so all of them need its terrains.
        const Board &board = document.base();
        const Terrain *like = board.rules().terrain(palette->chosen(), kind);
        like = like ? like : board.rules().terrains(kind).value(0);
        if (!like)
            return emit document.revealRequested({.cell = CellAddress{"terrain", 0}});
        Terrain made = *like;
        made.name.clear();

        FormDialog dialog(palette, Tr::tr("New Terrain"), Tr::tr("Add"));
        LiveForm &form = dialog.form();
        form.bindText(Tr::tr("Name"), made.name);
        form.addColor(
            Tr::tr("Colour"), [&] { return made.color; }, [&](const QColor &color) { made.color = color; });
        form.bindChoice(Tr::tr("Symbol"), symbolChoices(kind), made.symbol);
        auto *preview = new QLabel;
        preview->setAlignment(Qt::AlignCenter);
        form.addWide(preview);
        form.addWide(hintLabel(
            fill(Tr::tr("It starts with the costs and effects of %1. Change them under Tables, Terrain."),
                 like->name)));
        form.onRefresh([&] {
            Terrain shown = made;
            shown.name = like->name;
            preview->setPixmap(sampleOf(board, shown, 96));
            preview->setVisible(kind == TerrainKind::Hex);
        });
        if (const std::optional<Edit> edit =
                dialog.ask([&] { return addTerrain(board, *like, made.name, made.color, made.symbol); })) {
            document.applyToBase(Tr::tr("Add Terrain"), *edit);
            palette->choose(made.name.simplified());
        }
    });
    return button;
}
} // namespace hexmuster

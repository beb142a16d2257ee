#include "map/mapsettings.h"

#include "base/sizelimits.h"
#include "commands/mapedits.h"
#include "document/document.h"
#include "paint/map/maplook.h"
#include "undo/mapshape.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"
#include "widgets/formdialog.h"
#include "widgets/liveform.h"

namespace hexmuster {
void editMapSettings(QWidget *parent, Document &document)
{
    const Map &map = document.board().map();
    Grid grid = map.grid;
    Numbering numbering = map.numbering;
    std::array<int, 4> growth{};
    PrintSettings print = document.scenario().print;
    QString style = numbering.usesLetters ? "letters" : asText(numbering.digits);
    const auto shape = [&] {
        MapShape chosen{{growth[0], growth[1], growth[2], growth[3]}, grid, numbering};
        chosen.numbering.usesLetters = style == "letters";
        chosen.numbering.digits = style == "letters" ? numbering.digits : style.toInt();
        return chosen;
    };

    FormDialog dialog(parent, Tr::tr("Map Settings"), Tr::tr("Apply"));
    LiveForm &form = dialog.form();
    form.addHeading(Tr::tr("Add hexes at an edge, or take them away with a minus"));
    for (size_t edge = 0;
         const QString &label : {Tr::tr("Left"), Tr::tr("Top"), Tr::tr("Right"), Tr::tr("Bottom")})
        form.bindNumber(label, -limits::mapSide, limits::mapSide, growth.at(edge++));
    form.addHeading(Tr::tr("Grid"));
    form.bindEnum(Tr::tr("Tops"), {Tr::tr("Flat"), Tr::tr("Pointy")}, grid.tops);
    form.bindEnum(Tr::tr("Stagger"),
                  {Tr::tr("Even columns or rows are shifted"), Tr::tr("Odd columns or rows are shifted")},
                  grid.stagger);
    form.addHeading(Tr::tr("Numbering"));
    form.bindChoice(Tr::tr("Style"), {{"2", "0101"}, {"3", "001001"}, {"letters", "A1"}}, style);
    form.bindEnum(Tr::tr("Starts at"),
                  {Tr::tr("Top left"), Tr::tr("Top right"), Tr::tr("Bottom left"), Tr::tr("Bottom right")},
                  numbering.origin);
    form.bindEnum(Tr::tr("Slant"),
                  {Tr::tr("None"), Tr::tr("Along lines that rise to the right"),
                   Tr::tr("Along lines that fall to the right")},
                  numbering.slant);
    form.bindNumber(Tr::tr("First column"), 0, 999, numbering.first.column);
    form.bindNumber(Tr::tr("First row"), 0, 999, numbering.first.row);

    form.addHeading(Tr::tr("Look"));
    form.bindEnum(Tr::tr("Theme"), themeTitles(), print.theme);
    QLabel *summary = hintLabel();
    summary->setMinimumHeight(4 * summary->fontMetrics().lineSpacing());
    form.addWide(summary);
    form.onRefresh([&] {
        Numbering after = shape().numbering;
        const MapSize size{map.size().columns + growth[0] + growth[2], map.size().rows + growth[1] + growth[3]};
        after.fitTo(size, grid);
        const QStringList corners{after.label({1, 1}), after.label({size.columns, 1}), after.label({1, size.rows}),
                                  after.label({size.columns, size.rows})};
        const bool isUnnamed =
            std::ranges::any_of(corners, [](const QString &label) { return label.startsWith('c'); });
        summary->setText(
            fill(Tr::tr(
                     "%1 x %2 hexes, from %3 to %4. Whatever falls off the map is kept, and listed as a problem."),
                 size.columns, size.rows, corners.first(), corners.last()) +
            (isUnnamed ? ' ' + Tr::tr("This numbering cannot name every hex; choose another style.") : QString()));
    });
    QStringList renumbered;
    const std::optional<Edit> edit = dialog.ask([&]() -> Result<Edit> {
        const Result<Reshaped> reshaped = reshapeScenario(document.base(), shape());
        if (!reshaped)
            return reshaped.error();
        renumbered = reshaped->renumbered;
        return print == document.scenario().print ? reshaped->edit
                                                  : reshaped->edit + Edit{setValue(&Scenario::print, print)};
    });
    if (document.applyToBase(Tr::tr("Map Settings"), edit.value_or(Edit())) && !renumbered.isEmpty())
        showDifferences(parent, Tr::tr("Hexes in the Text"),
                        {{Tr::tr("These labels in your text were renumbered with the map"), renumbered}});
}
} // namespace hexmuster

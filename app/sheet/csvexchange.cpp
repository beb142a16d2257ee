#include "sheet/csvexchange.h"

#include "changes/backs.h"
#include "file/exportfile.h"
#include "sheet/importdialog.h"
#include "widgets/backsdialog.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

#include <QDir>

namespace hexmuster {
namespace {
void carryOut(const TableCommands &table, const ImportSource &source, const PlannedImport &planned)
{
    table.document.rememberImport(table.view().schema().name, source);
    if (planned.changes.isEmpty())
        return table.banner.showMessage(Tr::tr("The table already has all that is in this file."), Tone::Good);
    if (!table.document.apply(Tr::tr("Import CSV"), planned.imported.edit))
        return;
    const QStringList warnings = planned.imported.losses + planned.imported.warnings;
    const QStringList news = QStringList{Tr::tr("Imported %n rows.", nullptr, planned.imported.rows)} + warnings;
    table.banner.showMessage(news.join(' ').left(400), warnings.isEmpty() ? Tone::Good : Tone::Warning);
    if (const QList<UnitKey> units = table.view().schema().is(TableTrait::OfCounters)
                                         ? unitsWithoutBacks(table.document.board())
                                         : QList<UnitKey>();
        !units.isEmpty())
        table.banner.offer(Tr::tr("Derive Backs…"), [parent = &table.grid, &document = table.document, units] {
            askToDeriveBacks(parent, document, units);
        });
    table.banner.offer(Tr::tr("Show Changes"), [parent = &table.grid, changes = planned.changes] {
        showDifferences(parent, Tr::tr("Changes"), changes);
    });
}
} // namespace

void importSpreadsheet(const TableCommands &table, QString path)
{
    if (path.isEmpty())
        path = askToOpen(&table.grid, Tr::tr("Import CSV"), Tr::tr("CSV files (*.csv *.tsv *.txt)"));
    if (path.isEmpty())
        return;
    ImportSource source = table.document.lastImport(table.view().schema().name);
    if (source.path != path)
        source = {path, {{}, ImportMode::Merge, {}, true}};
    if (const std::optional<PlannedImport> planned = askToImport(&table.grid, table.view(), source))
        carryOut(table, source, *planned);
}

void reloadSpreadsheet(const TableCommands &table)
{
    const ImportSource source = table.document.lastImport(table.view().schema().name);
    const Result<RawSheet> sheet = openSheet(table.view(), source.path, source.choices);
    const Result<PlannedImport> planned = sheet ? planImport(table.view(), *sheet, source.choices) : sheet.error();
    // Adding the same rows a second time is seldom meant.
    if (!planned || source.choices.mode == ImportMode::Append)
        return importSpreadsheet(table, source.path);
    const QStringList &losses = planned->imported.losses;
    if (losses.isEmpty() ||
        confirm(&table.grid, losses.join('\n') + "\n\n" + Tr::tr("Reload it anyway?"), Tr::tr("Reload")))
        carryOut(table, source, *planned);
}

void exportSpreadsheet(const TableCommands &table)
{
    const QString path =
        askToSave(&table.grid, Tr::tr("Export CSV"), table.document.name() + '-' + table.view().schema().name,
                  {Tr::tr("CSV files (*.csv)")});
    if (path.isEmpty())
        return;
    // Without the byte-order mark, Excel misreads accents.
    const QString text =
        QChar(QChar::ByteOrderMark) + toCsv(table.view().toTable(), table.document.board().map().numbering);
    if (const Status written = writeExport(path, text.toUtf8()))
        emit table.document.statusMessage(fill(Tr::tr("Exported %1"), QDir::toNativeSeparators(path)));
    else
        showError(&table.grid, Tr::tr("Nothing was written."), written.error());
}
} // namespace hexmuster

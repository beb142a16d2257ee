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
void carryOut(const TableCommands &table, const PlannedImport &planned)
{
    Edit edit = planned.changes.isEmpty() ? Edit() : planned.imported.edit;
    if (!table.document.scenario().imports.contains(planned.record))
        edit.append(storeImport(table.document.scenario(), planned.record));
    table.document.imports().allow(planned.record.path);
    const bool isApplied = table.document.apply(Tr::tr("Import"), edit);
    if (planned.changes.isEmpty())
        return table.banner.showMessage(Tr::tr("The table already has all that is in this file."), Tone::Good);
    if (!isApplied)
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
        path = askToOpen(&table.grid, Tr::tr("Import"),
                         Tr::tr("Spreadsheets (*.xlsx *.xlsm *.ods *.csv *.tsv *.txt *.xls)"));
    if (path.isEmpty())
        return;
    path = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    const QString name = table.view().schema().name;
    ImportChoices choices{{}, ImportMode::Merge, {}, true};
    for (const StoredImport &record :
         QList{table.document.imports().inSettings(name)} + table.document.scenario().imports) {
        if (record.table == name && record.path == path)
            choices = record.choices;
    }
    auto &drafts = table.document.imports().drafts;
    choices = drafts.value({name, path}, choices);
    choices.guesses = true;
    const std::optional<PlannedImport> planned = askToImport(&table.grid, table.view(), path, choices);
    if (!planned) {
        drafts.insert({name, path}, choices);
        return;
    }
    drafts.remove({name, path});
    carryOut(table, *planned);
}

void reloadSpreadsheet(const TableCommands &table)
{
    const StoredImport record = table.document.lastImport(table.view().schema().name);
    const Board &board = table.document.board();
    const Result<FileImport> done = importAgain(board, record);
    const Result<PlannedImport> planned = done ? planImport(board, *done) : done.error();
    // Adding the same rows a second time is seldom meant.
    if (!planned || record.choices.mode == ImportMode::Append)
        return importSpreadsheet(table, record.path);
    const QStringList &losses = planned->imported.losses;
    if (losses.isEmpty() ||
        confirm(&table.grid, losses.join('\n') + "\n\n" + Tr::tr("Reload it anyway?"), Tr::tr("Reload")))
        carryOut(table, *planned);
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
    const Status free = checkNotLinked(path, table.document.scenario().imports);
    if (const Status written = free ? writeExport(path, text.toUtf8()) : free)
        emit table.document.statusMessage(fill(Tr::tr("Exported %1"), QDir::toNativeSeparators(path)));
    else
        showError(&table.grid, Tr::tr("Nothing was written."), written.error());
}
} // namespace hexmuster

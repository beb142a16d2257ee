#include "sheet/csvexchange.h"

#include "commands/backs.h"
#include "commands/ruleedits.h"
#include "file/exportfile.h"
#include "sheet/importdialog.h"
#include "sheet/merging.h"
#include "widgets/backsdialog.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

#include <QDir>

namespace hexmuster {
namespace {
void offerBacks(Banner &banner, QWidget &parent, Document &document)
{
    if (const QList<RowId> units = unitsWithoutBacks(document.board()); !units.isEmpty())
        banner.offer(Tr::tr("Derive Backs…"),
                     [&parent, &document, units] { askToDeriveBacks(&parent, document, units); });
}

/// The backs follow from the strengths, so they are offered afterwards.
void offerScale(Banner &banner, QWidget &parent, Document &document, const Preset &scale)
{
    banner.offer(fill(Tr::tr("Use the %1"), scale.name), [&banner, &parent, &document, scale] {
        if (!document.apply(scale.name, applyPreset(document.board(), scale)))
            return;
        banner.showMessage(scale.summary, Tone::Good);
        offerBacks(banner, parent, document);
    });
}

void carryOut(const TableCommands &table, const PlannedImport &planned)
{
    // Even where nothing changes, the ids of the file's rows have been given out.
    Edit edit = editBetween(table.document.scenario(), planned.after.scenario());
    if (!table.document.scenario().imports.contains(planned.record))
        edit.append(storeImport(table.document.scenario(), planned.record));
    table.document.imports().allow(planned.record.path);
    const bool isApplied = table.document.apply(Tr::tr("Import"), edit, Asked::Already);
    if (planned.changes.isEmpty())
        return table.banner.showMessage(Tr::tr("The table already has all that is in this file."), Tone::Good);
    if (!isApplied)
        return;
    const Board &board = table.document.board();
    const bool isOfCounters = table.view().schema().is(TableTrait::OfCounters);
    const bool lacksScale = isOfCounters && lacksScaleForHeadCounts(board);
    QStringList warnings = planned.imported.losses + planned.imported.warnings;
    if (lacksScale)
        warnings.prepend(
            Tr::tr("Men and guns give no strength yet: the unit types do not say how many make a point."));
    const QStringList news = QStringList{Tr::tr("Imported %n rows.", nullptr, planned.imported.rows)} + warnings;
    table.banner.showMessage(news.join(' ').left(400), warnings.isEmpty() ? Tone::Good : Tone::Warning);
    if (const std::optional<Preset> scale = lacksScale ? presetForHeadCounts(board) : std::nullopt)
        offerScale(table.banner, table.grid, table.document, *scale);
    else if (isOfCounters)
        offerBacks(table.banner, table.grid, table.document);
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
    if (const Result<SourceFile> source = readSource(path);
        source && sheetsNamedLikeTables(table.document.board(), *source) > 1) {
        const int answer =
            askWhich(&table.grid, Tr::tr("Import"), Tr::tr("This workbook has sheets for several tables."),
                     {Tr::tr("Import All Sheets"), fill(Tr::tr("Only %1"), table.view().schema().title)});
        if (answer == 0)
            importWorkbook(table.document, table.banner, path);
        if (answer != 1)
            return;
    }
    ImportChoices choices{{}, ImportMode::Merge, {}, true};
    for (const StoredImport &record : table.document.scenario().imports) {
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
    Result<PlannedImport> planned = Error{};
    const Result<Imported> agreed = settleWithUser(&table.grid, [&](const Settlements &settlements) {
        const Result<FileImport> done = importAgain(board, record, settlements);
        planned = done ? planImport(board, *done) : done.error();
        return planned ? Result<Imported>(planned->imported) : planned.error();
    });
    if (agreed)
        carryOut(table, *planned);
    else if (agreed.error().kind != ErrorKind::Cancelled)
        importSpreadsheet(table, record.path);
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

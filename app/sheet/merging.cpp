#include "sheet/merging.h"

#include "document/document.h"
#include "file/scenariofile.h"
#include "sheet/conflictdialog.h"
#include "widgets/banner.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

namespace hexmuster {

Result<Imported> settleWithUser(QWidget *parent, const Merge &merge)
{
    const Error declined{{}, ErrorKind::Cancelled};
    Settlements settlements;
    Result<Imported> done = merge(settlements);
    // How one table is settled may raise a conflict in the next.
    while (done && !done->conflicts.isEmpty()) {
        const std::optional<Settlements> answers = askToSettle(parent, done->conflicts);
        if (!answers)
            return declined;
        settlements.each.insert(answers->each);
        done = merge(settlements);
    }
    if (done && !done->losses.isEmpty() &&
        !confirm(parent, done->losses.join('\n') + "\n\n" + Tr::tr("Import it anyway?"), Tr::tr("Import")))
        return declined;
    return done;
}

QString summaryOf(const QList<Differences> &changes)
{
    constexpr int mostNamed = 3;
    constexpr int longestLine = 90;
    QStringList lines;
    for (const Differences &part : changes) {
        for (const QString &line : part.lines) {
            const QString text = line.size() > longestLine ? line.left(longestLine) + u'…' : line;
            lines.append(&line == &part.lines.first() ? fill("%1 – %2", part.heading, text) : text);
        }
    }
    QString summary = lines.mid(0, mostNamed).join(". ") + '.';
    if (lines.size() > mostNamed)
        summary += ' ' + Tr::tr("There are %n more changes.", nullptr, int(lines.size()) - mostNamed);
    return summary;
}

void importWorkbook(Document &document, Banner &banner, QString path)
{
    QWidget *window = banner.window();
    if (path.isEmpty())
        path = askToOpen(window, Tr::tr("Import a Workbook"), Tr::tr("Workbooks (*.xlsx *.xlsm *.ods)"));
    if (path.isEmpty())
        return;
    const Board before = document.board();
    const Result<SourceFile> source = readSource(path);
    const Result<Imported> done = settleWithUser(window, [&](const Settlements &settlements) -> Result<Imported> {
        Result<WorkbookImport> import =
            source ? importAllSheets(before, *source, {.guesses = true}, settlements) : source.error();
        if (const Status savable = import ? checkSavable(before, import->imported.edit) : import.error(); !savable)
            return savable.error();
        // One that we wrote is not linked, so that the next export may replace it.
        import->imported.edit += storeWorkbook(before.scenario(), *import, import->record.origin.isEmpty());
        import->imported.warnings += import->guesses;
        return import->imported;
    });
    if (!done) {
        if (done.error().kind != ErrorKind::Cancelled)
            showError(window, Tr::tr("Nothing was imported."), done.error());
        return;
    }
    document.imports().allow(source->absolutePath());
    if (!document.apply(Tr::tr("Import"), done->edit, Asked::Already) && !done->edit.isEmpty())
        return;
    QList<Differences> changes = differences(before, document.board());
    if (changes.isEmpty())
        return banner.showMessage(Tr::tr("The workbook has nothing new."), Tone::Good);
    banner.showMessage(fill(Tr::tr("Imported. %1"), summaryOf(changes)),
                       done->warnings.isEmpty() ? Tone::Good : Tone::Warning);
    if (!done->warnings.isEmpty())
        changes.prepend({Tr::tr("Please note"), done->warnings});
    banner.offer(Tr::tr("Show Changes"),
                 [window, changes] { showDifferences(window, Tr::tr("Changes"), changes); });
}

} // namespace hexmuster

#include "sheet/importdialog.h"

#include "file/scenariofile.h"
#include "paint/counters/counterpainter.h"
#include "sheet/importwords.h"
#include "sheet/sheetpreview.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QSplitter>
#include <QTextBrowser>

namespace hexmuster {
namespace {
class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget *parent, TableRows view, QString path, ImportChoices &choices)
        : QDialog(parent), mView(std::move(view)), mPath(std::move(path)), mChoices(choices),
          mMode(named(new QComboBox, Tr::tr("How to import"))), mSheets(named(new QComboBox, Tr::tr("Sheet"))),
          mEncoding(named(new QComboBox, Tr::tr("Encoding"))), mSourceLabel(plainLabel()),
          mKeepSetUp(new QCheckBox(Tr::tr("&Keep the hexes and facings of placed units"))),
          mHeaderRow(named(new QSpinBox, Tr::tr("Header row"))),
          mVisibleRows(new QCheckBox(Tr::tr("Only &visible rows"))), mPreview(new SheetPreview(choices)),
          mWords(new ImportWords(mView, choices)), mOutcome(new QTextBrowser),
          mCounters(named(new QListWidget, Tr::tr("The counters that will result")))
    {
        setWindowTitle(fill(Tr::tr("Import %1 into %2"), QFileInfo(mPath).fileName(), mView.schema().title));
        resize(1180, 700);
        auto *parts = new QSplitter(Qt::Vertical);
        parts->addWidget(mPreview);
        parts->addWidget(buildResults());
        parts->setSizes({330, 260});
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        mImport = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        QPushButton *again = buttons->addButton(Tr::tr("&Read the File Again"), QDialogButtonBox::ResetRole);
        mEmpty = buttons->addButton(Tr::tr("&Leave the Bad Cells Empty"), QDialogButtonBox::ResetRole);
        again->setAutoDefault(false);
        mEmpty->setAutoDefault(false);
        connect(again, &QPushButton::clicked, this, &ImportDialog::read);
        connect(mEmpty, &QPushButton::clicked, mPreview, &SheetPreview::emptyFaults);
        connect(mWords, &ImportWords::choicesChanged, this, &ImportDialog::plan);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(mPreview, &SheetPreview::choicesChanged, this, &ImportDialog::plan);

        auto *layout = new QVBoxLayout(this);
        layout->addLayout(buildOptions());
        layout->addWidget(hintLabel(Tr::tr("Guesses are in italics. Change any that is wrong, and type into a "
                                           "cell to correct it; the file stays as it is.")));
        layout->addWidget(parts, 1);
        layout->addWidget(buttons);
        read();
    }

    /// A mode that was only guessed is guessed anew the next time.
    ~ImportDialog() override { mChoices.mode = mIsModeChosen ? mChoices.mode : ImportMode::Merge; }
    Q_DISABLE_COPY_MOVE(ImportDialog)

    Result<PlannedImport> planned = Error{};

private:
    void accept() override
    {
        const QStringList &losses = planned->imported.losses;
        if (!mView.ruleTable() && !losses.isEmpty() &&
            !confirm(this, losses.join('\n') + "\n\n" + Tr::tr("Import it anyway?"), Tr::tr("Import")))
            return;
        QDialog::accept();
    }

    QWidget *buildResults()
    {
        mOutcome->setAccessibleName(Tr::tr("Outcome"));
        mCounters->setViewMode(QListView::IconMode);
        mCounters->setMovement(QListView::Static);
        mCounters->setResizeMode(QListView::Adjust);
        mCounters->setSelectionMode(QListView::NoSelection);
        mCounters->setIconSize({56, 56});
        mCounters->setGridSize({62, 62});
        auto *results = new QSplitter;
        results->addWidget(mOutcome);
        results->addWidget(scrolling(mWords));
        results->addWidget(mCounters);
        mCounters->setVisible(mView.schema().is(TableTrait::OfCounters));
        results->setSizes({440, 320, 400});
        return results;
    }

    QLayout *buildOptions()
    {
        const QString key =
            mView.schema().columns.value(mView.schema().column(mView.schema().keyColumns.value(0))).title;
        mMode->addItems({Tr::tr("Replace all rows"), fill(Tr::tr("Merge by %1"), key), Tr::tr("Add to the rows")});
        connect(mMode, &QComboBox::activated, this, [this](int index) {
            mChoices.mode = ImportMode(index);
            mIsModeChosen = true;
            plan();
        });
        mKeepSetUp->setToolTip(Tr::tr("Leave units where you put them, whatever hexes the file has"));
        mKeepSetUp->setChecked(mChoices.keepsSetUp);
        connect(mKeepSetUp, &QCheckBox::clicked, this, [this](bool isOn) {
            mChoices.keepsSetUp = isOn;
            plan();
        });
        mEncoding->addItems({"UTF-8", "windows-1252", "UTF-16", "windows-1250", "windows-1251", "windows-1253",
                             "ISO-8859-1", "ISO-8859-15", "macintosh", "Shift_JIS", "GB18030"});
        mEncoding->setCurrentText(mChoices.encoding);
        connect(mEncoding, &QComboBox::textActivated, this, [this](const QString &name) {
            mChoices.encoding = name;
            read();
        });
        connect(mSheets, &QComboBox::activated, this, [this] {
            mChoices.sheet = mSheets->currentData().toString();
            pick();
        });
        mHeaderRow->setRange(0, 999'999);
        mHeaderRow->setSpecialValueText(Tr::tr("Found", "of a header row"));
        mHeaderRow->setValue(mChoices.headerRow);
        connect(mHeaderRow, &QSpinBox::valueChanged, this, [this](int number) {
            mChoices.headerRow = number;
            pick();
        });
        mVisibleRows->setChecked(mChoices.takesOnlyVisibleRows);
        connect(mVisibleRows, &QCheckBox::clicked, this, [this](bool isOn) {
            mChoices.takesOnlyVisibleRows = isOn;
            pick();
        });
        QLabel *headerLabel = plainLabel(Tr::tr("&Header row"));
        headerLabel->setBuddy(mHeaderRow);
        auto *row = new QHBoxLayout;
        row->addWidget(mMode);
        if (mView.schema().is(TableTrait::OneRow))
            mMode->hide();
        row->addWidget(mKeepSetUp);
        row->addStretch();
        row->addWidget(mVisibleRows);
        row->addWidget(headerLabel);
        row->addWidget(mHeaderRow);
        row->addWidget(mSourceLabel);
        row->addWidget(mSheets);
        row->addWidget(mEncoding);
        return row;
    }

    void read()
    {
        mSource = readSource(mPath, mChoices.encoding);
        mSheets->clear();
        for (const Worksheet &sheet : mSource ? mSource->sheets : QList<Worksheet>())
            mSheets->addItem(sheet.isHidden ? fill(Tr::tr("%1 (hidden)"), sheet.name) : sheet.name, sheet.name);
        if (mSource && mSheets->findData(mChoices.sheet) < 0)
            mChoices.sheet.clear();
        mSheets->setVisible(mSheets->count() > 0);
        mVisibleRows->setVisible(mSource && std::ranges::any_of(mSource->sheets, [](const Worksheet &sheet) {
                                     return !sheet.hiddenRows.isEmpty();
                                 }));
        mEncoding->setVisible(mSheets->count() == 0);
        mSourceLabel->setText((mSheets->count() > 0 ? mSheets : mEncoding)->accessibleName());
        pick();
    }

    void pick()
    {
        ImportChoices whole = mChoices;
        whole.mode = mIsModeChosen ? whole.mode : ImportMode::Replace;
        mSheet = mSource ? pickSheet(mView, *mSource, whole) : mSource.error();
        mSheets->setCurrentIndex(mSheets->findData(mSheet ? mSheet->sheetName : mChoices.sheet));
        mPreview->setSheet(mSheet ? *mSheet : RawSheet(), schemaForImport(mView, mChoices.mode),
                           mView.board().rules());
        plan();
    }

    Guesses guess()
    {
        const TableSchema &schema = mView.schema();
        if (!mIsModeChosen)
            mChoices.mode = ImportMode::Replace;
        Guesses guesses = guessChoices(mView, *mSheet, mChoices);
        const auto has = [&](const QString &key) {
            return fieldFor(key, *mSheet, schema, withGuesses(mChoices, guesses)) >= 0;
        };
        // Merged into the old columns, a results table with columns of its own would be neither.
        if (!mIsModeChosen && has(schema.keyColumns.value(0)) && !schema.hasFreeColumns()) {
            mChoices.mode = ImportMode::Merge;
            guesses = guessChoices(mView, *mSheet, mChoices);
        }
        // A list without sides is one army's, and its sheet or file is likely to be named after it.
        const bool needsSide = mChoices.mode != ImportMode::Merge || mView.rowCount() == 0;
        if (schema.is(TableTrait::OfCounters) && needsSide && !has("side") &&
            !mChoices.constants.contains("side")) {
            const QString side = mSheets->count() > 1 ? mSheet->sheetName : QFileInfo(mPath).completeBaseName();
            guesses.constants.insert("side", side);
            guesses.notes.append(fill(Tr::tr("No column tells the side, so all are of %1."), inQuotes(side)));
        }
        return guesses;
    }

    void showCounters()
    {
        constexpr int mostShown = 150;
        mCounters->clear();
        if (!planned || !mView.schema().is(TableTrait::OfCounters))
            return;
        CounterPainter painter(planned->after);
        for (const int place : planned->imported.places.mid(0, mostShown)) {
            const Unit unit = planned->after.scenario().units.value(place);
            const QImage picture = painter.picture(counterFor(planned->after, unit), Face::Front,
                                                   qRound(mCounters->iconSize().width() * devicePixelRatio()));
            auto *item = new QListWidgetItem(untinted(QPixmap::fromImage(picture)), {}, mCounters);
            item->setToolTip(plainTip(describe(unit)));
            item->setData(Qt::AccessibleTextRole, describe(unit));
        }
    }

    void plan()
    {
        const Guesses guesses = mSheet ? guess() : Guesses();
        mMode->setCurrentIndex(int(mChoices.mode));
        mKeepSetUp->setVisible(mChoices.mode != ImportMode::Append && mView.schema().is(TableTrait::HasSetUp) &&
                               mView.rowCount() > 0);

        QList<CellFault> faults;
        const Result<FileImport> done =
            mSheet ? importGuessing(mView, *mSource, *mSheet, mChoices, guesses, &faults) : mSheet.error();
        planned = done ? planImport(mView.board(), *done) : done.error();
        mPreview->follow(guesses, faults);
        mWords->follow(mSheet ? *mSheet : RawSheet(), guesses);
        showCounters();
        mEmpty->setVisible(!faults.isEmpty());
        mImport->setEnabled(bool(planned));
        mImport->setDefault(true);
        QList<Differences> parts =
            planned
                ? planned->changes
                : QList<Differences>{{Tr::tr("Nothing can be imported yet"), planned.error().message.split('\n')}};
        if (!guesses.notes.isEmpty())
            parts.insert(planned ? 0 : parts.size(), {Tr::tr("Guessed"), guesses.notes});
        if (planned && !planned->imported.warnings.isEmpty())
            parts.prepend({Tr::tr("Please note"), planned->imported.warnings});
        if (planned && !planned->imported.losses.isEmpty())
            parts.prepend({Tr::tr("What you would lose"), planned->imported.losses});
        mOutcome->setHtml(differencesHtml(parts, Tr::tr("The table already has all that is in this file.")));
    }

    TableRows mView;
    QString mPath;
    ImportChoices &mChoices;
    bool mIsModeChosen = mChoices.mode != ImportMode::Merge;
    Result<SourceFile> mSource = Error{};
    Result<RawSheet> mSheet = Error{};
    QComboBox *mMode;
    QComboBox *mSheets;
    QComboBox *mEncoding;
    QLabel *mSourceLabel;
    QCheckBox *mKeepSetUp;
    QSpinBox *mHeaderRow;
    QCheckBox *mVisibleRows;
    SheetPreview *mPreview;
    ImportWords *mWords;
    QTextBrowser *mOutcome;
    QListWidget *mCounters;
    QPushButton *mImport = nullptr;
    QPushButton *mEmpty = nullptr;
};
} // namespace

Result<PlannedImport> planImport(const Board &board, const FileImport &import)
{
    if (const Status savable = checkSavable(board, import.imported.edit); !savable)
        return savable.error();
    Board after = board;
    after.apply(import.imported.edit);
    return PlannedImport{import, after, differences(board, after)};
}

std::optional<PlannedImport> askToImport(QWidget *parent, const TableRows &view, const QString &path,
                                         ImportChoices &choices)
{
    ImportDialog dialog(parent, view, path, choices);
    return dialog.exec() == QDialog::Accepted ? std::optional(*dialog.planned) : std::nullopt;
}
} // namespace hexmuster

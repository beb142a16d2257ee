#include "sheet/importdialog.h"

#include "file/scenariofile.h"
#include "sheet/sheetpreview.h"
#include "widgets/controls.h"
#include "widgets/differencesview.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QTextBrowser>

namespace hexmuster {
namespace {
class ImportDialog : public QDialog {
public:
    ImportDialog(QWidget *parent, TableRows view, ImportSource &source)
        : QDialog(parent), mView(std::move(view)), mSource(source),
          mMode(named(new QComboBox, Tr::tr("How to import"))),
          mKeepSetUp(new QCheckBox(Tr::tr("&Keep the hexes and facings of placed units"))),
          mPreview(new SheetPreview(source.choices)), mOutcome(new QTextBrowser)
    {
        setWindowTitle(fill(Tr::tr("Import %1 into %2"), QFileInfo(source.path).fileName(), mView.schema().title));
        resize(1040, 620);
        mOutcome->setAccessibleName(Tr::tr("Outcome"));
        auto *parts = new QSplitter(Qt::Vertical);
        parts->addWidget(mPreview);
        parts->addWidget(mOutcome);
        parts->setSizes({320, 200});
        auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        mImport = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
        buttons->button(QDialogButtonBox::Cancel)->setAutoDefault(false);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(mPreview, &SheetPreview::choicesChanged, this, &ImportDialog::plan);

        auto *layout = new QVBoxLayout(this);
        layout->addLayout(buildOptions());
        layout->addWidget(hintLabel(Tr::tr("Match the columns that were not recognised, untick subtotals, and "
                                           "fill down columns of merged cells.")));
        layout->addWidget(parts, 1);
        layout->addWidget(buttons);
        read();
    }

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
    QLayout *buildOptions()
    {
        ImportChoices &choices = mSource.choices;
        const QString key =
            mView.schema().columns.value(mView.schema().column(mView.schema().keyColumns.value(0))).title;
        mMode->addItems({Tr::tr("Replace all rows"), fill(Tr::tr("Merge by %1"), key), Tr::tr("Add to the rows")});
        connect(mMode, &QComboBox::activated, this, [this](int index) {
            mSource.choices.mode = ImportMode(index);
            mIsModeChosen = true;
            plan();
        });
        mKeepSetUp->setToolTip(Tr::tr("Leave units where you put them, whatever hexes the file has"));
        mKeepSetUp->setChecked(choices.keepsSetUp);
        connect(mKeepSetUp, &QCheckBox::clicked, this, [this](bool isOn) {
            mSource.choices.keepsSetUp = isOn;
            plan();
        });
        auto *encoding = named(new QComboBox, Tr::tr("Encoding"));
        encoding->addItems({"UTF-8", "windows-1252", "UTF-16", "windows-1250", "windows-1251", "windows-1253",
                            "ISO-8859-1", "ISO-8859-15", "macintosh", "Shift_JIS", "GB18030"});
        encoding->setCurrentText(choices.encoding);
        connect(encoding, &QComboBox::textActivated, this, [this](const QString &name) {
            mSource.choices.encoding = name;
            read();
        });
        auto *row = new QHBoxLayout;
        row->addWidget(mMode);
        if (mView.schema().is(TableTrait::OneRow))
            mMode->hide();
        row->addWidget(mKeepSetUp);
        row->addStretch();
        row->addWidget(plainLabel(Tr::tr("Encoding")));
        row->addWidget(encoding);
        return row;
    }

    void read()
    {
        mSheet = openSheet(mView, mSource.path, mSource.choices);
        mPreview->setSheet(mSheet ? *mSheet : RawSheet(), schemaForImport(mView, mSource.choices.mode));
        plan();
    }

    bool hasKeyColumn() const
    {
        const TableSchema &schema = mView.schema();
        return std::ranges::any_of(mSheet->names, [&](const QString &name) {
            return columnNamed(schema, mSource.choices.matches.value(name, name)) ==
                   schema.column(schema.keyColumns.value(0));
        });
    }

    void plan()
    {
        ImportChoices &choices = mSource.choices;
        // Merged into the old columns, a results table with columns of its own would be neither.
        if (mSheet && !mIsModeChosen)
            choices.mode =
                hasKeyColumn() && !mView.schema().hasFreeColumns() ? ImportMode::Merge : ImportMode::Replace;
        mMode->setCurrentIndex(int(choices.mode));
        mKeepSetUp->setVisible(choices.mode != ImportMode::Append && mView.schema().is(TableTrait::HasSetUp) &&
                               mView.rowCount() > 0);

        QList<CellFault> faults;
        planned = mSheet ? planImport(mView, *mSheet, choices, &faults) : mSheet.error();
        mPreview->markFaults(faults);
        mImport->setEnabled(bool(planned));
        mImport->setDefault(true);
        QList<Differences> parts =
            planned
                ? planned->changes
                : QList<Differences>{{Tr::tr("Nothing can be imported yet"), planned.error().message.split('\n')}};
        if (planned && !planned->imported.warnings.isEmpty())
            parts.prepend({Tr::tr("Please note"), planned->imported.warnings});
        if (planned && !planned->imported.losses.isEmpty())
            parts.prepend({Tr::tr("What you would lose"), planned->imported.losses});
        mOutcome->setHtml(differencesHtml(parts, Tr::tr("The table already has all that is in this file.")));
    }

    TableRows mView;
    ImportSource &mSource;
    bool mIsModeChosen = mSource.choices.mode != ImportMode::Merge;
    Result<RawSheet> mSheet = Error{};
    QComboBox *mMode;
    QCheckBox *mKeepSetUp;
    SheetPreview *mPreview;
    QTextBrowser *mOutcome;
    QPushButton *mImport = nullptr;
};
} // namespace

Result<PlannedImport> planImport(const TableRows &view, const RawSheet &sheet, const ImportChoices &choices,
                                 QList<CellFault> *faults)
{
    const Result<Imported> imported = importSheet(view, sheet, choices, faults);
    const Status savable = imported ? checkSavable(view.board(), imported->edit) : imported.error();
    if (!savable)
        return savable.error();
    Board after = view.board();
    after.apply(imported->edit);
    return PlannedImport{*imported, differences(view.board(), after)};
}

std::optional<PlannedImport> askToImport(QWidget *parent, const TableRows &view, ImportSource &source)
{
    ImportDialog dialog(parent, view, source);
    return dialog.exec() == QDialog::Accepted ? std::optional(*dialog.planned) : std::nullopt;
}
} // namespace hexmuster

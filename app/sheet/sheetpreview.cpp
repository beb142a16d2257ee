#include "sheet/sheetpreview.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QHeaderView>

namespace hexmuster {
namespace {
// Above the sheet's rows, and left of its fields.
constexpr int matchRow = 0;
constexpr int fillRow = 1;
constexpr int controlRows = 2;
constexpr int useColumn = 0;

// A matcher's first items.
constexpr int ownHeading = 0;
constexpr int leaveOut = 1;
} // namespace

void markAsGuess(QWidget *control, bool isGuess)
{
    QFont font;
    font.setItalic(isGuess);
    control->setFont(font);
    control->setAccessibleDescription(isGuess ? Tr::tr("Guessed") : QString());
}

class SheetPreview::Model : public QAbstractTableModel {
public:
    explicit Model(SheetPreview *preview)
        : QAbstractTableModel(preview), mPreview(preview), mChoices(preview->mChoices), mShown(preview->mShown),
          mSheet(preview->mSheet)
    {
    }

    QHash<std::pair<int, int>, QString> faults;

    void setSheet(const RawSheet &sheet)
    {
        beginResetModel();
        mPreview->mSheet = sheet;
        mRowNames = sheet.rowNames();
        endResetModel();
    }

    QString cellName(int row, int field) const { return mSheet.cellName(mRowNames.value(row), row, field); }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || mSheet.names.isEmpty() ? 0 : int(mSheet.rows.size()) + controlRows;
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() || mSheet.names.isEmpty() ? 0 : int(mSheet.names.size()) + 1;
    }

    Qt::ItemFlags flags(const QModelIndex &index) const override
    {
        if (!index.isValid())
            return {};
        const bool isCheck = index.column() == useColumn ? index.row() >= controlRows : index.row() == fillRow;
        return QAbstractTableModel::flags(index)
            .setFlag(Qt::ItemIsUserCheckable, isCheck)
            .setFlag(Qt::ItemIsEditable, index.column() != useColumn && index.row() >= controlRows);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const int row = index.row() - controlRows;
        const int field = index.column() - 1;
        const QString name = mSheet.names.value(field);
        const bool isSkipped = mShown.skippedRows.contains(mRowNames.value(row));
        if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
            return (row < 0 ? mShown.filledDown.contains(name) : !isSkipped) ? Qt::Checked : Qt::Unchecked;
        if (row < 0 || field < 0)
            return {};
        const bool isUnused = isSkipped || mShown.leftOut.contains(name);
        const QString own = mSheet.rows.at(row).value(field);
        const bool isCorrected = mChoices.corrections.contains(cellName(row, field));
        const QString text = mChoices.corrections.value(cellName(row, field), own);
        switch (role) {
        case Qt::DisplayRole:
            return text.left(200).simplified();
        case Qt::EditRole:
            return text;
        case Qt::ToolTipRole:
            return plainTip(faults.value(
                {row, field}, isCorrected ? fill(Tr::tr("The file has %1."), inQuotes(own)) : QString()));
        case Qt::BackgroundRole:
            return faults.contains({row, field}) ? toneTint(Tone::Error, 0.3)
                   : isCorrected                 ? toneTint(Tone::Edited, 0.3)
                                                 : QVariant();
        case Qt::ForegroundRole:
            return isUnused ? toneColor(Tone::Muted) : QVariant();
        case Qt::FontRole: {
            QFont font;
            font.setStrikeOut(isUnused);
            font.setItalic(isSkipped && !mChoices.skippedRows.contains(mRowNames.at(row)));
            font.setUnderline(faults.contains({row, field}));
            return font;
        }
        default:
            return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (role != Qt::DisplayRole)
            return {};
        if (orientation == Qt::Horizontal)
            return section == useColumn ? Tr::tr("Use")
                   : isBlank(mSheet.header.value(section - 1))
                       ? mSheet.names.value(section - 1)
                       : mSheet.header.at(section - 1).simplified().left(40);
        return section == matchRow  ? Tr::tr("Read as")
               : section == fillRow ? Tr::tr("Fill down")
                                    : asText(mSheet.rowNumbers.value(section - controlRows));
    }

    bool setData(const QModelIndex &index, const QVariant &value, int role) override
    {
        if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable)) {
            if (value != data(index, role))
                mChoices.corrections.insert(cellName(index.row() - controlRows, index.column() - 1),
                                            value.toString());
            emit mPreview->choicesChanged();
            return true;
        }
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        QSet<QString> &set = index.row() == fillRow ? mChoices.filledDown : mChoices.skippedRows;
        const QString name =
            index.row() == fillRow ? mSheet.names.at(index.column() - 1) : mRowNames.at(index.row() - controlRows);
        const bool isOn = (index.row() == fillRow ? mShown.filledDown : mShown.skippedRows).contains(name);
        (isOn ? set : mChoices.asTheyAre).remove(name);
        (isOn ? mChoices.asTheyAre : set).insert(name);
        emit mPreview->choicesChanged();
        return true;
    }

private:
    SheetPreview *mPreview;
    SheetChoices &mChoices;
    const SheetChoices &mShown;
    const RawSheet &mSheet;
    QStringList mRowNames;
};

SheetPreview::SheetPreview(ImportChoices &choices) : mChoices(choices), mModel(new Model(this))
{
    setModel(mModel);
    setAccessibleName(Tr::tr("The file"));
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setAlternatingRowColors(true);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    horizontalHeader()->setResizeContentsPrecision(60);
    horizontalHeader()->setMaximumSectionSize(240);
    makeAction(this, Tr::tr("Leave the cell empty"), {}, Qt::Key_Delete, [this] {
        mModel->setData(currentIndex(), QString(), Qt::EditRole);
    })->setShortcutContext(Qt::WidgetShortcut);
}

QComboBox *SheetPreview::makeMatcher(int field, const QStringList &splits)
{
    const QString header = mSheet.header.value(field).simplified();
    auto *list = named(new QComboBox, fill(Tr::tr("Read %1 as"), mSheet.names.at(field)));
    list->addItem(header.isEmpty() ? QString() : titlesIn(header, mSchema), header);
    list->addItem(Tr::tr("Leave out"));
    for (const Column &column : std::as_const(mSchema.columns)) {
        if (column.kind != ColumnKind::Source)
            list->addItem(column.title, column.key);
    }
    for (const QString &split : splits)
        list->addItem(titlesIn(split, mSchema), split);
    if (columnNamed(mSchema, header) < 0)
        list->setItemIcon(ownHeading, icon("add", toneColor(Tone::Muted)));
    list->setMaxVisibleItems(25);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 24);
    connect(list, &QComboBox::activated, this, [this, list, field](int index) {
        const QString &name = mSheet.names.at(field);
        mChoices.leftOut.remove(name);
        mChoices.matches.remove(name);
        if (index == leaveOut)
            mChoices.leftOut.insert(name);
        else
            match(field, list->currentData().toString());
        emit choicesChanged();
    });
    return list;
}

/// Of several formations, the higher is taken to be on the left.
void SheetPreview::match(int field, const QString &key)
{
    const QString &name = mSheet.names.at(field);
    mChoices.matches.insert(name, key);
    if (key != "formation")
        return;
    QStringList &nesting = mChoices.nesting = mShown.nesting;
    const auto isOnTheRight = [&](const QString &other) { return mSheet.names.indexOf(other) > field; };
    if (!nesting.contains(name))
        nesting.insert(std::ranges::find_if(nesting, isOnTheRight) - nesting.begin(), name);
}

void SheetPreview::setSheet(const RawSheet &sheet, const TableSchema &schema, const Ruleset &rules)
{
    mSchema = schema;
    mModel->setSheet(sheet);
    QStringList splits;
    for (int numbers = 2; schema.is(TableTrait::OfCounters) && numbers <= 4; ++numbers)
        splits << splitFor(rules, numbers, false) << splitFor(rules, numbers, true);
    splits.removeAll({});
    mMatchers.clear();
    for (int field = 0; field < sheet.names.size(); ++field)
        setIndexWidget(mModel->index(matchRow, field + 1), mMatchers.emplaceBack(makeMatcher(field, splits)));
    resizeColumnsToContents();
}

void SheetPreview::follow(const SheetChoices &guesses, const QList<CellFault> &faults)
{
    mShown = withGuesses(mChoices, guesses);
    for (int field = 0; QComboBox * list : std::as_const(mMatchers)) {
        const QString &name = mSheet.names.at(field++);
        const QString match = mShown.matches.value(name, list->itemData(ownHeading).toString());
        if (list->findData(match) < 0)
            list->addItem(titlesIn(match, mSchema), match);
        list->setCurrentIndex(mShown.leftOut.contains(name) ? leaveOut : list->findData(match));
        markAsGuess(list, guesses.matches.contains(name) || guesses.leftOut.contains(name));
        const int frame = list->itemIcon(list->currentIndex()).isNull() ? 36 : 56;
        setColumnWidth(
            field, qMax(columnWidth(field), list->fontMetrics().horizontalAdvance(list->currentText()) + frame));
    }
    const bool hadFaults = !mModel->faults.isEmpty();
    mModel->faults.clear();
    for (const CellFault &fault : faults)
        mModel->faults.insert({fault.row, fault.field}, fault.message);
    if (!faults.isEmpty() && !hadFaults)
        setCurrentIndex(mModel->index(faults.first().row + controlRows, faults.first().field + 1));
    viewport()->update();
}

void SheetPreview::emptyFaults()
{
    for (const auto &[row, field] : mModel->faults.keys())
        mChoices.corrections.insert(mModel->cellName(row, field), {});
    emit choicesChanged();
}
} // namespace hexmuster

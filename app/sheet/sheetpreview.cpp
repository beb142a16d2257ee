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
} // namespace

class SheetPreview::Model : public QAbstractTableModel {
public:
    explicit Model(SheetPreview *preview)
        : QAbstractTableModel(preview), mPreview(preview), mChoices(preview->mChoices)
    {
    }

    QHash<std::pair<int, int>, QString> faults;

    void setSheet(const RawSheet &sheet)
    {
        beginResetModel();
        mSheet = sheet;
        mRowNames = sheet.rowNames();
        endResetModel();
    }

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
        return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, isCheck);
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const int row = index.row() - controlRows;
        const int field = index.column() - 1;
        const QString name = mSheet.names.value(field);
        const bool isSkipped = mChoices.skippedRows.contains(mRowNames.value(row));
        if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
            return (row < 0 ? mChoices.filledDown.contains(name) : !isSkipped) ? Qt::Checked : Qt::Unchecked;
        if (row < 0 || field < 0)
            return {};
        const bool isUnused = isSkipped || mChoices.leftOut.contains(name);
        switch (role) {
        case Qt::DisplayRole:
            return mSheet.rows.at(row).value(field).left(200).simplified();
        case Qt::ToolTipRole:
            return plainTip(faults.value({row, field}));
        case Qt::BackgroundRole:
            return faults.contains({row, field}) ? toneTint(Tone::Error, 0.3) : QVariant();
        case Qt::ForegroundRole:
            return isUnused ? toneColor(Tone::Muted) : QVariant();
        case Qt::FontRole: {
            QFont font;
            font.setStrikeOut(isUnused);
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
            return section == useColumn ? Tr::tr("Use") : mSheet.names.value(section - 1).left(40);
        return section == matchRow  ? Tr::tr("Read as")
               : section == fillRow ? Tr::tr("Fill down")
                                    : asText(mSheet.rowNumbers.value(section - controlRows));
    }

    bool setData(const QModelIndex &index, const QVariant &, int role) override
    {
        if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
            return false;
        QSet<QString> &set = index.row() == fillRow ? mChoices.filledDown : mChoices.skippedRows;
        const QString name =
            index.row() == fillRow ? mSheet.names.at(index.column() - 1) : mRowNames.at(index.row() - controlRows);
        if (!set.remove(name))
            set.insert(name);
        emit mPreview->choicesChanged();
        return true;
    }

private:
    SheetPreview *mPreview;
    SheetChoices &mChoices;
    RawSheet mSheet;
    QStringList mRowNames;
};

SheetPreview::SheetPreview(SheetChoices &choices) : mChoices(choices), mModel(new Model(this))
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
}

QWidget *SheetPreview::makeMatcher(const QString &name, const QString &header, const TableSchema &schema)
{
    constexpr int leaveOut = 1;
    auto *list = named(new QComboBox, fill(Tr::tr("Read %1 as"), name));
    const int known = columnNamed(schema, header);
    list->addItem(known >= 0                   ? schema.columns.at(known).title
                  : header.trimmed().isEmpty() ? QString()
                                               : Tr::tr("New column"));
    list->addItem(Tr::tr("Leave out"));
    for (const Column &column : schema.columns) {
        if (column.kind != ColumnKind::Source)
            list->addItem(column.title, column.key);
    }
    if (known < 0)
        list->setItemIcon(0, icon("warning", toneColor(Tone::Warning)));
    list->setMaxVisibleItems(25);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(int(qMax<qsizetype>(3, list->itemText(0).size() - 3)));
    list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 24);
    list->setCurrentIndex(mChoices.leftOut.contains(name)   ? leaveOut
                          : mChoices.matches.contains(name) ? qMax(0, list->findData(mChoices.matches.value(name)))
                                                            : 0);
    connect(list, &QComboBox::activated, this, [this, list, name](int index) {
        mChoices.leftOut.remove(name);
        mChoices.matches.remove(name);
        if (index == leaveOut)
            mChoices.leftOut.insert(name);
        else if (index > leaveOut)
            mChoices.matches.insert(name, list->currentData().toString());
        emit choicesChanged();
    });
    return list;
}

void SheetPreview::setSheet(const RawSheet &sheet, const TableSchema &schema)
{
    mModel->setSheet(sheet);
    for (int field = 0; field < sheet.names.size(); ++field)
        setIndexWidget(mModel->index(matchRow, field + 1),
                       makeMatcher(sheet.names.at(field), sheet.header.value(field), schema));
    resizeColumnsToContents();
    for (int field = 0; field < sheet.names.size(); ++field)
        setColumnWidth(field + 1,
                       qMax(columnWidth(field + 1), fontMetrics().horizontalAdvance(Tr::tr("New column")) + 56));
}

void SheetPreview::markFaults(const QList<CellFault> &faults)
{
    mModel->faults.clear();
    for (const CellFault &fault : faults)
        mModel->faults.insert({fault.row, fault.field}, fault.message);
    viewport()->update();
}
} // namespace hexmuster

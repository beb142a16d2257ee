#include "rules/matrixview.h"

#include "base/colors.h"
#include "reference/page.h"
#include "reference/showntable.h"
#include "widgets/controls.h"

#include <QApplication>
#include <QHeaderView>
#include <QTableView>

namespace hexmuster {
namespace {
QString typeName(const Ruleset &rules, const QString &code)
{
    const UnitType *type = rules.type(code);
    return type ? type->name : code;
}

} // namespace

class MatrixView::Model : public QAbstractTableModel {
public:
    Model(const Ruleset &rules, const SourcedTable &table, QObject *parent)
        : QAbstractTableModel(parent), mRules(rules), mTable(table), mShown(showTable(rules, table))
    {
    }

    QString code(int section, Qt::Orientation orientation) const
    {
        return orientation == Qt::Horizontal ? mShown.headers.value(section + 1)
                                             : mTable.table().rows.value(section).value(0).text();
    }

    void aimAt(const QModelIndex &cell)
    {
        mAim = {cell.column(), cell.row()};
        if (hasIndex(0, 0))
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(mShown.rows.size());
    }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(mShown.headers.size()) - 1;
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid())
            return {};
        const ShownCell &cell = mShown.rows.at(index.row()).at(index.column() + 1);
        if (role == Qt::DisplayRole || role == Qt::TextAlignmentRole)
            return role == Qt::DisplayRole ? QVariant(cell.text) : int(Qt::AlignCenter);
        if (role != Qt::BackgroundRole)
            return {};
        const QPalette palette = QApplication::palette();
        const QColor tint = cell.source == Source::Edited ? editedTint(palette.color(QPalette::Base))
                                                          : shiftTint(palette.color(QPalette::Base), cell.shift);
        return index.column() == mAim.x() || index.row() == mAim.y()
                   ? mixed(tint, palette.color(QPalette::Highlight), 0.3)
                   : tint;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        const QString name = typeName(mRules, code(section, orientation));
        if (role == Qt::DisplayRole)
            return orientation == Qt::Horizontal ? code(section, orientation)
                                                 : code(section, orientation) + "  " + name.left(24);
        return role == Qt::ToolTipRole ? plainTip(name) : QVariant();
    }

private:
    const Ruleset &mRules;
    const SourcedTable &mTable;
    ShownTable mShown;
    QPoint mAim{-1, -1};
};

MatrixView::MatrixView(const Ruleset &rules, const SourcedTable &table)
    : mRules(rules), mTable(table), mModel(new Model(rules, table, this)), mGrid(new QTableView),
      mReading(headingLabel(table.schema().title)),
      mOpponents(plainLabel(Tr::tr(
          "Pick a type for its best and worst opponents. Double-click a cell, or press Enter, for the play aid.")))
{
    mGrid->setModel(mModel);
    mGrid->setAccessibleName(table.schema().title);
    mGrid->setSelectionMode(QAbstractItemView::SingleSelection);
    mGrid->setMouseTracking(true);
    mGrid->setTabKeyNavigation(false);
    for (QHeaderView *header : {mGrid->horizontalHeader(), mGrid->verticalHeader()}) {
        header->setSectionResizeMode(QHeaderView::Stretch);
        connect(header, &QHeaderView::sectionClicked, this,
                [this, header](int section) { pick(mModel->code(section, header->orientation())); });
    }
    mGrid->verticalHeader()->setMinimumSectionSize(fontMetrics().height() + 1);
    mGrid->horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("MM") + 6);
    mOpponents->setWordWrap(true);
    mOpponents->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto *layout = new QVBoxLayout(this);
    layout->setSpacing(3);
    layout->addWidget(mReading);
    layout->addWidget(hintLabel(table.schema().description));
    layout->addWidget(mGrid, 1);
    layout->addWidget(mOpponents);
    setFocusProxy(mGrid);

    const auto aim = [this](const QModelIndex &index) {
        mModel->aimAt(index);
        mReading->setText(aidAt(index).value_or(AidLink{mTable.schema().title}).label);
    };
    connect(mGrid, &QTableView::entered, this, aim);
    connect(mGrid->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, aim] {
        aim(mGrid->currentIndex());
        pick(mModel->code(mGrid->currentIndex().column(), Qt::Horizontal));
    });
    connect(mGrid, &QTableView::activated, this, [this](const QModelIndex &index) {
        if (const std::optional<AidLink> link = aidAt(index))
            emit aidRequested(*link);
    });
}

std::optional<AidLink> MatrixView::aidAt(const QModelIndex &index) const
{
    return mRules.matrixCell(mModel->code(index.column(), Qt::Horizontal),
                             mModel->code(index.row(), Qt::Vertical));
}

void MatrixView::pick(const QString &code)
{
    mOpponents->setText(mRules.matrixSummary(code));
}
} // namespace hexmuster

#include "widgets/countergallery.h"

#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace hexmuster {
class CounterGallery::Model : public QAbstractListModel {
public:
    Model(const Board &board, CounterGallery *gallery, Filter filter)
        : QAbstractListModel(gallery), mBoard(board), mGallery(gallery), mFilter(std::move(filter)),
          mPainter(board)
    {
    }

    RowId keyAt(int row) const { return mKeys.at(row); }
    int rowOf(RowId key) const { return mRows.value(key, -1); }

    void follow(const Change &change)
    {
        mPictures.clear();
        const auto cameOrWent = [&](RowId key) {
            return mRows.contains(key) != (mBoard.unit(key) && passes(*mBoard.unit(key)));
        };
        if (!change.touches(Part::Roster) && std::ranges::none_of(change.units, cameOrWent))
            return mGallery->viewport()->update();
        beginResetModel();
        mKeys.clear();
        mRows.clear();
        for (const Unit &unit : mBoard.scenario().units) {
            if (passes(unit)) {
                mRows.insert(unit.rowId, int(mKeys.size()));
                mKeys.append(unit.rowId);
            }
        }
        endResetModel();
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(mKeys.size()); }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Unit *unit = index.isValid() ? mBoard.unit(mKeys.at(index.row())) : nullptr;
        if (!unit)
            return {};
        if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
            return role == Qt::ToolTipRole ? plainTip(describe(*unit)) : describe(*unit);
        if (role != Qt::DecorationRole)
            return {};
        if (!mPictures.contains(unit->rowId)) {
            const int side = qRound(mGallery->iconSize().width() * mGallery->devicePixelRatio());
            const QImage picture = mPainter.picture(counterFor(mBoard, *unit), Face::Front, side);
            mPictures.insert(unit->rowId, new QIcon(untinted(QPixmap::fromImage(picture))));
        }
        return *mPictures.object(unit->rowId);
    }

private:
    bool passes(const Unit &unit) const { return !mFilter || mFilter(unit); }

    const Board &mBoard;
    CounterGallery *mGallery;
    Filter mFilter;
    QList<RowId> mKeys;
    QHash<RowId, int> mRows;
    mutable CounterPainter mPainter;
    mutable QCache<RowId, QIcon> mPictures{600};
};

namespace {
/// A picture, with a rim when it is selected.
class PictureDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return option.decorationSize + QSize(8, 8);
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected))
            painter->fillRect(option.rect, option.palette.color(QPalette::Active, QPalette::Highlight));
        index.data(Qt::DecorationRole).value<QIcon>().paint(painter, option.rect.adjusted(4, 4, -4, -4));
    }
};
} // namespace

CounterGallery::CounterGallery(Document &document, int side, Filter filter)
    : mDocument(document), mModel(new Model(document.board(), this, std::move(filter)))
{
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setFrameShape(NoFrame);
    setIconSize({side, side});
    setItemDelegate(new PictureDelegate(this));
    viewport()->setBackgroundRole(QPalette::AlternateBase);
    setModel(mModel);

    const auto follow = [this](const Change &change) {
        mModel->follow(change);
        if (change.touches(Part::Units))
            showSelection();
    };
    connect(&document, &Document::changed, this, follow);
    connect(&document, &Document::selectionChanged, this, &CounterGallery::showSelection);
    follow(Change::everything());
}

void CounterGallery::showSelection()
{
    if (mIsSyncing)
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    QItemSelection selection;
    for (const RowId key : mDocument.selection()) {
        if (const QModelIndex index = mModel->index(mModel->rowOf(key)); index.isValid())
            selection.select(index, index);
    }
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
}

void CounterGallery::selectionChanged(const QItemSelection &selected, const QItemSelection &deselected)
{
    QListView::selectionChanged(selected, deselected);
    if (mIsSyncing)
        return;
    const QScopedValueRollback syncing(mIsSyncing, true);
    QList<RowId> keys;
    for (const QModelIndex &index : selectedIndexes())
        keys.append(mModel->keyAt(index.row()));
    mDocument.select(keys);
}
} // namespace hexmuster

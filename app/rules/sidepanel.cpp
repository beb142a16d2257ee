#include "rules/sidepanel.h"

#include "base/colors.h"
#include "paint/counters/counterpainter.h"
#include "widgets/controls.h"

#include <QCache>
#include <QListView>
#include <QMenu>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace hexmuster {

namespace {
constexpr int pickedSide = 50;

class CounterDelegate : public QStyledItemDelegate {
public:
    using Paint = std::function<void(QPainter &, const QStyleOptionViewItem &, int row)>;

    CounterDelegate(QObject *parent, Paint paint) : QStyledItemDelegate(parent), mPaint(std::move(paint)) {}

    QSize sizeHint(const QStyleOptionViewItem &, const QModelIndex &) const override
    {
        return {pickedSide + 6, pickedSide + 6};
    }
    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        painter->save();
        mPaint(*painter, option, index.row());
        painter->restore();
    }

private:
    Paint mPaint;
};
} // namespace

class SidePanel::Counters : public QAbstractListModel {
public:
    Counters(const TableGame &game, const QString &side, QObject *parent)
        : QAbstractListModel(parent), mGame(game), mPainter(game.board())
    {
        Units units;
        for (const Unit &unit : game.board().scenario().units) {
            if (sameName(unit.side, side))
                units.append(&unit);
        }
        std::ranges::stable_sort(units, {}, [this](const Unit *unit) { return mGame.board().turnOf(*unit); });
        for (const Unit *unit : std::as_const(units))
            mKeys.append(unit->rowId);
    }

    const Unit *unitAt(int row) const
    {
        return row >= 0 && row < mKeys.size() ? mGame.board().unit(mKeys.at(row)) : nullptr;
    }
    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(mKeys.size()); }
    QVariant data(const QModelIndex &index, int role) const override
    {
        const Unit *unit = unitAt(index.row());
        if (!unit || (role != Qt::ToolTipRole && role != Qt::DisplayRole))
            return {};
        const QString text =
            fill("%1 · %2", describe(*unit),
                 mGame.isLost(*unit) ? Tr::tr("Eliminated") : mGame.board().rules().status(*unit).label);
        return role == Qt::ToolTipRole ? plainTip(text) : text;
    }

    void paint(QPainter &painter, const QStyleOptionViewItem &option, const Unit &unit)
    {
        const Board &board = mGame.board();
        const UnitStatus &status = board.rules().status(unit);
        const QRect square = option.rect.adjusted(3, 3, -3, -3);
        const Counter counter = counterFor(board, unit);
        const std::pair key(unit.rowId, qMax(int(status.flipped), status.stepsLost));
        if (!mPictures.contains(key))
            mPictures.insert(
                key, new QImage(mPainter.picture(counter, faceShown(board, counter),
                                                 qRound(pickedSide * painter.device()->devicePixelRatio()))));
        painter.setOpacity(mGame.isLost(unit) ? 0.3 : mGame.isDue(unit) ? 0.55 : 1);
        painter.drawImage(square, *mPictures.object(key));
        painter.setOpacity(1);
        // The two faces tell the first two statuses.
        const bool isMarked = &status - board.rules().statuses().constData() > 1;
        const QString tag = mGame.isLost(unit)  ? QString()
                            : mGame.isDue(unit) ? fill(Tr::tr("Turn %1"), mGame.board().turnOf(unit).value_or(0))
                            : isMarked          ? status.label
                                                : QString();
        if (!tag.isEmpty()) {
            const QRectF band(square.left(), square.center().y() - 7, square.width(), 14);
            painter.fillRect(band, printInk);
            mPainter.typesetter().draw(painter, band, tag, {12, paperWhite, true});
        }
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(option.palette.color(QPalette::Text), 2));
        if (mGame.isLost(unit))
            painter.drawLines(QList<QLine>{QLine(square.topLeft(), square.bottomRight()),
                                           QLine(square.bottomLeft(), square.topRight())});
        painter.setPen(QPen(option.palette.color(QPalette::Text), 1, Qt::DotLine));
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter.drawRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5));
    }

private:
    const TableGame &mGame;
    QList<RowId> mKeys;
    CounterPainter mPainter;
    QCache<std::pair<RowId, int>, QImage> mPictures{400};
};

SidePanel::SidePanel(TableGame &game, QString side, std::function<bool(RowId)> isPicked)
    : mGame(game), mSide(std::move(side)), mLosses(plainLabel()), mList(new QListView),
      mCounters(new Counters(game, mSide, this))
{
    auto *header = new QWidget;
    const QColor color = game.board().sideColor(mSide);
    header->setStyleSheet(fill("background: %1; color: %2", color.name(), inkOn(color).name()));
    auto *titles = new QHBoxLayout(header);
    titles->setContentsMargins(8, 3, 8, 3);
    QLabel *name = headingLabel(mSide, 1.05);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    titles->addWidget(name, 1);
    titles->addWidget(mLosses);

    mList->setAccessibleName(fill(Tr::tr("Counters of %1"), mSide));
    mList->setViewMode(QListView::IconMode);
    mList->setMovement(QListView::Static);
    mList->setResizeMode(QListView::Adjust);
    mList->setUniformItemSizes(true);
    mList->setSelectionMode(QListView::NoSelection);
    mList->setFrameShape(QFrame::NoFrame);
    mList->setContextMenuPolicy(Qt::CustomContextMenu);
    mList->setModel(mCounters);
    mList->setItemDelegate(new CounterDelegate(
        mList,
        [this, isPicked = std::move(isPicked)](QPainter &painter, const QStyleOptionViewItem &option, int row) {
            const Unit *unit = mCounters->unitAt(row);
            if (unit)
                mCounters->paint(painter, option, *unit);
            for (const auto &[color, width] : {std::pair(printInk, 6), {QColor(0xff, 0xc8, 0x30), 3}}) {
                painter.setPen(QPen(color, width, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
                if (unit && isPicked(unit->rowId))
                    painter.drawRect(QRectF(option.rect).adjusted(3, 3, -3, -3));
            }
        }));
    auto *layout = tight(new QVBoxLayout(this));
    layout->addWidget(header);
    layout->addWidget(buildTallies());
    layout->addWidget(mList, 1);
    setFocusProxy(mList);

    const auto withCurrent = [this](const std::function<void(const Unit &)> &act) {
        return [this, act] {
            if (const Unit *unit = currentUnit())
                act(*unit);
        };
    };
    const auto pick = withCurrent([this](const Unit &unit) { emit picked(unit.rowId); });
    connect(mList, &QListView::clicked, this, pick);
    connect(mList, &QWidget::customContextMenuRequested, this, &SidePanel::offerStatuses);
    makeAction(mList, Tr::tr("Pick"), {}, Qt::Key_Space, pick);
    makeAction(mList, Tr::tr("Flip"), {}, Qt::Key_F, withCurrent([this](const Unit &unit) {
                   const Ruleset &rules = mGame.board().rules();
                   setStatus(Tr::tr("Flip"), unit, rules.statuses().at(rules.status(unit).flipped ? 0 : 1).id);
               }));
    makeAction(mList, Tr::tr("Eliminate"), {}, Qt::Key_Delete, withCurrent([this](const Unit &unit) {
                   setStatus(Tr::tr("Eliminate"), unit,
                             mGame.isLost(unit) ? mGame.board().rules().status(unit).id
                                                : QString(eliminatedStatus));
               }));
    refresh();
}

QWidget *SidePanel::buildTallies()
{
    auto *row = new QWidget;
    auto *grid = new QGridLayout(row);
    grid->setContentsMargins(6, 2, 6, 3);
    grid->setVerticalSpacing(0);
    const QList<Column> columns = QList<Column>{{"score", Tr::tr("Score")}} + mGame.board().rules().tallies();
    for (int place = 0; const Column &column : columns) {
        auto *box = named(new QSpinBox, fill(Tr::tr("%1: %2"), mSide, column.title));
        box->setRange(column.key == "score" ? -9999 : 0, 9999);
        box->setKeyboardTracking(false);
        // A lone number has room beside its name.
        grid->addWidget(plainLabel(column.title), 0, place);
        columns.size() == 1 ? grid->addWidget(box, 0, 1) : grid->addWidget(box, 1, place);
        ++place;
        mTallies.insert(column.key, box);
        connect(box, &QSpinBox::valueChanged, this, [this, column](int value) {
            const int reckoned = column.key == "score" ? mGame.score(mSide) - mGame.tally(mSide, "score") : 0;
            mGame.change(column.title, [&](TableState &state) {
                state.tallies.insert(TableGame::tallyKey(mSide, column.key), value - reckoned);
            });
        });
    }
    return row;
}

const Unit *SidePanel::currentUnit() const
{
    return mCounters->unitAt(mList->currentIndex().row());
}

void SidePanel::setStatus(const QString &description, const Unit &unit, const QString &status)
{
    const QString line =
        mGame.logLine(fill(Tr::tr("%1: %2"), describe(unit), statusLabel(mGame.board().rules(), status)) + '.');
    mGame.change(description, [&, id = unit.id](TableState &state) {
        state.statuses.insert(id, status);
        state.log.append(line);
    });
}

void SidePanel::offerStatuses(QPoint place)
{
    const Unit *unit = currentUnit();
    if (!unit)
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QStringList statuses;
    for (const UnitStatus &status : mGame.board().rules().statuses())
        statuses.append(status.id);
    for (const QString &status : statuses << eliminatedStatus) {
        const QString label = statusLabel(mGame.board().rules(), status);
        menu->addAction(label, this, [this, label, status, chosen = *unit] { setStatus(label, chosen, status); });
    }
    menu->popup(mList->viewport()->mapToGlobal(place));
}

void SidePanel::refresh()
{
    const int losses = mGame.losses(mSide);
    const int level = mGame.tally(mSide, "panic_level");
    mLosses->setText(level > 0 && losses >= level ? fill(Tr::tr("Losses: %1, at the panic level"), losses)
                                                  : fill(Tr::tr("Losses: %1"), losses));
    for (const auto &[key, box] : mTallies.asKeyValueRange()) {
        const QSignalBlocker quiet(box);
        box->setValue(key == "score" ? mGame.score(mSide) : mGame.tally(mSide, key));
    }
    mList->viewport()->update();
}

} // namespace hexmuster

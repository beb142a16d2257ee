#include "sheet/tablemodel.h"

#include "commands/celledits.h"
#include "commands/tableedits.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QFont>
#include <QGuiApplication>

namespace hexmuster {
TableModel::TableModel(Document &document, QString name, QObject *parent)
    : QAbstractTableModel(parent), mDocument(document), mName(std::move(name)),
      mView(*tableRows(document.board(), mName)), mCounters(document.board())
{
    follow(Change::everything());
    markProblems();
    connect(&document, &Document::changed, this, &TableModel::follow);
    connect(&document, &Document::problemsChanged, this, &TableModel::markProblems);
}

void TableModel::follow(const Change &change)
{
    mView = *tableRows(mDocument.board(), mName);
    mThumbnails.clear();
    mMarks = VariantMarks(mView);
    if (mView.schema() != mSchema || mView.rowCount() != mRowCount) {
        beginResetModel();
        mSchema = mView.schema();
        mRowCount = mView.rowCount();
        endResetModel();
        markProblems();
    } else if (mSchema.is(TableTrait::OfCounters) && change.parts == Part::Units && change.units.size() < 100) {
        for (const RowId key : change.units) {
            const int row = mDocument.board().rowOf(key);
            emit dataChanged(index(row, 0), index(row, columnCount() - 1));
        }
    } else if (mRowCount > 0) {
        emit dataChanged(index(0, 0), index(mRowCount - 1, columnCount() - 1));
        markProblems();
    }
}

void TableModel::markProblems()
{
    mProblems.clear();
    for (const Problem &problem : mDocument.problems()) {
        const CellAddress address = problem.cell.value_or(
            CellAddress{unitsTableName, -1, problem.check == &checks::facing ? "facing" : "hex"});
        if (address.table != mName || problem.waived)
            continue;
        const int column = mSchema.column(address.column);
        if (address.row >= 0)
            mProblems.insert({address.row, column}, problem);
        for (const RowId key : address.row < 0 ? problem.units : QList<RowId>())
            mProblems.insert({mDocument.board().rowOf(key), column}, problem);
    }
    repaintAll();
}

void TableModel::repaintAll()
{
    if (mRowCount > 0)
        emit dataChanged(index(0, 0), index(mRowCount - 1, columnCount() - 1), {Qt::BackgroundRole});
}

std::optional<Source> TableModel::sourceOf(int row, int column) const
{
    const Column &about = this->column(column);
    const SourcedTable *rules = mView.ruleTable();
    // The rules may have changed before this model hears of it.
    if (!rules || about.kind == ColumnKind::Source || row >= rules->table().rowCount() ||
        column >= rules->schema().columns.size())
        return std::nullopt;
    const Source source = mView.ruleTable()->source(row, column);
    return about.isLook && source != Source::Edited ? std::nullopt : std::optional(source);
}

QString TableModel::shownText(int row, int column) const
{
    const Column &about = this->column(column);
    const Cell cell = mView.resolvedCell(row, column);
    if (const std::optional<Source> source = fromName<Source>(cell.text());
        source && about.kind == ColumnKind::Source)
        return sourceLabel(*source);
    QString text = displayText(cell, about, mDocument.board().map().numbering);
    if (about.kind == ColumnKind::Choice || about.kind == ColumnKind::Flag ||
        about.refersTo >= Reference::HexTerrain || (mView.ruleTable() && about.kind == ColumnKind::Text))
        text = spoken(text);
    const Source source = sourceOf(row, column).value_or(Source::Printed);
    return text.isEmpty() && source != Source::Edited ? text : text + sourceMark(source);
}

QString TableModel::tip(int row, int column) const
{
    QStringList lines;
    if (const auto problem = mProblems.find({row, column}); problem != mProblems.end())
        lines.append(problem->message);
    const Cell cell = mView.cell(row, column);
    if (const std::optional<Source> source = sourceOf(row, column); source == Source::Edited) {
        const QString original = displayText(mView.ruleTable()->builtInCell(row, column), this->column(column));
        lines.append(original.isEmpty() ? Tr::tr("Edited; there is no built-in value.")
                                        : fill(Tr::tr("Edited; the built-in value is %1."), original));
    } else if (source) {
        lines.append(fill(Tr::tr("Source: %1"), sourceLabel(*source)));
    } else if (cell.isEmpty() && !mView.defaultCell(row, column).isEmpty()) {
        lines.append(Tr::tr("The default. Type a value to set your own."));
    }
    if (mMarks.differs(row, this->column(column).key))
        lines.append(mMarks.isAdded(row)
                         ? Tr::tr("Only this variant has this row.")
                         : Tr::tr("Differs from the base scenario; Ctrl+Shift+Backspace resets it."));
    if (const UnitType *type =
            this->column(column).refersTo == Reference::UnitType ? mDocument.rules().type(cell.text()) : nullptr)
        lines.append(type->name);
    if (cell.text().size() > 20)
        lines.append(cell.text().left(1000));
    return plainTip(lines.join('\n'));
}

QColor TableModel::background(int row, int column) const
{
    if (const auto problem = mProblems.find({row, column}); problem != mProblems.end())
        return toneTint(problem->severity() == Severity::Error ? Tone::Error : Tone::Warning, 0.3);
    if (sourceOf(row, column) == Source::Edited || mMarks.differs(row, this->column(column).key))
        return toneTint(Tone::Edited, 0.25);
    const int shift =
        this->column(column).kind == ColumnKind::Shift ? mView.cell(row, column).number().value_or(0) : 0;
    return shift == 0 ? QColor()
                      : toneTint(shift > 0 ? Tone::Good : Tone::Error, 0.05 + 0.07 * qMin(5, qAbs(shift)));
}

QVariant TableModel::picture(int row, int column) const
{
    const Column &about = this->column(column);
    const Board &board = mDocument.board();
    if (mSchema.is(TableTrait::OfCounters) && about.key == "id") {
        if (row >= board.scenario().units.size())
            return {};
        if (!mThumbnails.contains(row)) {
            QImage image = mCounters.picture(counterFor(board, board.scenario().units.at(row)), Face::Front,
                                             qRound(thumbnailSide * qApp->devicePixelRatio()));
            image.setDevicePixelRatio(qApp->devicePixelRatio());
            mThumbnails.insert(row, new QPixmap(QPixmap::fromImage(image)));
        }
        return *mThumbnails.object(row);
    }
    if ((about.kind != ColumnKind::Color && about.refersTo != Reference::Side) ||
        mView.cell(row, column).isEmpty())
        return {};
    const QString text = mView.cell(row, column).text();
    return swatch(about.kind == ColumnKind::Color ? QColor::fromString(text) : board.sideColor(text));
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    const int row = index.row();
    const int column = index.column();
    if (!index.isValid() || row >= mView.rowCount() || column >= mView.columnCount())
        return {};
    const Column &about = this->column(column);
    switch (role) {
    case Qt::DisplayRole:
        return shownText(row, column);
    case Qt::EditRole:
        return plainText(mView.cell(row, column), mDocument.board().map().numbering);
    case sortRole:
        if (about.isNumeric() || about.kind == ColumnKind::Direction)
            return mView.resolvedCell(row, column).number().value_or(INT_MIN);
        return shownText(row, column);
    case Qt::ToolTipRole:
        return tip(row, column);
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (about.kind == ColumnKind::Text || about.kind == ColumnKind::Hexes ||
                                               about.kind == ColumnKind::Color || about.kind == ColumnKind::Choice
                                           ? Qt::AlignLeft
                                           : Qt::AlignHCenter));
    case Qt::ForegroundRole:
        return about.kind == ColumnKind::Source || mView.cell(row, column).isEmpty()
                   ? QVariant(toneColor(Tone::Muted).lighter(115))
                   : QVariant();
    case Qt::BackgroundRole:
        return background(row, column).isValid() ? QVariant(background(row, column)) : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setItalic(about.kind == ColumnKind::Source || mView.cell(row, column).isEmpty());
        font.setBold(mMarks.differs(row, about.key) && !mView.cell(row, column).isEmpty());
        font.setUnderline(mProblems.contains({row, column}));
        return font;
    }
    case Qt::DecorationRole:
        return picture(row, column);
    default:
        return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical) {
        if (role == Qt::DisplayRole && mView.ruleTable() && mSchema.keyColumns.size() == 1 &&
            mSchema.columns.size() > 10 && section < mView.rowCount())
            return mView.cell(section, 0).text().left(24); // Stays in view when a wide table scrolls.
        return QAbstractTableModel::headerData(section, orientation, role);
    }
    if (section >= columnCount())
        return {};
    const Column &about = column(section);
    if (role == Qt::DisplayRole) {
        // On two lines, so that a column of digits stays narrow.
        const qsizetype space = about.title.lastIndexOf(' ');
        return space < 0 || about.kind == ColumnKind::Text ? about.title
                                                           : QString(about.title).replace(space, 1, '\n');
    }
    if (role == Qt::ToolTipRole)
        return plainTip(about.range
                            ? fill(Tr::tr("%1: %2 to %3"), about.key, about.range->lowest, about.range->highest)
                            : about.key);
    return {};
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    if (!index.isValid())
        return {};
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() < mView.columnCount() &&
                                                                             mView.isEditable(index.column()));
}

bool TableModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const QString title = column(index.column()).title;
    const Result<Cell> cell = readTyped(mDocument.board(), column(index.column()), value.toString());
    if (!cell && !mDocument.isRehearsing())
        emit refused(fill(Tr::tr("%1: %2. Nothing was changed."), title, cell.error().message));
    else if (cell && *cell != mView.cell(index.row(), index.column()))
        mDocument.apply(fill(Tr::tr("Change %1"), title), setCell(mView, index.row(), index.column(), *cell));
    return bool(cell);
}
} // namespace hexmuster

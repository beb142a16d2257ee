#include "sheet/celldelegate.h"

#include "widgets/choices.h"
#include "widgets/textbox.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAction>
#include <QColorDialog>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace hexmuster {
namespace {
/// Its arrows stay within the range. A number typed outside it is taken, and marked as a problem.
class NumberEditor : public QAbstractSpinBox {
public:
    NumberEditor(QWidget *parent, Range range, int standard)
        : QAbstractSpinBox(parent), mRange(range), mStandard(standard)
    {
        setToolTip(fill(Tr::tr("%1 to %2"), range.lowest, range.highest));
    }

    void stepBy(int steps) override
    {
        lineEdit()->setText(
            asText(qBound(mRange.lowest, parseWholeNumber(text()).value_or(mStandard) + steps, mRange.highest)));
    }

protected:
    StepEnabled stepEnabled() const override { return StepUpEnabled | StepDownEnabled; }

private:
    Range mRange;
    int mStandard;
};

void offerColorDialog(QLineEdit *line)
{
    QAction *pick = line->addAction(icon("brush"), QLineEdit::TrailingPosition);
    pick->setToolTip(Tr::tr("Choose a colour (Alt+Down)"));
    pick->setShortcut(Qt::ALT | Qt::Key_Down);
    pick->setShortcutContext(Qt::WidgetShortcut);
    QObject::connect(pick, &QAction::triggered, line, [line] {
        // Qt's own dialog, as a child: focus that left for a native one would close the editor under it.
        const QColor color =
            QColorDialog::getColor(QColor::fromString(line->text()), line, {}, QColorDialog::DontUseNativeDialog);
        if (color.isValid())
            line->setText(color.name());
    });
}

QWidget *listEditor(QWidget *parent, const QList<std::pair<QString, QString>> &choices)
{
    auto *list = new QComboBox(parent);
    list->setEditable(true);
    list->setInsertPolicy(QComboBox::NoInsert);
    list->setMaxVisibleItems(25);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const auto &[value, text] : choices)
        list->addItem(text, value);
    // Completing as one types would turn "LI" into a longer name, and a new side into an old one.
    list->setCompleter(nullptr);
    list->view()->setMinimumWidth(list->view()->sizeHintForColumn(0) + 24);
    return list;
}

QLineEdit *lineOf(QWidget *editor)
{
    auto *line = qobject_cast<QLineEdit *>(editor);
    return line ? line : editor->findChild<QLineEdit *>();
}
} // namespace

QWidget *CellDelegate::createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const
{
    const Column &column = mModel->column(index.column());
    const Board &board = mDocument.board();
    QWidget *editor = nullptr;
    if (const auto choices = choicesFor(column, board); !choices.isEmpty()) {
        editor = listEditor(parent, choices);
    } else if (column.isNumeric()) {
        const int shown = index.data(TableModel::sortRole).toInt();
        editor = new NumberEditor(parent, column.range.value_or(Range{-99, 999}), shown == INT_MIN ? 0 : shown);
    } else if (column.isProse || index.data(Qt::EditRole).toString().contains('\n')) {
        auto *prose = new TextBox<QPlainTextEdit>(parent);
        prose->setTabChangesFocus(true);
        editor = prose;
    } else {
        auto *line = new QLineEdit(parent);
        line->setMaxLength(INT_MAX);
        if (column.kind == ColumnKind::Color)
            offerColorDialog(line);
        if (const MapSize size = board.map().size(); column.kind == ColumnKind::Hex) {
            line->setPlaceholderText(board.label({1, 1}));
            line->setToolTip(
                fill(Tr::tr("%1 to %2"), board.label({1, 1}), board.label({size.columns, size.rows})));
        }
        editor = line;
    }
    editor->setAccessibleName(column.title);

    const auto noteTyping = [this, editor, cell = QPersistentModelIndex(index)] {
        if (editor->isVisible())
            mDocument.setDraft(editor, [this, editor, cell] {
                if (cell.isValid())
                    setModelData(editor, const_cast<QAbstractItemModel *>(cell.model()), cell);
            });
    };
    if (const auto *prose = qobject_cast<QPlainTextEdit *>(editor))
        connect(prose, &QPlainTextEdit::textChanged, editor, noteTyping);
    else
        connect(lineOf(editor), &QLineEdit::textEdited, editor, noteTyping);
    return editor;
}

void CellDelegate::destroyEditor(QWidget *editor, const QModelIndex &index) const
{
    mDocument.dropDraft(editor);
    QStyledItemDelegate::destroyEditor(editor, index);
}

void CellDelegate::setEditorData(QWidget *editor, const QModelIndex &index) const
{
    // The view asks again whenever the problems change, which would wipe what is being typed.
    if (editor->isVisible())
        return;
    QString text = index.data(Qt::EditRole).toString();
    if (auto *prose = qobject_cast<QPlainTextEdit *>(editor))
        return prose->setPlainText(text);
    if (auto *list = qobject_cast<QComboBox *>(editor)) {
        list->setCurrentIndex(list->findData(text));
        text = list->currentIndex() < 0 ? text : list->currentText();
    }
    lineOf(editor)->setText(text);
    lineOf(editor)->selectAll();
}

void CellDelegate::setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const
{
    const auto *prose = qobject_cast<QPlainTextEdit *>(editor);
    QString text = prose ? prose->toPlainText() : lineOf(editor)->text();
    if (const auto *list = qobject_cast<QComboBox *>(editor)) {
        // Two types may have one name.
        const int picked =
            list->itemText(list->currentIndex()) == text ? list->currentIndex() : list->findText(text);
        text = picked < 0 ? text : list->itemData(picked).toString();
    }
    model->setData(index, text);
}

void CellDelegate::updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                                        const QModelIndex &) const
{
    const QSize least = qobject_cast<QPlainTextEdit *>(editor) ? QSize(560, 280)
                        : qobject_cast<QComboBox *>(editor)    ? QSize(150, 0)
                                                               : QSize(60, 0);
    const QSize room = editor->parentWidget()->size();
    const QSize size = option.rect.size().expandedTo(least).boundedTo(room);
    editor->setGeometry({QPoint(qMin(option.rect.left(), room.width() - size.width()),
                                qMin(option.rect.top(), room.height() - size.height())),
                         size});
}

QString CellDelegate::displayText(const QVariant &value, const QLocale &) const
{
    return value.toString().left(300).replace('\n', ' ');
}
} // namespace hexmuster

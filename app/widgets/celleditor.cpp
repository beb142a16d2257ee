#include "widgets/celleditor.h"

#include "paint/symbols.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QAbstractItemView>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>

namespace hexmuster {
namespace {
QStringList namesFor(const Column &column, const Board &board)
{
    QStringList names;
    const auto addTerrains = [&](TerrainKind kind) {
        for (const Terrain *terrain : board.rules().terrains(kind))
            names.append(terrain->name);
    };
    switch (column.refersTo) {
    case Reference::Side:
        for (const Side &side : board.scenario().sides)
            names.append(side.name);
        break;
    case Reference::Formation:
        for (const Formation &formation : board.scenario().formations)
            names.append(formation.name);
        break;
    case Reference::HexTerrain:
        addTerrains(TerrainKind::Hex);
        break;
    case Reference::HexsideTerrain:
        addTerrains(TerrainKind::Hexside);
        break;
    case Reference::PathTerrain:
        addTerrains(TerrainKind::Path);
        break;
    case Reference::UnitType:
    case Reference::None:
        if (!column.isNumeric())
            names = column.key == "symbol" && column.words.isEmpty() ? symbolNames() : column.words;
    }
    for (int hour = 1; column.kind == ColumnKind::Direction && hour <= 12; ++hour) {
        const Grid &grid = board.map().grid;
        if (column.key == "facing" ? board.rules().allowsFacing(Direction(hour), grid)
                                   : grid.isHexside(Direction(hour)))
            names.append(asText(hour));
    }
    names.removeDuplicates();
    return names;
}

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
} // namespace

QList<std::pair<QString, QString>> choicesFor(const Column &column, const Board &board)
{
    QList<std::pair<QString, QString>> choices;
    for (const QString &name : namesFor(column, board))
        choices.append({name, name});
    if (column.refersTo == Reference::UnitType) {
        for (const UnitType &type : board.rules().types())
            choices.append({type.code, type.name.isEmpty() ? type.code : type.name});
    }
    return choices;
}

QWidget *makeCellEditor(const Column &column, const Board &board, QWidget *parent)
{
    const QList<std::pair<QString, QString>> choices = choicesFor(column, board);
    if (choices.isEmpty()) {
        auto *line = new QLineEdit(parent);
        line->setMaxLength(INT_MAX);
        line->setAccessibleName(column.title);
        if (column.range)
            line->setToolTip(fill(Tr::tr("%1 to %2"), column.range->lowest, column.range->highest));
        if (column.kind == ColumnKind::Color)
            offerColorDialog(line);
        return line;
    }
    auto *list = new QComboBox(parent);
    list->setAccessibleName(column.title);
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

void setEditorText(QWidget *editor, const QString &text, const QString &placeholder)
{
    auto *list = qobject_cast<QComboBox *>(editor);
    QLineEdit *line = list ? list->lineEdit() : qobject_cast<QLineEdit *>(editor);
    if (list)
        list->setCurrentIndex(list->findData(text));
    line->setText(list && list->currentIndex() >= 0 ? list->currentText() : text);
    line->setPlaceholderText(placeholder);
    if (editor->hasFocus() || !editor->isVisible())
        line->setCursorPosition(0);
}

QString editorText(const QWidget *editor)
{
    const auto *list = qobject_cast<const QComboBox *>(editor);
    if (!list)
        return qobject_cast<const QLineEdit *>(editor)->text();
    const bool isCurrent =
        list->currentIndex() >= 0 && list->itemText(list->currentIndex()) == list->currentText();
    const int picked = isCurrent ? list->currentIndex() : list->findText(list->currentText());
    return picked < 0 ? list->currentText() : list->itemData(picked).toString();
}
} // namespace hexmuster

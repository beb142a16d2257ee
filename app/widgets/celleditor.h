#pragma once
#include "game/board.h"

#include <QStyledItemDelegate>

namespace hexmuster {
/// What a column offers to pick from: each value with the text that explains it.
QList<std::pair<QString, QString>> choicesFor(const Column &column, const Board &board);

/// An editor that fits the column: a list where there are choices, and otherwise a line of text.
QWidget *makeCellEditor(const Column &column, const Board &board, QWidget *parent);
void setEditorText(QWidget *editor, const QString &text, const QString &placeholder = {});
QString editorText(const QWidget *editor);
} // namespace hexmuster

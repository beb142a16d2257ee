#pragma once

#include "sheet/tablemodel.h"

#include <QStyledItemDelegate>

namespace hexmuster {
/// Gives each column the editor that fits it. All of them take any text, which the model reads or refuses.
class CellDelegate : public QStyledItemDelegate {
public:
    CellDelegate(Document &document, TableModel *model)
        : QStyledItemDelegate(model), mDocument(document), mModel(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &, const QModelIndex &index) const override;
    void destroyEditor(QWidget *editor, const QModelIndex &index) const override;
    void setEditorData(QWidget *editor, const QModelIndex &index) const override;
    void setModelData(QWidget *editor, QAbstractItemModel *model, const QModelIndex &index) const override;
    void updateEditorGeometry(QWidget *editor, const QStyleOptionViewItem &option,
                              const QModelIndex &) const override;
    QString displayText(const QVariant &value, const QLocale &) const override;

private:
    Document &mDocument;
    TableModel *mModel;
};
} // namespace hexmuster

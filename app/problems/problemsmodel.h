#pragma once
#include "document/document.h"

#include <QAbstractItemModel>

namespace hexmuster {
/// The document's problems, with three or more of a kind under one row.
class ProblemsModel : public QAbstractItemModel {
public:
    ProblemsModel(const Document &document, QObject *parent);

    /// One, or all of a group; none for an invalid index.
    QList<Problem> problemsAt(const QModelIndex &index) const;
    /// What the problems of a top row have in common, which outlasts an edit.
    QString kindAt(int row) const { return mRows.at(row).kind; }

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct TopRow {
        QString kind;
        QList<int> problems;
    };

    void read(const Document &document);

    QList<Problem> mProblems;
    QList<TopRow> mRows;
};
} // namespace hexmuster

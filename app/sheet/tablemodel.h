#pragma once
#include "document/document.h"
#include "query/tablerows.h"

#include "paint/counters/counterpainter.h"
#include "query/variants.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QPixmap>

namespace hexmuster {
/// Any of the document's tables for Qt's views. It keeps no copy of the data, and setData() submits an edit.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    /// Numbers as numbers, and all else as text.
    static constexpr int sortRole = Qt::UserRole;
    static constexpr int thumbnailSide = 28;

    TableModel(Document &document, QString name, QObject *parent);

    const TableRows &view() const { return mView; }
    const Column &column(int index) const { return mSchema.columns.at(index); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : mRowCount; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(mSchema.columns.size());
    }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

    /// With the default, if the cell is empty.
    QString shownText(int row, int column) const;

signals:
    /// What was typed could not be read, and nothing was changed.
    void refused(const QString &reason);

private:
    void follow(const Change &change);
    void markProblems();
    void repaintAll();
    QVariant picture(int row, int column) const;
    QString tip(int row, int column) const;
    QColor background(int row, int column) const;
    std::optional<Source> sourceOf(int row, int column) const;

    Document &mDocument;
    QString mName;
    TableRows mView;
    // The shape that the views were last told of.
    TableSchema mSchema;
    int mRowCount = 0;
    QHash<std::pair<int, int>, Problem> mProblems;
    VariantMarks mMarks;
    mutable CounterPainter mCounters;
    mutable QCache<int, QPixmap> mThumbnails{500};
};
} // namespace hexmuster

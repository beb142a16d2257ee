#pragma once
#include "ruleset/board.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace hexmuster {
/// A table of shifts with a cross-hair. Picking a cell or a header lists a type's best and worst opponents.
class MatrixView : public QWidget {
    Q_OBJECT
public:
    /// The rules must outlive the view.
    MatrixView(const Ruleset &rules, const SourcedTable &table);

signals:
    void aidRequested(const hexmuster::AidLink &link);

private:
    class Model;
    void pick(const QString &code);
    std::optional<AidLink> aidAt(const QModelIndex &index) const;

    const Ruleset &mRules;
    const SourcedTable &mTable;
    Model *mModel;
    QTableView *mGrid;
    QLabel *mReading;
    QLabel *mOpponents;
};
} // namespace hexmuster

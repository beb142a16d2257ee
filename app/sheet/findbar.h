#pragma once

#include "sheet/tablecommands.h"

class QCheckBox;
class QLineEdit;

namespace hexmuster {
/// Find and replace in the rows that a grid shows.
class FindBar : public QWidget {
public:
    explicit FindBar(TableCommands table);

    void open();

private:
    TextSearch search() const;
    void findNext();
    void replace(const CellRange &cells);

    TableCommands mTable;
    QLineEdit *mFind;
    QLineEdit *mReplacement;
    QCheckBox *mWholeCell;
};
} // namespace hexmuster

#pragma once
#include "boardview/boardtool.h"
#include "document/document.h"
#include "ruleset/victory.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace hexmuster {
class BoardView;
class LiveForm;
class VictoryClause;

/// The victory conditions as sentences, the pickers of the chosen one, and a map on which to click its hexes.
class VictoryPage : public QWidget, private BoardTool {
    Q_OBJECT
public:
    explicit VictoryPage(Document &document);
    ~VictoryPage() override;
    Q_DISABLE_COPY_MOVE(VictoryPage)

    /// Chooses the condition that has this row of the table.
    void showRow(int row);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    QWidget *buildBar();
    void buildOutcome();
    void refresh();
    void listSentences();
    void showChosen();
    /// An index into the conditions, or -1.
    int chosen() const;
    Condition condition() const { return mConditions.value(chosen()); }
    void add();
    void moveBy(int step);
    /// The part whose hexes the map edits; null if none takes any.
    VictoryClause *picking() const;

    void press(const Pointer &pointer) override { mStroke = {pointer.hex}; }
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

    Document &mDocument;
    QList<Condition> mConditions;
    QListWidget *mSentences;
    QLabel *mFootnote;
    LiveForm *mOutcome;
    QWidget *mEditor;
    QList<VictoryClause *> mClauses; ///< Those that are not needed are hidden.
    int mActiveClause = 0;
    QList<QAction *> mNeedingOne;
    BoardView *mView;
    QList<Hex> mStroke;
};
} // namespace hexmuster

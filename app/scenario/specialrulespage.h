#pragma once
#include "boardview/boardtool.h"
#include "document/document.h"

#include <QWidget>

class QLabel;
class QListWidget;

namespace hexmuster {

class BoardView;
class SentenceEditor;
struct RuleSample;

/// The special rules as sentences, the pickers of the chosen one, and a map on which to click its hexes.
class SpecialRulesPage : public QWidget, private BoardTool {
    Q_OBJECT
public:
    explicit SpecialRulesPage(Document &document);

    void showRow(int row);

protected:
    void showEvent(QShowEvent *) override { refresh(); }

private:
    QWidget *buildBar();
    void refresh();
    void listSentences();
    void showChosen();
    /// A row of the table, or -1.
    int chosen() const;
    void showGalleryIfEmpty();
    void add(const RuleSample &sample);
    void moveBy(int step);

    void press(const Pointer &pointer) override;
    void drag(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void cancel() override { mStroke.clear(); }
    void paint(QPainter &painter) override;

    Document &mDocument;
    QListWidget *mSentences;
    QListWidget *mGallery;
    QLabel *mIntroduction;
    QLabel *mFault;
    SentenceEditor *mEditor;
    QWidget *mLower = nullptr;
    QList<QAction *> mNeedingOne;
    BoardView *mView;
    QList<Hex> mStroke;
    QList<Hex> mHexesOfUnits; ///< Of those that the chosen row is about.
};
} // namespace hexmuster

#include "scenario/victorypage.h"

#include "base/colors.h"
#include "boardview/boardview.h"
#include "commands/victoryedits.h"
#include "query/variants.h"
#include "query/victorytext.h"
#include "scenario/victoryclause.h"
#include "widgets/choices.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QToolBar>

namespace hexmuster {
namespace {
constexpr int mostClausesShown = 6;
} // namespace

VictoryPage::VictoryPage(Document &document)
    : mDocument(document), mSentences(new QListWidget), mFootnote(hintLabel()),
      mOutcome(new LiveForm(document, Qt::Horizontal)), mEditor(new QWidget),
      mView(new BoardView(document.board()))
{
    mSentences->setAccessibleName(Tr::tr("Victory conditions"));
    mSentences->setWordWrap(true);
    mSentences->setTextElideMode(Qt::ElideNone);
    mSentences->setFrameShape(QFrame::NoFrame);
    mSentences->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mSentences->setSpacing(4);
    mFootnote->setMargin(8);
    mView->setTool(this);
    buildOutcome();
    (new QVBoxLayout(mEditor))->addWidget(mOutcome);
    for (int index = 0; index < mostClausesShown; ++index) {
        auto *clause = new VictoryClause(document);
        mClauses.append(clause);
        mEditor->layout()->addWidget(clause);
        clause->hide();
        connect(clause, &VictoryClause::removeRequested, this, [this, clause] {
            mDocument.apply(Tr::tr("Change Victory Condition"),
                            removeClause(mDocument.board(), chosen(), clause->row()));
        });
    }

    auto *left = new QWidget;
    auto *column = tight(new QVBoxLayout(left));
    column->addWidget(buildBar());
    column->addWidget(mEditor);
    column->addWidget(mSentences, 1);
    column->addWidget(mFootnote);
    left->setFixedWidth(fontMetrics().averageCharWidth() * 82);
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(left);
    layout->addWidget(mView, 1);
    setFocusProxy(mSentences);

    connect(&document, &Document::changed, mView, &BoardView::follow);
    connect(&document, &Document::changed, this, &VictoryPage::refresh);
    connect(&document, &Document::problemsChanged, this, &VictoryPage::listSentences);
    connect(mView, &BoardView::boardChanged, mView, qOverload<>(&QWidget::update));
    connect(mSentences, &QListWidget::currentRowChanged, this, [this] {
        mActiveClause = 0;
        showChosen();
    });
    connect(qApp, &QApplication::focusChanged, mView, [this](const QWidget *, const QWidget *now) {
        const auto owner =
            std::ranges::find_if(mClauses, [&](const VictoryClause *clause) { return clause->isAncestorOf(now); });
        if (owner != mClauses.end()) {
            mActiveClause = int(owner - mClauses.begin());
            mView->update();
        }
    });
}

VictoryPage::~VictoryPage()
{
    // The focus moves while the parts are taken down.
    qApp->disconnect(mView);
}

QWidget *VictoryPage::buildBar()
{
    QToolBar *bar = makeToolBar();
    addButton(bar, makeAction(this, Tr::tr("Add Condition"), "add", Qt::CTRL | Qt::Key_Return, [this] { add(); }));
    mNeedingOne = {
        makeAction(this, Tr::tr("And Also"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
                   [this] {
                       const qsizetype parts = condition().rows.size();
                       if (parts < mostClausesShown && mDocument.tryApply(Tr::tr("Change Victory Condition"),
                                                                          addClause(mDocument.board(), chosen())))
                           mActiveClause = int(parts);
                   }),
        makeAction(this, Tr::tr("Move Up"), "up", Qt::ALT | Qt::SHIFT | Qt::Key_Up, [this] { moveBy(-1); }),
        makeAction(this, Tr::tr("Move Down"), "down", Qt::ALT | Qt::SHIFT | Qt::Key_Down, [this] { moveBy(1); }),
        makeAction(this, Tr::tr("Delete"), "delete", Qt::CTRL | Qt::Key_Delete, [this] {
            mDocument.apply(Tr::tr("Delete Victory Condition"), removeCondition(mDocument.board(), chosen()));
        })};
    for (QAction *action : std::as_const(mNeedingOne))
        addButton(bar, action, Qt::ToolButtonTextOnly);
    return bar;
}

void VictoryPage::buildOutcome()
{
    const auto setter = [this]<class Value>(Value Condition::*member) {
        return [this, member](const Value &value) {
            Condition outcome = condition();
            outcome.*member = value;
            if (chosen() >= 0)
                mDocument.apply(Tr::tr("Change Victory Condition"),
                                setOutcome(mDocument.board(), chosen(), outcome));
        };
    };
    const auto is = [this](VictoryResult result) { return condition().result == result; };
    mOutcome->addChoice(
        Tr::tr("Side"), [this] { return choicesFor({.refersTo = Reference::Side}, mDocument.board()); },
        [this] { return condition().side; }, setter(&Condition::side));
    mOutcome->addEnum<VictoryResult>(
        Tr::tr("Result"), {Tr::tr("wins"), Tr::tr("draws"), Tr::tr("scores")},
        [this] { return condition().result; }, setter(&Condition::result));
    QWidget *when = mOutcome->addEnum<VictoryTime>(
        Tr::tr("When"), {Tr::tr("after the last turn"), Tr::tr("at once")}, [this] { return condition().when; },
        setter(&Condition::when));
    mOutcome->showWhen(when, [is] { return !is(VictoryResult::Points); });
    QWidget *level = mOutcome->addText(
        Tr::tr("Level", "of victory"), [this] { return condition().level; }, setter(&Condition::level));
    static_cast<QLineEdit *>(level)->setPlaceholderText(Tr::tr("a level, such as decisive"));
    mOutcome->showWhen(level, [is] { return is(VictoryResult::Win); });
    QWidget *points = mOutcome->addNumber(
        Tr::tr("Points"), -9999, 9999, 0,
        [this] { return mDocument.scenario().victory.value(condition().rows.value(0, -1)).points.value_or(0); },
        [this](double number) { mClauses.first()->change([&](VictoryRow &row) { row.points = int(number); }); });
    QLabel *each = plainLabel(Tr::tr("for each hex or unit"));
    mOutcome->addWide(each);
    for (QWidget *part : std::initializer_list<QWidget *>{points, each})
        mOutcome->showWhen(part, [is] { return is(VictoryResult::Points); });
}

int VictoryPage::chosen() const
{
    return mSentences->currentRow() < mConditions.size() ? mSentences->currentRow() : -1;
}

void VictoryPage::refresh()
{
    mConditions = conditionsOf(mDocument.scenario());
    if (!isVisible())
        return;
    listSentences();
    showChosen();
}

void VictoryPage::listSentences()
{
    if (!isVisible())
        return;
    const Board &board = mDocument.board();
    QHash<int, QString> faults;
    for (const Problem &problem : mDocument.problems()) {
        if (problem.check == &checks::noVictory && !problem.waived)
            faults.insert(problem.cell->row, problem.message);
    }
    const VariantMarks marks(*tableRows(board, "victory"));

    QSignalBlocker quiet(mSentences);
    const int before = mSentences->currentRow();
    while (mSentences->count() > mConditions.size())
        delete mSentences->takeItem(mSentences->count() - 1);
    for (int index = 0; index < mConditions.size(); ++index) {
        const Condition &each = mConditions.at(index);
        QListWidgetItem *item =
            index < mSentences->count() ? mSentences->item(index) : new QListWidgetItem(mSentences);
        const auto faulty = std::ranges::find_if(each.rows, [&](int row) { return faults.contains(row); });
        const bool differs = std::ranges::any_of(each.rows, [&](int row) { return marks.differs(row); });
        item->setText(sentenceOf(board, each).left(400) + (differs ? " •" : ""));
        item->setIcon(faulty != each.rows.end() ? icon("warning", toneColor(Tone::Warning))
                                                : swatch(board.sideColor(each.side)));
        item->setToolTip(plainTip(faulty != each.rows.end() ? faults.value(*faulty)
                                  : differs                 ? Tr::tr("Differs from the base scenario")
                                                            : QString()));
        item->setBackground(differs ? QBrush(toneTint(Tone::Edited, 0.25)) : QBrush());
    }
    mSentences->setCurrentRow(qMin(qMax(0, before), mSentences->count() - 1));
    quiet.unblock();

    mFootnote->setText(board.scenario().sides.isEmpty()
                           ? Tr::tr("Add units on the Map or in Forces first, so that there are sides to win.")
                           : Tr::tr("They are read from the top, and the first win or draw that holds decides. If "
                                    "none does, the higher score wins: a side's objectives and points."));
}

void VictoryPage::showChosen()
{
    const Condition shown = condition();
    mEditor->setVisible(chosen() >= 0);
    for (QAction *action : std::as_const(mNeedingOne))
        action->setEnabled(chosen() >= 0);

    mOutcome->refresh();
    for (int index = 0; index < mClauses.size(); ++index) {
        mClauses.at(index)->setVisible(index < shown.rows.size());
        mClauses.at(index)->showRow(shown.rows.value(index, -1),
                                    index > 0                               ? Tr::tr("and")
                                    : shown.result == VictoryResult::Points ? Tr::tr("that")
                                                                            : Tr::tr("if"),
                                    shown.rows.size() == 1);
    }
    mView->update();
}

void VictoryPage::showRow(int row)
{
    refresh();
    const auto found =
        std::ranges::find_if(mConditions, [&](const Condition &each) { return each.rows.contains(row); });
    if (found != mConditions.end())
        mSentences->setCurrentRow(int(found - mConditions.begin()));
}

void VictoryPage::add()
{
    const QString side = chosen() >= 0 ? condition().side : mDocument.scenario().sides.value(0).name;
    if (side.isEmpty())
        return emit mDocument.statusMessage(mFootnote->text());
    if (!mDocument.tryApply(Tr::tr("Add Victory Condition"), addCondition(mDocument.board(), side)))
        return;
    const QList<VictoryRow> &now = mDocument.scenario().victory;
    // The newest row has the highest id.
    showRow(int(std::ranges::max_element(now, {}, &VictoryRow::rowId) - now.begin()));
}

void VictoryPage::moveBy(int step)
{
    const int index = chosen();
    if (mDocument.apply(Tr::tr("Move Victory Condition"), moveCondition(mDocument.board(), index, step)))
        mSentences->setCurrentRow(index + step);
}

VictoryClause *VictoryPage::picking() const
{
    const auto takesHexes = [](const VictoryClause *clause) {
        return clause->row() >= 0 && clause->current().takesHexes();
    };
    const auto first = std::ranges::find_if(mClauses, takesHexes);
    return takesHexes(mClauses.at(mActiveClause)) ? mClauses.at(mActiveClause)
           : first == mClauses.end()              ? nullptr
                                                  : *first;
}

void VictoryPage::drag(const Pointer &pointer)
{
    if (!mStroke.contains(pointer.hex))
        mStroke.append(pointer.hex);
}

void VictoryPage::release(const Pointer &)
{
    const QList<Hex> stroke = std::exchange(mStroke, {});
    if (!picking() || stroke.isEmpty())
        return;
    picking()->change([&](VictoryRow &row) {
        row.hexes = hexesOf(mDocument.board(), row);
        row.where.clear();
        const bool takesAway = row.hexes.contains(stroke.first());
        for (const Hex hex : stroke) {
            if (takesAway)
                row.hexes.removeAll(hex);
            else if (!row.hexes.contains(hex) && mDocument.board().map().size().contains(hex))
                row.hexes.append(hex);
        }
    });
}

void VictoryPage::paint(QPainter &painter)
{
    if (!picking())
        return;
    for (const Hex hex : hexesOf(mDocument.board(), picking()->current()) + mStroke)
        outlineHex(painter, mDocument.board().map().grid, hex, mapHighlight, 3, withAlpha(mapHighlight, 50));
    mView->paintCaption(painter, Tr::tr("Click or drag over hexes to add them, or to take them away."));
}
} // namespace hexmuster

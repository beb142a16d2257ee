#include "scenario/specialrulespage.h"

#include "base/colors.h"
#include "boardview/boardview.h"
#include "commands/rowedits.h"
#include "commands/specialedits.h"
#include "query/ruletext.h"
#include "query/variants.h"
#include "scenario/phraseeditor.h"
#include "scenario/sentenceeditor.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QToolBar>
#include <QVBoxLayout>

namespace hexmuster {
namespace {
QListWidget *sentenceList(const QString &name)
{
    auto *list = new QListWidget;
    list->setAccessibleName(name);
    list->setWordWrap(true);
    list->setTextElideMode(Qt::ElideNone);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    list->setSpacing(4);
    return list;
}

void listGallery(QListWidget &list, const QList<RuleSample> &gallery)
{
    list.clear();
    for (const RuleSample &sample : gallery)
        list.addItem(sample.title + QChar::LineSeparator + "    " + sample.summary);
    list.setAlternatingRowColors(true);
}

std::optional<RuleSample> askForSample(QWidget *parent, const QList<RuleSample> &gallery)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Add a Special Rule"));
    QListWidget *list = sentenceList(Tr::tr("Common rules"));
    listGallery(*list, gallery);
    list->setCurrentRow(0);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("Add"));
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    auto *column = new QVBoxLayout(&dialog);
    column->addWidget(hintLabel(Tr::tr("Pick the one that is most like yours. Every part of it can be changed.")));
    column->addWidget(list);
    column->addWidget(buttons);
    const QFontMetrics letters = dialog.fontMetrics();
    dialog.resize(letters.averageCharWidth() * 85,
                  (2 * letters.lineSpacing() + 11) * int(gallery.size()) + 6 * letters.lineSpacing());
    return dialog.exec() == QDialog::Accepted ? std::optional(gallery.at(list->currentRow())) : std::nullopt;
}

/// The labels that the place lists; none if it is a name.
QStringList labelsIn(const Board &board, const QString &place)
{
    const QStringList labels = PlaceText::read(place).base.split(' ', Qt::SkipEmptyParts);
    const auto isLabel = [&](const QString &label) {
        return board.map().numbering.parse(label.section('/', 0, 0)).has_value();
    };
    return std::ranges::all_of(labels, isLabel) ? labels : QStringList();
}

QString withLabels(const QString &place, const QStringList &labels)
{
    PlaceText changed = PlaceText::read(place);
    changed.base = labels.isEmpty() ? "?" : labels.join(' ');
    changed.isHere = false;
    return changed.text();
}
} // namespace

SpecialRulesPage::SpecialRulesPage(Document &document)
    : mDocument(document), mSentences(sentenceList(Tr::tr("Special rules"))),
      mGallery(sentenceList(Tr::tr("Common rules"))),
      mIntroduction(hintLabel(Tr::tr("A rule that is written here is played, checked and printed. Pick the one "
                                     "that is most like yours; every part of it can be changed."))),
      mFault(plainLabel()), mEditor(new SentenceEditor(document)), mView(new BoardView(document.board()))
{
    mSentences->setFrameShape(QFrame::NoFrame);
    mGallery->setFrameShape(QFrame::NoFrame);
    mGallery->setCursor(Qt::PointingHandCursor);
    mIntroduction->setMargin(8);
    mFault->setMargin(8);
    mFault->setWordWrap(true);
    mFault->setAutoFillBackground(true);
    mView->setTool(this);

    auto *left = new QWidget;
    auto *column = tight(new QVBoxLayout(left));
    column->addWidget(buildBar());
    column->addWidget(mSentences, 2);
    column->addWidget(mFault);
    column->addWidget(mLower = scrolling(mEditor), 3);
    column->addWidget(mIntroduction);
    column->addWidget(mGallery, 1);
    left->setFixedWidth(fontMetrics().averageCharWidth() * 88);
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(left);
    layout->addWidget(mView, 1);

    connect(&document, &Document::changed, mView, &BoardView::follow);
    connect(&document, &Document::changed, this, &SpecialRulesPage::refresh);
    connect(&document, &Document::problemsChanged, this, &SpecialRulesPage::listSentences);
    connect(mView, &BoardView::boardChanged, mView, qOverload<>(&QWidget::update));
    connect(mEditor, &SentenceEditor::pickingChanged, mView, qOverload<>(&QWidget::update));
    connect(mSentences, &QListWidget::currentRowChanged, this, &SpecialRulesPage::refresh);
    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(mGallery, signal, this, [this](const QModelIndex &index) {
            if (mDocument.scenario().specialRules.isEmpty())
                add(ruleGallery(mDocument.board()).at(index.row()));
        });
}

QWidget *SpecialRulesPage::buildBar()
{
    QToolBar *bar = makeToolBar();
    QAction *addNew = makeAction(this, Tr::tr("Add Rule…"), "add", Qt::CTRL | Qt::Key_Return, [this] {
        if (const std::optional<RuleSample> sample = askForSample(this, ruleGallery(mDocument.board())))
            add(*sample);
    });
    // The focus is still on the tabs when the page has just been opened.
    addNew->setShortcutContext(Qt::WindowShortcut);
    addButton(bar, addNew);
    mNeedingOne = {
        makeAction(this, Tr::tr("Add Sentence"), "duplicate", Qt::CTRL | Qt::SHIFT | Qt::Key_Return,
                   [this] {
                       if (const int row = chosen();
                           mDocument.tryApply(Tr::tr("Change Special Rule"), addSentence(mDocument.board(), row)))
                           showRow(row + 1);
                   }),
        makeAction(this, Tr::tr("Move Up"), "up", Qt::ALT | Qt::SHIFT | Qt::Key_Up, [this] { moveBy(-1); }),
        makeAction(this, Tr::tr("Move Down"), "down", Qt::ALT | Qt::SHIFT | Qt::Key_Down, [this] { moveBy(1); }),
        makeAction(this, Tr::tr("Delete"), "delete", Qt::CTRL | Qt::Key_Delete, [this] {
            mDocument.apply(Tr::tr("Delete Special Rule"),
                            removeRows(*tableRows(mDocument.board(), specialRulesTableName), {chosen()}));
        })};
    for (QAction *action : std::as_const(mNeedingOne))
        addButton(bar, action, Qt::ToolButtonTextOnly);
    return bar;
}

int SpecialRulesPage::chosen() const
{
    return mSentences->currentRow() < mDocument.scenario().specialRules.size() ? mSentences->currentRow() : -1;
}

void SpecialRulesPage::refresh()
{
    if (!isVisible())
        return;
    showGalleryIfEmpty();
    listSentences();
    showChosen();
}

void SpecialRulesPage::listSentences()
{
    if (!isVisible())
        return;
    const Board &board = mDocument.board();
    const RuleBook book(board);
    QHash<RowId, QString> doubts;
    for (const Problem &problem : mDocument.problems()) {
        if (problem.check == &checks::oddRule && !problem.waived)
            doubts.insert(problem.row, problem.message);
    }
    const auto faultOf = [&](const ReadRow &row) {
        return row.faults.isEmpty() ? doubts.value(row.typed.rowId) : row.faults.first().message;
    };
    const VariantMarks marks(*tableRows(board, specialRulesTableName));
    const QSignalBlocker quiet(mSentences);
    const int before = mSentences->currentRow();
    while (mSentences->count() > book.rows.size())
        delete mSentences->takeItem(mSentences->count() - 1);
    for (const ReadRow &row : book.rows) {
        QListWidgetItem *item =
            row.index < mSentences->count() ? mSentences->item(row.index) : new QListWidgetItem(mSentences);
        const bool differs = marks.differs(row.index);
        item->setText(
            fill(Tr::tr("%1: %2"), row.typed.rule.simplified().left(80), sentenceOf(board, book, row).left(600)) +
            (differs ? " •" : ""));
        item->setIcon(faultOf(row).isEmpty()
                          ? swatch(board.sideColor(row.side))
                          : icon("warning", toneColor(row.faults.isEmpty() ? Tone::Warning : Tone::Error)));
        item->setBackground(differs ? QBrush(toneTint(Tone::Edited, 0.25)) : QBrush());
    }
    mSentences->setCurrentRow(qMin(qMax(0, before), mSentences->count() - 1));

    const ReadRow shown = book.rows.value(chosen());
    mFault->setText(faultOf(shown));
    mFault->setVisible(!mFault->text().isEmpty());
    QPalette colors;
    colors.setBrush(QPalette::Window, toneTint(Tone::Warning));
    mFault->setPalette(colors);
    mHexesOfUnits.clear();
    for (const int unit : shown.named.isEmpty() ? QList<int>() : shown.units) {
        if (const std::optional<Hex> hex = board.scenario().units.at(unit).hex)
            mHexesOfUnits.append(*hex);
    }
}

/// Until there is a rule, the gallery stands in place of the list.
void SpecialRulesPage::showGalleryIfEmpty()
{
    const bool isEmpty = mDocument.scenario().specialRules.isEmpty();
    if (isEmpty)
        listGallery(*mGallery, ruleGallery(mDocument.board()));
    mGallery->setVisible(isEmpty);
    mIntroduction->setVisible(isEmpty);
    mSentences->setVisible(!isEmpty);
    setFocusProxy(isEmpty ? mGallery : mSentences);
}

void SpecialRulesPage::showChosen()
{
    mLower->setVisible(chosen() >= 0);
    for (QAction *action : std::as_const(mNeedingOne))
        action->setEnabled(chosen() >= 0);
    mEditor->showRow(chosen());
    mView->update();
}

void SpecialRulesPage::showRow(int row)
{
    refresh();
    mSentences->setCurrentRow(qMin(row, mSentences->count() - 1));
}

void SpecialRulesPage::add(const RuleSample &sample)
{
    const int row = int(mDocument.scenario().specialRules.size());
    if (!mDocument.tryApply(Tr::tr("Add Special Rule"), addRule(mDocument.board(), sample)))
        return;
    showRow(row);
    mEditor->focusFirstGap();
}

void SpecialRulesPage::moveBy(int step)
{
    const int row = chosen();
    if (mDocument.apply(Tr::tr("Move Special Rule"),
                        moveRows(*tableRows(mDocument.board(), specialRulesTableName), {row}, step)))
        mSentences->setCurrentRow(row + step);
}

void SpecialRulesPage::press(const Pointer &pointer)
{
    mStroke = {pointer.hex};
}

void SpecialRulesPage::drag(const Pointer &pointer)
{
    if (!mStroke.contains(pointer.hex))
        mStroke.append(pointer.hex);
}

void SpecialRulesPage::release(const Pointer &pointer)
{
    const Board &board = mDocument.board();
    QList<Hex> stroke = std::exchange(mStroke, {});
    stroke.removeIf([&](Hex hex) { return !board.map().size().contains(hex); });
    if (!mEditor->picking() || stroke.isEmpty())
        return;
    const QString place = mEditor->picking()->place();
    QStringList labels = labelsIn(board, place);
    const Grid &grid = board.map().grid;
    if (mEditor->picksHexsides()) {
        // A drag from one hex to the next, as the keyboard makes it too, means the side between them.
        const QPointF way =
            (stroke.size() > 1 ? grid.centre(stroke.at(1)) : pointer.point) - grid.centre(stroke.first());
        const Direction side = grid.hexsideNearest({way.x(), way.y()});
        const QString label = board.label(stroke.first()) + '/' + asText(side.hour());
        if (labels.removeAll(label) + labels.removeAll(board.label(grid.neighbour(stroke.first(), side)) + '/' +
                                                       asText(side.opposite().hour())) ==
            0)
            labels.append(label);
    } else {
        const bool takesAway = labels.contains(board.label(stroke.first()));
        for (const Hex hex : std::as_const(stroke)) {
            labels.removeAll(board.label(hex));
            if (!takesAway)
                labels.append(board.label(hex));
        }
    }
    mEditor->setPlace(withLabels(place, labels));
}

void SpecialRulesPage::paint(QPainter &painter)
{
    const Board &board = mDocument.board();
    const Grid &grid = board.map().grid;
    const QRectF shown = mView->visibleArea().adjusted(-1, -1, 1, 1);
    for (const Hex hex : std::as_const(mHexesOfUnits))
        outlineHex(painter, grid, hex, QColor(0xff, 0xc4, 0x00), 3);
    if (!mEditor->picking())
        return;
    const Result<NamedPlace> named = placeNamed(board, mEditor->picking()->place());
    const NamedPlace place = named ? *named : NamedPlace();
    for (const Hex hex : (place.hexsides.isEmpty() ? place.hexes : QList<Hex>()) + mStroke) {
        if (shown.contains(grid.centre(hex)))
            outlineHex(painter, grid, hex, mapHighlight, 3, withAlpha(mapHighlight, 50));
    }
    for (const QPen &pen : {screenPen(Qt::white, 9), screenPen(mapAlarm, 5)}) {
        painter.setPen(pen);
        for (const Hexside &side : place.hexsides)
            painter.drawLine(grid.edge(side));
    }
    mView->paintCaption(painter, mEditor->picksHexsides()
                                     ? Tr::tr("Click a hexside, or drag across it, to add it or to take it away.")
                                     : Tr::tr("Click or drag over hexes to add them, or to take them away."));
}
} // namespace hexmuster

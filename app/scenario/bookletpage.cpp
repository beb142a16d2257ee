#include "scenario/bookletpage.h"

#include "commands/bookletedits.h"
#include "output/documents/booklet.h"
#include "output/documents/bookletforecast.h"
#include "query/prose.h"
#include "scenario/markdownbar.h"
#include "scenario/styledialog.h"
#include "widgets/controls.h"
#include "widgets/liveform.h"
#include "widgets/pagepreview.h"

#include <QListWidget>
#include <QMenu>
#include <QTextEdit>
#include <QToolBar>

namespace hexmuster {

namespace {
QString titleOf(const BookletSection &section)
{
    return QStringList{
        Tr::tr("History"),           Tr::tr("Set-up"),          Tr::tr("Forces"), Tr::tr("Reinforcements"),
        Tr::tr("Rules and victory"), Tr::tr("Order of battle"), section.title}
        .at(int(section.kind));
}
} // namespace

BookletPage::BookletPage(Document &document)
    : mDocument(document), mList(named(new QListWidget, Tr::tr("Sections"))), mForm(new LiveForm(document)),
      mPreview(new PagePreview(1)), mCaption(plainLabel())
{
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(buildSections());
    layout->addWidget(buildEditor(), 1);
    layout->addWidget(buildPreview(), 1);
    setFocusProxy(mList);

    mPause.setSingleShot(true);
    mPause.setInterval(250);
    connect(&mPause, &QTimer::timeout, this, &BookletPage::updatePreview);
    connect(mEditor, &QTextEdit::textChanged, &mPause, qOverload<>(&QTimer::start));
    connect(mList, &QListWidget::currentRowChanged, this, [this](int row) {
        commitText();
        mRow = row;
        refresh();
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QWidget *BookletPage::buildSections()
{
    auto *kinds = new QMenu(this);
    connect(kinds, &QMenu::aboutToShow, this, [this, kinds] {
        kinds->clear();
        QList<BookletSection> offered;
        for (const QString &title : {Tr::tr("Designer's notes"), Tr::tr("Sources"), Tr::tr("New section")})
            offered.append({SectionKind::Own, title});
        for (int kind = 0; kind < int(SectionKind::Own); ++kind) {
            if (std::ranges::count(plan().sections, SectionKind(kind), &BookletSection::kind) == 0)
                offered.append({SectionKind(kind)});
        }
        for (const BookletSection &each : std::as_const(offered))
            kinds->addAction(titleOf(each), this, [this, each] {
                const int row = qMin(mRow + 1, int(plan().sections.size()));
                changeSections(Tr::tr("Add Section"), row,
                               [&](QList<BookletSection> &all) { all.insert(row, each); });
                mEditor->setFocus();
            });
    });
    QToolBar *bar = makeToolBar(Qt::ToolButtonTextOnly);
    addPopup(bar, Tr::tr("Add"), {}, Qt::CTRL | Qt::Key_D, kinds);
    QToolBar *order = makeToolBar();
    addButton(order, makeAction(this, Tr::tr("Move Up"), "up", Qt::ALT | Qt::Key_Up, [this] { moveSection(-1); }));
    addButton(order,
              makeAction(this, Tr::tr("Move Down"), "down", Qt::ALT | Qt::Key_Down, [this] { moveSection(1); }));
    addButton(bar, makeAction(mList, Tr::tr("Delete"), "delete", QKeySequence::Delete, [this] {
                  if (mRow < plan().sections.size())
                      changeSections(Tr::tr("Remove Section"), mRow,
                                     [this](QList<BookletSection> &all) { all.removeAt(mRow); });
              }));
    mList->setFrameShape(QFrame::NoFrame);
    mList->setSpacing(3);

    auto *panel = new QWidget;
    auto *column = tight(new QVBoxLayout(panel));
    column->addWidget(bar);
    column->addWidget(mList);
    column->addWidget(order);
    panel->setFixedWidth(qMax(order->sizeHint().width(), fontMetrics().averageCharWidth() * 28));
    return panel;
}

QWidget *BookletPage::buildEditor()
{
    QWidget *title = mForm->addText(
        Tr::tr("Title"), [this] { return section().title; },
        [this](const QString &typed) {
            if (mRow < plan().sections.size())
                changeSections(Tr::tr("Change Section"), mRow,
                               [&](QList<BookletSection> &all) { all[mRow].title = typed; });
        });
    mForm->showWhen(title, [this] { return hasText() && !briefingText(); });
    QWidget *which = mForm->addEnum<bool>(
        Tr::tr("Part"), {Tr::tr("Special rules"), Tr::tr("Notes on victory")}, [this] { return mEditsVictory; },
        [this](bool isVictory) {
            commitText();
            mEditsVictory = isVictory;
            refresh();
        });
    mForm->showWhen(which, [this] { return section().kind == SectionKind::Rules; });
    mEditor = static_cast<QTextEdit *>(mForm->addProse(
        Tr::tr("Text"), [this] { return text(); },
        [this](const QString &typed) { mDocument.apply(Tr::tr("Change Text"), editOfText(typed)); }));
    mEditor->setPlaceholderText(Tr::tr("Each line is a paragraph. Type Markdown, or use the buttons above."));
    mForm->showWhen(mEditor, [this] { return hasText(); });
    QLabel *made = hintLabel(Tr::tr("This section is made from the scenario. You can move it, or remove it."));
    mForm->addWide(made);
    mForm->showWhen(made, [this] { return !hasText(); });
    QLabel *outdated = hintLabel(Tr::tr("This forecast is not of the scenario as it stands, so it is not printed. "
                                        "Run a playtest, and choose To Booklet."));
    mForm->addWide(outdated);
    mForm->showWhen(outdated, [this] { return !isPrinted(section(), mDocument.board()); });

    mBar = makeMarkdownBar(this, mDocument, mEditor, [this] { commitText(); });
    auto *panel = new QWidget;
    auto *column = tight(new QVBoxLayout(panel));
    column->addWidget(mBar);
    column->addWidget(mForm, 1);
    return panel;
}

QWidget *BookletPage::buildPreview()
{
    QToolBar *bar = makeToolBar();
    addButton(bar,
              makeAction(this, Tr::tr("Cover and Style…"), "picture", Qt::ALT | Qt::SHIFT | Qt::Key_L, [this] {
                  commitText();
                  editBookletStyle(this, mDocument);
              }));
    addStretch(bar);
    bar->addWidget(mCaption);
    for (const int step : {-1, 1})
        addButton(bar,
                  makeAction(this, step < 0 ? Tr::tr("Previous") : Tr::tr("Next"), step < 0 ? "back" : "forward",
                             Qt::ALT | (step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown), [this, step] {
                                 mPreview->turn(step);
                                 mCaption->setText(mPreview->caption() + ' ');
                             }));
    auto *panel = new QWidget;
    auto *column = tight(new QVBoxLayout(panel));
    column->addWidget(bar);
    column->addWidget(mPreview, 1);
    return panel;
}

BookletSection BookletPage::section() const
{
    return plan().sections.value(mRow, {SectionKind::SetUp});
}

QString Briefing::*BookletPage::briefingText() const
{
    if (section().kind == SectionKind::Rules)
        return mEditsVictory ? &Briefing::victory : &Briefing::specialRules;
    return section().kind == SectionKind::History ? &Briefing::history : nullptr;
}

bool BookletPage::hasText() const
{
    return briefingText() || section().kind == SectionKind::Own;
}

QString BookletPage::text() const
{
    return briefingText() ? mDocument.scenario().briefing.*briefingText() : section().text;
}

Edit BookletPage::editOfText(const QString &typed) const
{
    if (!hasText() || typed == text())
        return {};
    Scenario changed = mDocument.scenario();
    (briefingText() ? changed.briefing.*briefingText() : changed.booklet.sections[mRow].text) = typed;
    return editBetween(mDocument.scenario(), changed);
}

void BookletPage::commitText()
{
    mEditor->document()->setModified(false);
    mDocument.apply(Tr::tr("Change Text"), editOfText(mEditor->toPlainText()));
}

void BookletPage::changeSections(const QString &description, int chosen,
                                 const std::function<void(QList<BookletSection> &)> &change)
{
    commitText();
    BookletPlan changed = plan();
    change(changed.sections);
    const Result<Edit> edit = storeBooklet(mDocument.base(), changed);
    if (!edit)
        return showError(this, Tr::tr("Nothing was changed."), edit.error());
    mRow = chosen;
    mDocument.applyToBase(description, *edit);
    refresh();
}

void BookletPage::moveSection(int step)
{
    if (const int from = mRow; from + step >= 0 && qMax(from, from + step) < plan().sections.size())
        changeSections(Tr::tr("Move Section"), from + step,
                       [&](QList<BookletSection> &all) { all.swapItemsAt(from, from + step); });
}

void BookletPage::refresh()
{
    const QSignalBlocker quiet(mList);
    const int count = int(plan().sections.size());
    // Items are kept, since this also runs in the middle of a click on one.
    while (mList->count() > count)
        delete mList->item(0);
    while (mList->count() < count)
        mList->addItem(QString());
    for (int row = 0; row < count; ++row)
        mList->item(row)->setText(titleOf(plan().sections.at(row)));
    mRow = qMax(0, qMin(mRow, count - 1));
    mList->setCurrentRow(mRow);
    mBar->setEnabled(hasText());
    mForm->refresh();
    mPause.start();
}

void BookletPage::updatePreview()
{
    if (!isVisible())
        return;
    Board typed = mDocument.board();
    typed.apply(editOfText(mEditor->toPlainText()));
    const Result<BookletPages> laidOut = layOutBooklet(typed, typed.scenario().print.paper);
    mPreview->setPages(laidOut ? Result<Pages>(laidOut->pages) : laidOut.error());
    mPreview->showPage(laidOut ? laidOut->ofSections.value(mRow) : 0);
    mCaption->setText(mPreview->caption() + ' ');
}

} // namespace hexmuster

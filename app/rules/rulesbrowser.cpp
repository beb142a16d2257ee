#include "rules/rulesbrowser.h"

#include "reference/scenariopages.h"
#include "rules/aidform.h"
#include "rules/matrixview.h"
#include "rules/pageview.h"
#include "widgets/controls.h"
#include "widgets/sectionlist.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QStackedWidget>
#include <QStyledItemDelegate>
#include <QToolBar>

namespace hexmuster {
namespace {
/// A title in bold over the passage.
class HitDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int width = static_cast<const QListWidget *>(parent())->viewport()->width();
        const QRect passage = option.fontMetrics.boundingRect({0, 0, textWidth(option, width), 0},
                                                              Qt::TextWordWrap, passageOf(index));
        return {0, passage.height() + 2 * option.fontMetrics.height() + 2};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, option.palette.color(QPalette::Active, isCurrent ? QPalette::Highlight
                                                                              : index.row() % 2 == 0
                                                                                  ? QPalette::Base
                                                                                  : QPalette::AlternateBase));
        QRect text = option.rect.adjusted(12, 6, 0, -6);
        text.setWidth(textWidth(option, option.rect.width()));
        QFont title = option.font;
        title.setBold(true);
        title.setPointSizeF(title.pointSizeF() * 1.15);
        painter->setFont(title);
        painter->setPen(
            option.palette.color(QPalette::Active, isCurrent ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->setFont(option.font);
        painter->drawText(text, Qt::AlignBottom | Qt::TextWordWrap, passageOf(index));
    }

private:
    static QString passageOf(const QModelIndex &index)
    {
        return index.data(Qt::AccessibleDescriptionRole).toString();
    }
    static int textWidth(const QStyleOptionViewItem &option, int room)
    {
        return qMin(room - 24, 48 * option.fontMetrics.height());
    }
};
} // namespace

RulesBrowser::RulesBrowser(const Board &board, bool isCompact)
    : mBoard(board), mIsCompact(isCompact), mBar(makeToolBar()), mShortcuts(makeToolBar(Qt::ToolButtonTextOnly)),
      mBack(makeAction(this, Tr::tr("Back", "to the page before"), "back", Qt::ALT | Qt::Key_Left,
                       [this] { goTo(mPlace - 1); })),
      mForward(
          makeAction(this, Tr::tr("Forward"), "forward", Qt::ALT | Qt::Key_Right, [this] { goTo(mPlace + 1); })),
      mQuery(named(new QLineEdit, Tr::tr("Search the rules"))), mContents(makeSectionList(Tr::tr("Contents"))),
      mHitList(new QListWidget), mStack(new QStackedWidget)
{
    addButton(mBar, mBack);
    addButton(mBar, mForward);
    mQuery->setPlaceholderText(Tr::tr("Ask about a rule, in your own words (Ctrl+K)"));
    mQuery->setClearButtonEnabled(true);
    mQuery->addAction(icon("search"), QLineEdit::LeadingPosition);
    mQuery->installEventFilter(this);
    mBar->addWidget(mQuery);
    mHitList->setAccessibleName(Tr::tr("Search results"));
    mHitList->setItemDelegate(new HitDelegate(mHitList));
    mHitList->setFrameShape(QFrame::NoFrame);
    mHitList->setResizeMode(QListView::Adjust);
    mHitList->setVerticalScrollMode(QListView::ScrollPerPixel);
    mStack->addWidget(mHitList);

    auto *right = tight(new QVBoxLayout);
    right->addWidget(mBar);
    right->addWidget(mShortcuts);
    right->addWidget(mStack, 1);
    auto *layout = tight(new QHBoxLayout(this));
    layout->addWidget(mContents);
    layout->addLayout(right, 1);
    mContents->setVisible(!isCompact);
    mShortcuts->setVisible(isCompact);
    setFocusProxy(mQuery);

    connect(mQuery, &QLineEdit::textChanged, this, &RulesBrowser::search);
    connect(mQuery, &QLineEdit::returnPressed, this, [this] { openHit(mHitList->currentRow()); });
    for (const auto picked : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
        connect(mHitList, picked, this, [this] { openHit(mHitList->currentRow()); });
        connect(mContents, picked, this, [this](const QListWidgetItem *item) { choose(entryId(item)); });
    }
    mTopics = allTopics(mBoard);
    listContents();
}

// The views refer to the board's rules, so they go first.
RulesBrowser::~RulesBrowser()
{
    dropViews();
}

void RulesBrowser::dropViews()
{
    qDeleteAll(std::exchange(mViews, {}));
}

void RulesBrowser::setBoard(const Board &board)
{
    const QList<Topic> topics = allTopics(board);
    const bool hasSamePages = &board.game() == &mBoard.game() &&
                              std::ranges::equal(topics, mTopics, {}, &Topic::title, &Topic::title) &&
                              std::ranges::equal(topics, mTopics, {}, &Topic::id, &Topic::id);
    QMap<QString, AidValues> entered;
    for (const auto &[link, view] : mViews.asKeyValueRange()) {
        if (const auto *form = qobject_cast<AidForm *>(view))
            entered.insert(link, form->values());
    }
    dropViews();
    mBoard = board;
    mIndex.reset();
    mTopics = topics;
    if (!hasSamePages)
        return listContents();
    for (const auto &[link, values] : entered.asKeyValueRange())
        static_cast<AidForm *>(viewFor(link))->setValues(values);
    goTo(mPlace);
}

void RulesBrowser::listContents()
{

    mContents->clear();
    qDeleteAll(mShortcuts->actions());
    const auto addShortcut = [this](const QString &title, const QString &link) {
        QAction *action = makeAction(this, title, {}, Qt::Key_F1 + int(mShortcuts->actions().size()) + 1,
                                     [this, link] { choose(link); });
        // The play window has nothing else for these keys, wherever its focus is.
        if (mIsCompact)
            action->setShortcutContext(Qt::WindowShortcut);
        action->setCheckable(true);
        action->setData(link);
        addButton(mShortcuts, action);
    };
    addSection(mContents, Tr::tr("Play aids"));
    for (const Aid &aid : mBoard.rules().aids()) {
        if (aid.isSequel)
            continue;
        addEntry(mContents, aid.title, "aid:" + aid.id);
        addShortcut(aid.title, "aid:" + aid.id);
    }
    auto *pages = new QMenu(Tr::tr("All Rules"), this);
    QString section;
    for (const Topic &topic : std::as_const(mTopics)) {
        if (std::exchange(section, topic.section) != topic.section) {
            addSection(mContents, section);
            pages->addSeparator();
        }
        addEntry(mContents, topic.title, "topic:" + topic.id)->setToolTip(plainTip(topic.title));
        pages->addAction(plainCaption(topic.title), this, [this, id = topic.id] { showTopic(id); });
        if (!topic.matrix.isEmpty())
            addShortcut(topic.title, "topic:" + topic.id);
    }
    auto *allRules = new QAction(pages->title(), this);
    allRules->setMenu(pages);
    connect(allRules, &QObject::destroyed, pages, &QObject::deleteLater);
    addButton(mShortcuts, allRules);
    mOrigin.clear();
    mTrail.clear();
    mPlace = -1;
    visit(entryId(mContents->item(1)));
}

void RulesBrowser::connectForm(AidForm *form)
{
    connect(form, &AidForm::topicRequested, this, &RulesBrowser::showTopic);
    connect(form, &AidForm::aidRequested, this, [this, form](const AidLink &link) {
        const QString origin = isInSequel() ? mOrigin : form->aid().id;
        showAid(link);
        mOrigin = origin;
        emit wentOn();
    });
    connect(form, &AidForm::settled, this, [this, form](const AidValues &values, const AidAnswer &answer) {
        emit settled(*form, values, answer);
    });
    connect(form, &AidForm::amended, this, [this, form] { emit amended(*form); });
    connect(form, &AidForm::finished, this, [this] {
        if (isInSequel())
            showAid({{}, mOrigin});
        emit formChosen();
    });
}

AidForm *RulesBrowser::shownForm() const
{
    return qobject_cast<AidForm *>(mStack->currentWidget());
}

AidForm &RulesBrowser::showForm(const QString &aid)
{
    mOrigin.clear();
    visit("aid:" + aid);
    return *shownForm();
}

void RulesBrowser::clearForm(const QString &aid)
{
    if (auto *form = qobject_cast<AidForm *>(mViews.value("aid:" + aid)))
        form->setValues({});
}

void RulesBrowser::chooseAid(const AidLink &link)
{
    emit formChosen();
    showAid(link);
}

void RulesBrowser::choose(const QString &link)
{
    if (link.startsWith("aid:"))
        mOrigin.clear();
    visit(link);
    if (shownForm())
        emit formChosen();
}

QWidget *RulesBrowser::viewFor(const QString &link)
{
    if (QWidget *known = mViews.value(link))
        return known;
    const QString id = link.section(':', 1);
    QWidget *view = nullptr;
    if (link.startsWith("aid:")) {
        auto *form = new AidForm(mBoard.rules().aid(id));
        connectForm(form);
        view = form;
    } else if (const Topic &topic = *std::ranges::find(mTopics, id, &Topic::id); topic.matrix.isEmpty()) {
        auto *page = new PageView(mBoard, topic);
        connect(page, &PageView::linkFollowed, this, &RulesBrowser::choose);
        view = page;
    } else {
        auto *matrix = new MatrixView(mBoard.rules(), mBoard.rules().table(topic.matrix));
        connect(matrix, &MatrixView::aidRequested, this, &RulesBrowser::chooseAid);
        view = matrix;
    }
    mStack->addWidget(view);
    return *mViews.insert(link, view);
}

void RulesBrowser::visit(const QString &link)
{
    // A user's own page can link to anything.
    const QString id = link.section(':', 1);
    if (!(link.startsWith("topic:") && std::ranges::count(mTopics, id, &Topic::id) > 0) &&
        !(link.startsWith("aid:") && std::ranges::count(mBoard.rules().aids(), id, &Aid::id) > 0))
        return;
    if (mTrail.value(mPlace) != link)
        mTrail = mTrail.first(++mPlace) << link;
    goTo(mPlace);
    shownForm() ? shownForm()->takeFocus() : mStack->currentWidget()->setFocus();
}

void RulesBrowser::goTo(qsizetype place)
{
    mPlace = place;
    if (!mQuery->text().isEmpty())
        mQuery->clear();
    mHits.clear();
    mStack->setCurrentWidget(viewFor(mTrail.at(place)));
    selectEntry(mContents, mTrail.at(place));
    for (QAction *action : mShortcuts->actions())
        action->setChecked(action->data() == mTrail.at(place));
    mBack->setEnabled(place > 0);
    mForward->setEnabled(place + 1 < mTrail.size());
}

void RulesBrowser::showAid(const AidLink &link)
{
    static_cast<AidForm *>(viewFor("aid:" + link.aid))->setValues(link.values);
    showForm(link.aid);
}

void RulesBrowser::focusSearch()
{
    mQuery->setFocus();
    mQuery->selectAll();
}

void RulesBrowser::search(const QString &query)
{
    if (query.trimmed().isEmpty())
        return goTo(mPlace);
    if (!mIndex)
        mIndex.emplace(mBoard);
    mHits = mIndex->find(query);
    // The aid for the best page comes right after the first few answers.
    for (const Aid &aid : mBoard.rules().aids()) {
        if (aid.topic == mHits.value(0).topic && !aid.isSequel && !mHits.first().aid)
            mHits.insert(qMin<qsizetype>(3, mHits.size()),
                         {aid.title, Tr::tr("Play aid"), aid.topic, AidLink{aid.title, aid.id}});
    }
    mHitList->clear();
    for (const Hit &hit : std::as_const(mHits))
        (new QListWidgetItem(hit.title, mHitList))->setData(Qt::AccessibleDescriptionRole, hit.text);
    mHitList->setCurrentRow(0);
    mStack->setCurrentWidget(mHitList);
}

void RulesBrowser::openHit(int row)
{
    if (row < 0 || row >= mHits.size())
        return;
    const Hit hit = mHits.at(row);
    hit.aid ? chooseAid(*hit.aid) : showTopic(hit.topic.isEmpty() ? "glossary" : hit.topic);
    if (auto *page = qobject_cast<PageView *>(mStack->currentWidget()))
        page->showPassage(hit.anchor);
}

bool RulesBrowser::eventFilter(QObject *, QEvent *event)
{
    // The index is made while the player reaches for the first letter.
    if (event->type() == QEvent::FocusIn && !mIndex)
        mIndex.emplace(mBoard);
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent *>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return QCoreApplication::sendEvent(mHitList, event);
    if (key == Qt::Key_Escape)
        visit(mTrail.at(mPlace));
    return key == Qt::Key_Escape;
}
} // namespace hexmuster

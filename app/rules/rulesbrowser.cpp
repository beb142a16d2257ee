#include "rules/rulesbrowser.h"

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
/// A title in bold over a line of detail.
class HitDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &) const override
    {
        return {0, 3 * option.fontMetrics.height()};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isCurrent = option.state.testFlag(QStyle::State_Selected);
        painter->fillRect(option.rect, option.palette.color(QPalette::Active, isCurrent ? QPalette::Highlight
                                                                              : index.row() % 2 == 0
                                                                                  ? QPalette::Base
                                                                                  : QPalette::AlternateBase));
        const QRect text = option.rect.adjusted(12, 6, -12, -6);
        QFont title = option.font;
        title.setBold(true);
        title.setPointSizeF(title.pointSizeF() * 1.15);
        painter->setFont(title);
        painter->setPen(
            option.palette.color(QPalette::Active, isCurrent ? QPalette::HighlightedText : QPalette::Text));
        painter->drawText(text, Qt::AlignTop, index.data().toString());
        painter->setFont(option.font);
        painter->drawText(text, Qt::AlignBottom,
                          option.fontMetrics.elidedText(index.data(Qt::AccessibleDescriptionRole).toString(),
                                                        Qt::ElideRight, text.width()));
    }
};
} // namespace

RulesBrowser::RulesBrowser(const Board &board, bool isCompact)
    : mBoard(board), mBar(makeToolBar()), mShortcuts(makeToolBar(Qt::ToolButtonTextOnly)),
      mBack(makeAction(this, Tr::tr("Back", "to the page before"), "back", Qt::ALT | Qt::Key_Left,
                       [this] { goTo(mPlace - 1); })),
      mForward(
          makeAction(this, Tr::tr("Forward"), "forward", Qt::ALT | Qt::Key_Right, [this] { goTo(mPlace + 1); })),
      mQuery(named(new QLineEdit, Tr::tr("Search the rules"))), mContents(makeSectionList(Tr::tr("Contents"))),
      mHitList(new QListWidget), mStack(new QStackedWidget)
{
    addButton(mBar, mBack, Qt::ToolButtonIconOnly);
    addButton(mBar, mForward, Qt::ToolButtonIconOnly);
    mQuery->setPlaceholderText(Tr::tr("Search the rules (Ctrl+K)"));
    mQuery->setClearButtonEnabled(true);
    mQuery->addAction(icon("search"), QLineEdit::LeadingPosition);
    mQuery->installEventFilter(this);
    mBar->addWidget(mQuery);
    mHitList->setAccessibleName(Tr::tr("Search results"));
    mHitList->setItemDelegate(new HitDelegate(mHitList));
    mHitList->setFrameShape(QFrame::NoFrame);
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
        connect(mContents, picked, this, [this](const QListWidgetItem *item) { visit(entryId(item)); });
    }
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
    const bool hasSamePages = &board.game() == &mBoard.game() && topicsOf(board) == mTopics;
    QMap<QString, AidValues> entered;
    for (const auto &[link, view] : mViews.asKeyValueRange()) {
        if (const auto *form = qobject_cast<AidForm *>(view))
            entered.insert(link, form->values());
    }
    dropViews();
    mBoard = board;
    mIndex.reset();
    if (!hasSamePages)
        return listContents();
    for (const auto &[link, values] : entered.asKeyValueRange())
        static_cast<AidForm *>(viewFor(link))->setValues(values);
    goTo(mPlace);
}

void RulesBrowser::listContents()
{
    mTopics = topicsOf(mBoard);
    mContents->clear();
    qDeleteAll(mShortcuts->actions());
    const auto addShortcut = [this](const QString &title, const QString &link) {
        QAction *action = makeAction(this, title, {}, Qt::Key_F1 + int(mShortcuts->actions().size()) + 1,
                                     [this, link] { visit(link); });
        action->setCheckable(true);
        action->setData(link);
        addButton(mShortcuts, action);
    };
    addSection(mContents, Tr::tr("Play aids"));
    for (const Aid &aid : mBoard.rules().aids()) {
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
    mTrail.clear();
    mPlace = -1;
    visit(entryId(mContents->item(1)));
}

QWidget *RulesBrowser::viewFor(const QString &link)
{
    if (QWidget *known = mViews.value(link))
        return known;
    const QString id = link.section(':', 1);
    QWidget *view = nullptr;
    if (link.startsWith("aid:")) {
        const QList<Aid> aids = mBoard.rules().aids();
        auto *form = new AidForm(*std::ranges::find(aids, id, &Aid::id));
        connect(form, &AidForm::topicRequested, this, &RulesBrowser::showTopic);
        connect(form, &AidForm::aidRequested, this, &RulesBrowser::showAid);
        connect(form, &AidForm::settled, this, &RulesBrowser::settled);
        view = form;
    } else if (const Topic &topic = *std::ranges::find(mTopics, id, &Topic::id); topic.matrix.isEmpty()) {
        auto *page = new PageView(mBoard, topic);
        connect(page, &PageView::linkFollowed, this, &RulesBrowser::visit);
        view = page;
    } else {
        auto *matrix = new MatrixView(mBoard.rules(), mBoard.rules().table(topic.matrix));
        connect(matrix, &MatrixView::aidRequested, this, &RulesBrowser::showAid);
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
    mStack->currentWidget()->setFocus();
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
    visit("aid:" + link.aid);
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
    if (mHits.isEmpty())
        mHits = {{Tr::tr("Nothing found"),
                  fill(Tr::tr("Try fewer letters, or look through the glossary of %1."), mBoard.gameName()),
                  "glossary"}};
    mHitList->clear();
    for (const Hit &hit : std::as_const(mHits))
        (new QListWidgetItem(hit.title, mHitList))->setData(Qt::AccessibleDescriptionRole, hit.detail);
    mHitList->setCurrentRow(0);
    mStack->setCurrentWidget(mHitList);
}

void RulesBrowser::openHit(int row)
{
    if (row < 0 || row >= mHits.size())
        return;
    const Hit hit = mHits.at(row);
    hit.aid ? showAid(*hit.aid) : showTopic(hit.topic);
    if (auto *page = qobject_cast<PageView *>(mStack->currentWidget()))
        page->showRow(hit.row);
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

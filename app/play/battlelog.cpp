#include "play/battlelog.h"

#include "battle/wording.h"
#include "play/rulesinplay.h"
#include "play/standings.h"
#include "widgets/controls.h"
#include "widgets/theme.h"

#include <QListView>
#include <QScrollBar>
#include <QTextBrowser>

namespace hexmuster {

class BattleLog::Model : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const std::optional<Battle> &battle() const { return mBattle; }
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : int(mLines.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        if (!index.isValid() || !mBattle)
            return {};
        const Event &event = mBattle->events().at(index.row());
        const bool isHeading = event.kind == EventKind::Turn || event.kind == EventKind::End;
        if (role == Qt::DisplayRole)
            return mLines.at(index.row());
        if (role == Qt::BackgroundRole &&
            (isHeading || event.isUmpires || event.kind == EventKind::Combat || event.kind == EventKind::Rule))
            return toneTint(isHeading ? Tone::Muted : event.isUmpires ? Tone::Edited : Tone::Warning);
        if (role == Qt::DecorationRole && !isHeading && event.side != none)
            return mBattle->field().board().sideColor(mBattle->field().sideName(event.side));
        return {};
    }

    /// Only what is new is put into words.
    void follow(const Battle &battle)
    {
        const bool isSame = mBattle && &mBattle->field() == &battle.field();
        const int kept =
            isSame ? int(std::ranges::mismatch(mBattle->events(), battle.events()).in2 - battle.events().begin())
                   : 0;
        if (kept < rowCount()) {
            beginRemoveRows({}, kept, rowCount() - 1);
            mLines.resize(kept);
            endRemoveRows();
        }
        mBattle = battle;
        if (kept == battle.events().size())
            return;
        beginInsertRows({}, kept, int(battle.events().size()) - 1);
        for (const Event &event : battle.events().mid(kept))
            mLines.append(eventText(battle.field(), event, Audience::Player));
        endInsertRows();
    }

private:
    std::optional<Battle> mBattle;
    QStringList mLines;
};

BattleLog::BattleLog()
    : mModel(new Model(this)), mList(new QListView), mStandings(new QTextBrowser), mRules(new QTextBrowser),
      mRemarks(new QTextBrowser)
{
    mList->setAccessibleName(Tr::tr("Log"));
    mList->setModel(mModel);
    mList->setWordWrap(true);
    mList->setIconSize({5, 14});
    mList->setResizeMode(QListView::Adjust);
    mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setDocumentMode(true);
    addTab(mList, Tr::tr("Log"));
    for (const auto &[page, name] : {std::pair(mStandings, Tr::tr("Standings")),
                                     std::pair(mRules, Tr::tr("Rules")), std::pair(mRemarks, Tr::tr("Remarks"))}) {
        page->setAccessibleName(page == mRules ? Tr::tr("Special rules") : name);
        addTab(page, name);
    }
    connect(this, &QTabWidget::currentChanged, this, &BattleLog::showPage);
    for (const auto chosen : {&QListView::clicked, &QListView::activated})
        connect(mList, chosen, this, [this](const QModelIndex &index) { emit eventChosen(index.row()); });
}

void BattleLog::showBattle(const Battle &battle)
{
    mModel->follow(battle);
    mList->clearSelection();
    mList->scrollToBottom();
    showPage();
}

void BattleLog::showPast(qsizetype count)
{
    mList->setCurrentIndex(mModel->index(int(count) - 1));
}

void BattleLog::showPage()
{
    const std::optional<Battle> &battle = mModel->battle();
    auto *page = qobject_cast<QTextBrowser *>(currentWidget());
    if (!battle || !page)
        return;
    const int top = page->verticalScrollBar()->value();
    if (page == mStandings)
        page->setHtml(standingsOf(*battle));
    else
        page->setHtml(page == mRules ? rulesInPlay(*battle) : remarksOf(*battle));
    page->verticalScrollBar()->setValue(page == mRemarks ? page->verticalScrollBar()->maximum() : top);
}

} // namespace hexmuster

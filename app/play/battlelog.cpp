#include "play/battlelog.h"

#include "battle/summary.h"
#include "battle/wording.h"
#include "play/rulesinplay.h"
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
            mLines.append(eventText(battle.field(), event));
        endInsertRows();
    }

private:
    std::optional<Battle> mBattle;
    QStringList mLines;
};

BattleLog::BattleLog()
    : mModel(new Model(this)), mList(new QListView), mStandings(new QTextBrowser), mRules(new QTextBrowser)
{
    mList->setAccessibleName(Tr::tr("Log"));
    mList->setModel(mModel);
    mList->setWordWrap(true);
    mList->setIconSize({5, 14});
    mList->setResizeMode(QListView::Adjust);
    mList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    mList->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    mStandings->setAccessibleName(Tr::tr("Standings"));
    setDocumentMode(true);
    addTab(mList, Tr::tr("Log"));
    addTab(mStandings, Tr::tr("Standings"));
    mRules->setAccessibleName(Tr::tr("Special rules"));
    addTab(mRules, Tr::tr("Special rules"));
    connect(this, &QTabWidget::currentChanged, this, &BattleLog::showStandings);
    for (const auto chosen : {&QListView::clicked, &QListView::activated})
        connect(mList, chosen, this, [this](const QModelIndex &index) { emit eventChosen(index.row()); });
}

void BattleLog::showBattle(const Battle &battle)
{
    mModel->follow(battle);
    mList->clearSelection();
    mList->scrollToBottom();
    showStandings();
}

void BattleLog::showPast(qsizetype count)
{
    mList->setCurrentIndex(mModel->index(int(count) - 1));
}

void BattleLog::showStandings()
{
    const std::optional<Battle> &battle = mModel->battle();
    if (battle && currentWidget() == mRules) {
        const int top = mRules->verticalScrollBar()->value();
        mRules->setHtml(rulesInPlay(*battle));
        mRules->verticalScrollBar()->setValue(top);
    }
    if (!battle || currentWidget() != mStandings)
        return;
    const Battlefield &field = battle->field();
    QString html;
    const auto addLine = [&](const QString &label, const QStringList &items) {
        if (!items.isEmpty())
            html += fill("<p style='margin: 3px 0'><b>%1</b> %2</p>", label.toHtmlEscaped(),
                         items.join(", ").toHtmlEscaped());
    };
    const auto names = [&](const QList<UnitId> &units, bool withTurn = false) {
        QStringList all;
        for (const UnitId unit : units)
            all.append(field.nameOf(unit) +
                       (withTurn ? " – " + turnText(field.board().clock(), field.profile(unit).turn.value_or(1))
                                 : QString()));
        return all;
    };
    for (const SideId side : bothSides) {
        const SideSummary summary = summaryOf(*battle, side);
        html += fill("<h3 style='margin: 6px 0 2px 0'><font color='%1'>■</font> %2</h3>",
                     field.board().sideColor(field.sideName(side)).name(), field.sideName(side).toHtmlEscaped());
        addLine(Tr::tr("Score:"), {asText(summary.score)});
        addLine(Tr::tr("Eliminated:"), names(summary.lost));
        addLine(Tr::tr("Withdrawn:"), names(summary.withdrawn));
        addLine(Tr::tr("Due:"), names(summary.due, true));
        QStringList rolls;
        for (const auto &[roll, count] : summary.rolls.asKeyValueRange())
            rolls.append(fill("%1\u00a0(%2×)", roll, count));
        if (!rolls.isEmpty())
            addLine(Tr::tr("Dice:"),
                    {fill(Tr::tr("%n rolls, on average %1 (%2 is par): %3", nullptr, summary.rollCount()),
                          QLocale().toString(summary.meanRoll(), 'f', 1),
                          QLocale().toString(expectedRoll(battle->procedure()), 'f', 1), rolls.join(", "))});
    }
    const int top = mStandings->verticalScrollBar()->value();
    mStandings->setHtml(html);
    mStandings->verticalScrollBar()->setValue(top);
}

} // namespace hexmuster

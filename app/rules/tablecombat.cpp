#include "rules/tablecombat.h"

#include "rules/aidform.h"
#include "rules/rulesbrowser.h"

namespace hexmuster {

namespace {
QString namesOfUnits(const Units &units)
{
    QStringList names;
    for (const Unit *unit : units)
        names.append(describe(*unit));
    return shortList(names);
}

QList<RowId> keysOf(const Units &units, const QList<RowId> &without = {})
{
    QList<RowId> keys;
    for (const Unit *unit : units) {
        if (!without.contains(unit->rowId))
            keys.append(unit->rowId);
    }
    return keys;
}
} // namespace

TableCombat::TableCombat(TableGame &game, RulesBrowser &browser)
    : QObject(&browser), mGame(game), mBrowser(browser)
{
    connect(&browser, &RulesBrowser::settled, this, &TableCombat::settle);
    connect(&browser, &RulesBrowser::amended, this, &TableCombat::amend);
    connect(&browser, &RulesBrowser::wentOn, this, &TableCombat::goOn);
    connect(&browser, &RulesBrowser::formChosen, this, &TableCombat::clear);
}

void TableCombat::clear()
{
    // What was entered for these units is not the next ones'.
    for (const Stage &stage : mEarlier + QList{mNow})
        mBrowser.clearForm(stage.aid);
    mEarlier.clear();
    mNow = {};
    mRefusal.clear();
    mIsFormSpent = false;
    emit changed();
}

Lineup TableCombat::lineup() const
{
    const auto units = [this](const QList<RowId> &keys) {
        Units found;
        for (const RowId key : keys)
            found.append(mGame.board().unit(key));
        found.removeAll(nullptr);
        return found;
    };
    return {units(mNow.first), units(mNow.second), units(mNow.outOfHarmsWay)};
}

QString TableCombat::parties() const
{
    const Lineup picked = lineup();
    return picked.second.isEmpty()
               ? namesOfUnits(picked.first)
               : fill(Tr::tr("%1 against %2"), namesOfUnits(picked.first), namesOfUnits(picked.second));
}

QString TableCombat::prompt() const
{
    if (!mRefusal.isEmpty())
        return mRefusal;
    if (lineup().first.isEmpty())
        return Tr::tr("Click the attackers, and then the defenders. Right-click a counter to flip or remove it.");
    const AidForm *form = mBrowser.shownForm();
    const bool waits = form && !mNow.settlement && !mNow.second.isEmpty() &&
                       form->aid().parties != Parties::Friends && form->aid().attackKind;
    return waits ? fill(Tr::tr("%1. The die or card applies the result."), parties()) : parties();
}

/// An aid that the player has opened keeps the pick, unless it is for an attack, which depends on the unit.
QString TableCombat::aidFor(const Unit &unit) const
{
    const AidForm *form = mBrowser.shownForm();
    return form && !form->aid().attackKind && !mBrowser.isInSequel() ? form->aid().id
                                                                     : mGame.board().rules().attackAid(unit);
}

void TableCombat::pick(RowId key)
{
    const Board &board = mGame.board();
    const Unit &unit = *board.unit(key);
    if (mGame.isLost(unit) || mGame.isDue(unit) || !board.rules().type(unit.type) ||
        board.rules().isLeader(unit)) {
        mRefusal = fill(Tr::tr("%1 cannot take part."), describe(unit));
        emit changed();
        return;
    }
    const bool isOpen = !mNow.settlement && !lineup().first.isEmpty();
    // The player may have looked a rule up in between.
    if (isOpen && !mBrowser.shownForm() && mEarlier.isEmpty())
        mBrowser.showForm(mNow.aid);
    const AidForm *shown = mBrowser.shownForm();
    if (!isOpen || !shown || shown->aid().id != mNow.aid ||
        (mBrowser.isInSequel() && shown->aid().parties == Parties::One)) {
        const QString aid = aidFor(unit);
        const bool isSpent = mIsFormSpent || mBrowser.isInSequel();
        clear();
        isSpent ? mBrowser.showAid({{}, aid}) : void(mBrowser.showForm(aid));
        mNow.aid = aid;
    }
    AidForm &form = *mBrowser.shownForm();
    const Parties parties = form.aid().parties;
    const std::pair before(mNow.first, mNow.second);
    // A unit that has run wild may attack a friend.
    const bool isOther = !mNow.first.isEmpty() && parties != Parties::One &&
                         (parties == Parties::Friends || mBrowser.isInSequel() ||
                          !sameName(lineup().first.first()->side, unit.side));
    if (mGame.knowsPlaces() && mNow.second.contains(key)) {
        // They defend together.
        mNow.second.clear();
    } else if (!mNow.first.removeOne(key) && !mNow.second.removeOne(key)) {
        QList<RowId> &party = isOther ? mNow.second : mNow.first;
        party = (parties == Parties::Stacks ? party : QList<RowId>()) << key;
    }
    if (mNow.first.isEmpty())
        return clear();
    fillForm(form);
    if (!mRefusal.isEmpty())
        std::tie(mNow.first, mNow.second) = before;
    emit changed();
}

Result<AttackForm> TableCombat::readPicks(const Aid &aid)
{
    const Lineup picked = lineup();
    // A unit that has run wild may attack a friend, which no choice in a battle does.
    const bool isAttack = aid.attackKind && !picked.second.isEmpty() &&
                          !sameName(picked.first.first()->side, picked.second.first()->side);
    const std::optional<Result<AttackForm>> read =
        isAttack ? mGame.readAttack(aid, picked.first, *picked.second.first()) : std::nullopt;
    if (!read)
        return readCounters(mGame.board(), aid, picked, mGame.state().turn);
    if (!*read)
        return read->error();
    const AttackForm &form = **read;
    for (const Unit *unit : picked.second) {
        if (!keysOf(form.lineup.second).contains(unit->rowId))
            return againstRules(fill(Tr::tr("%1 cannot take part."), describe(*unit)));
    }
    // The first stays first, since its hex is the target.
    mNow.second += keysOf(form.lineup.second, mNow.second);
    mNow.outOfHarmsWay = keysOf(form.lineup.outOfHarmsWay);
    return form;
}

void TableCombat::fillForm(AidForm &form)
{
    const Aid &aid = form.aid();
    const Result<AttackForm> read = readPicks(aid);
    Result<AidValues> values = read ? ifOffered(aid, read->link.values) : read.error();
    const Lineup picked = lineup();
    form.takeFocus();
    mRefusal = values ? QString() : values.error().message;
    if (!values)
        return;
    // What earlier picks gave, and these do not, no longer holds.
    const QStringList earlier = std::exchange(mNow.filled, values->keys());
    for (const AidInput &input : aid.inputs) {
        if (earlier.contains(input.key) && !values->contains(input.key))
            values->insert(input.key, input.initial);
    }
    for (const AidInput &input : aid.inputs) {
        if (const QString kept =
                mGame.state().kept.value(TableGame::keptKey(*picked.first.first(), aid, input.key));
            !kept.isEmpty())
            values->insert(input.key, kept);
    }
    form.setExtras(*read);
    form.mergeValues(*values);
}

/// The player may have gone back to an earlier form of this combat, whose sequels then lapse, or to any other.
void TableCombat::returnTo(const AidForm &form)
{
    const QString &aid = form.aid().id;
    if (aid != mNow.aid && std::ranges::count(mEarlier, aid, &Stage::aid) == 0)
        return clear();
    while (mNow.aid != aid) {
        takeBack();
        mNow = mEarlier.takeLast();
    }
}

void TableCombat::takeBack()
{
    mNow.pending.resize(mNow.owed);
    const std::optional<Settlement> last = std::exchange(mNow.settlement, {});
    if (!last || !mGame.state().log.contains(last->line))
        return;
    if (last->place == mGame.history().index())
        return mGame.history().undo();
    // Whatever else has happened since then stays.
    const auto restore = [](QMap<QString, QString> &now, const QMap<QString, QString> &before,
                            const QString &key) {
        before.contains(key) ? void(now.insert(key, before.value(key))) : void(now.remove(key));
    };
    const Lineup picked = lineup();
    const Aid aid = mGame.board().rules().aid(mNow.aid);
    mGame.change(aid.title, [&](TableState &state) {
        state.log.removeAt(state.log.lastIndexOf(last->line));
        for (const Unit *unit : picked.first + picked.second) {
            restore(state.statuses, last->before.statuses, unit->id);
            for (const AidInput &input : aid.inputs)
                restore(state.kept, last->before.kept, TableGame::keptKey(*unit, aid, input.key));
        }
    });
}

void TableCombat::amend(AidForm &form)
{
    returnTo(form);
    if (!mNow.settlement)
        return;
    takeBack();
    form.settle();
}

void TableCombat::settle(AidForm &form, const AidValues &values, const AidAnswer &answer)
{
    const Aid &aid = form.aid();
    returnTo(form);
    takeBack();
    const Lineup picked = lineup();
    mRefusal.clear();
    QStringList parts{aid.title + (picked.first.isEmpty() ? QString() : ", " + parties()) + " – " +
                      answer.headline};
    if (!answer.working().isEmpty())
        parts.last() += " (" + answer.working() + ')';
    QMap<QString, QString> statuses;
    QMap<QString, QString> kept;
    QList<Pending> owed;
    for (const Unit *unit : picked.first + picked.second) {
        const UnitChange change = aid.changeOf(values, answer, picked, *unit);
        if (!change.status.isEmpty() && change.status != mGame.board().rules().status(*unit).id) {
            statuses.insert(unit->id, change.status);
            parts.append(
                fill(Tr::tr("%1: %2"), describe(*unit), statusLabel(mGame.board().rules(), change.status)));
        }
        for (const auto &[input, value] : change.kept.asKeyValueRange())
            kept.insert(TableGame::keptKey(*unit, aid, input), value);
        if (std::optional<AidLink> next = change.next) {
            next->label = fill(Tr::tr("%1: %2"), next->label, unit->name.isEmpty() ? unit->id : unit->name);
            owed.append({unit->rowId, *next});
        }
    }
    mNow.pending += owed;
    const bool hasUnits = !picked.first.isEmpty();
    const QString line = mGame.logLine(parts.join(". ") + ". " + answer.instruction);
    const TableState before = mGame.state();
    mGame.change(aid.title, [&](TableState &state) {
        state.statuses.insert(statuses);
        state.kept.insert(kept);
        state.log.append(line);
    });
    mIsFormSpent = true;
    if (!hasUnits)
        return;
    mNow.settlement = {mGame.history().index(), line, before};
    form.offerNext(mNow.pending.isEmpty() ? std::nullopt : std::optional(mNow.pending.first().link));
    emit changed();
}

void TableCombat::goOn()
{
    if (mNow.pending.isEmpty())
        return;
    mEarlier.append(mNow);
    const Pending next = mNow.pending.takeFirst();
    mNow = {next.link.aid, {next.unit}, {}, mNow.pending, mNow.pending.size()};
    // Only an aid for two has a pick left to make.
    if (AidForm *form = mBrowser.shownForm(); form && form->aid().parties != Parties::One)
        fillForm(*form);
    emit changed();
}

} // namespace hexmuster

#include "rules/tablecombat.h"

#include "game/attack.h"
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
} // namespace

TableCombat::TableCombat(TableGame &game, RulesBrowser &browser)
    : QObject(&browser), mGame(game), mBrowser(browser)
{
    connect(&browser, &RulesBrowser::settled, this, &TableCombat::settle);
    connect(&browser, &RulesBrowser::wentOn, this, &TableCombat::goOn);
    connect(&browser, &RulesBrowser::formChosen, this, &TableCombat::clear);
}

void TableCombat::clear()
{
    mFirst.clear();
    mSecond.clear();
    mPending.clear();
    mOwed = 0;
    mRefusal.clear();
    mSettledAt.reset();
    emit changed();
}

Lineup TableCombat::lineup() const
{
    const auto units = [this](const QList<UnitKey> &keys) {
        Units found;
        for (const UnitKey key : keys)
            found.append(mGame.board().unit(key));
        found.removeAll(nullptr);
        return found;
    };
    return {units(mFirst), units(mSecond)};
}

QString TableCombat::prompt() const
{
    const Lineup picked = lineup();
    if (!mRefusal.isEmpty())
        return mRefusal;
    if (picked.first.isEmpty())
        return Tr::tr("Click the attackers, and then the defenders. Right-click a counter to flip or remove it.");
    return picked.second.isEmpty()
               ? namesOfUnits(picked.first)
               : fill(Tr::tr("%1 against %2"), namesOfUnits(picked.first), namesOfUnits(picked.second));
}

/// An aid that the player has opened keeps the pick, unless it is for an attack, which depends on the unit.
QString TableCombat::aidFor(const Unit &unit) const
{
    const AidForm *form = mBrowser.shownForm();
    return form && !form->aid().readMap && !mBrowser.isInSequel() ? form->aid().id
                                                                  : mGame.board().rules().attackAid(unit);
}

void TableCombat::pick(UnitKey key)
{
    const Board &board = mGame.board();
    const Unit &unit = *board.unit(key);
    const bool startsAnew = mSettledAt || lineup().first.isEmpty() || !mBrowser.shownForm() ||
                            (mBrowser.isInSequel() && mBrowser.shownForm()->aid().parties == Parties::One);
    if (mGame.isLost(unit) || !board.rules().type(unit.type) || board.rules().isLeader(unit)) {
        mRefusal = fill(Tr::tr("%1 cannot take part."), describe(unit));
        emit changed();
        return;
    }
    if (startsAnew) {
        const QString aid = aidFor(unit);
        // What was entered for the last combat is not this one's.
        mSettledAt || mBrowser.isInSequel() ? mBrowser.showAid({{}, aid}) : void(mBrowser.showForm(aid));
        clear();
    }
    AidForm &form = *mBrowser.shownForm();
    const Parties parties = form.aid().parties;
    const std::pair before(mFirst, mSecond);
    // A unit that has run wild may attack a friend.
    const bool isOther = !mFirst.isEmpty() && parties != Parties::One &&
                         (parties == Parties::Friends || mBrowser.isInSequel() ||
                          !sameName(lineup().first.first()->side, unit.side));
    if (!mFirst.removeOne(key) && !mSecond.removeOne(key)) {
        QList<UnitKey> &party = isOther ? mSecond : mFirst;
        party = (parties == Parties::Stacks ? party : QList<UnitKey>()) << key;
    }
    if (mFirst.isEmpty())
        return clear();
    fillForm(form);
    if (!mRefusal.isEmpty())
        std::tie(mFirst, mSecond) = before;
    emit changed();
}

void TableCombat::fillForm(AidForm &form)
{
    const Aid &aid = form.aid();
    const Lineup picked = lineup();
    Result<AidValues> values = aid.readUnits(picked);
    for (const AidInput &input : values ? aid.inputs : QList<AidInput>()) {
        const auto choice = std::ranges::find(input.choices, values->value(input.key), &AidChoice::value);
        if (choice != input.choices.end() && !choice->isOffered) {
            values = againstRules(fill(Tr::tr("%1 cannot take part."), choice->label));
            break;
        }
    }
    mRefusal = values ? QString() : values.error().message;
    if (!values)
        return;
    // In a battle the map gives the ground and the direction, if the attack is possible as the units stand.
    const auto isPlaced = [](const Unit *unit) { return unit->isDeployed(); };
    if (mGame.knowsPlaces() && aid.readMap && !picked.second.isEmpty() &&
        std::ranges::all_of(picked.first + picked.second, isPlaced)) {
        QList<Hex> from;
        for (const Unit *unit : picked.first) {
            if (!from.contains(unit->hex.value_or(Hex())))
                from.append(unit->hex.value_or(Hex()));
        }
        if (Result<AidValues> read =
                readHexes(mGame.board(), aid, from, picked.second.first()->hex.value_or(Hex()))) {
            read->insert(*values);
            values = read;
        }
    }
    form.mergeValues(*values);
    form.takeFocus();
}

void TableCombat::settle(AidForm &form, const AidValues &values, const AidAnswer &answer)
{
    const Aid &aid = form.aid();
    if (!mFirst.isEmpty() && mSettledAt == mGame.history().index())
        mGame.history().undo();
    mPending.resize(mOwed);
    const Lineup picked = lineup();
    mRefusal.clear();
    QStringList parts{aid.title + (picked.first.isEmpty() ? QString() : ", " + prompt()) + " – " +
                      answer.headline};
    if (!answer.working().isEmpty())
        parts.last() += " (" + answer.working() + ')';
    QMap<QString, QString> statuses;
    QList<Pending> owed;
    for (const Unit *unit : picked.first + picked.second) {
        const Fate fate = aid.fateOf(values, answer, picked, *unit);
        if (!fate.status.isEmpty() && fate.status != mGame.board().rules().status(*unit).id) {
            statuses.insert(unit->id, fate.status);
            parts.append(fill(Tr::tr("%1: %2"), describe(*unit), statusLabel(mGame.board().rules(), fate.status)));
        }
        if (std::optional<AidLink> next = fate.next) {
            next->label = fill(Tr::tr("%1: %2"), next->label, unit->name.isEmpty() ? unit->id : unit->name);
            owed.append({unit->key, *next});
        }
    }
    mPending += owed;
    const bool hasUnits = !picked.first.isEmpty();
    const QString line = mGame.logLine(parts.join(". ") + ". " + answer.instruction);
    mGame.change(aid.title, [&](TableState &state) {
        state.statuses.insert(statuses);
        state.log.append(line);
    });
    mSettledAt = mGame.history().index();
    if (hasUnits)
        form.offerNext(mPending.isEmpty() ? std::nullopt : std::optional(mPending.first().link));
}

void TableCombat::goOn()
{
    mSettledAt.reset();
    if (mPending.isEmpty())
        return;
    mFirst = {mPending.takeFirst().unit};
    mSecond.clear();
    mOwed = mPending.size();
    // Only an aid for two has a pick left to make.
    if (AidForm *form = mBrowser.shownForm(); form && form->aid().parties != Parties::One)
        fillForm(*form);
    emit changed();
}

} // namespace hexmuster

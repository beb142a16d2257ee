#include "table/rowmatcher.h"

#include <QHash>
#include <algorithm>

namespace hexmuster {

void RowMatcher::pair(qsizetype oldRow, qsizetype newRow)
{
    if (mIsTaken.at(oldRow) || mIsSettled.at(newRow))
        return;
    mIsTaken[oldRow] = true;
    mIsSettled[newRow] = true;
    mOld[newRow] = int(oldRow);
}

QList<int> RowMatcher::oldLeft() const
{
    QList<int> rows;
    for (int row = 0; row < mIsTaken.size(); ++row) {
        if (!mIsTaken.at(row))
            rows.append(row);
    }
    return rows;
}

QList<int> RowMatcher::newLeft() const
{
    QList<int> rows;
    for (int row = 0; row < mOld.size(); ++row) {
        if (!mIsSettled.at(row))
            rows.append(row);
    }
    return rows;
}

void RowMatcher::matchEqual(const QStringList &oldRows, const QStringList &newRows)
{
    // Counted from the top, and then from the bottom.
    for (const qsizetype shift : {qsizetype(0), oldRows.size() - newRows.size()}) {
        for (qsizetype row = qMax<qsizetype>(0, -shift); row < newRows.size() && row + shift < oldRows.size();
             ++row) {
            if (oldRows.at(row + shift) == newRows.at(row))
                pair(row + shift, row);
        }
    }
    matchBy([&](int row) { return oldRows.at(row) + ' '; }, [&](int row) { return newRows.at(row) + ' '; });
}

void RowMatcher::matchBy(const Text &ofOld, const Text &ofNew, Ties ties)
{
    struct Group {
        QList<int> oldRows;
        QList<int> newRows;
    };
    QHash<QString, Group> groups;
    for (const int row : newLeft()) {
        if (const QString text = ofNew(row); !text.isNull())
            groups[text].newRows.append(row);
    }
    if (groups.isEmpty())
        return;
    for (const int row : oldLeft()) {
        const QString text = ofOld(row);
        if (const auto group = groups.find(text); !text.isNull() && group != groups.end())
            group->oldRows.append(row);
    }
    for (const Group &group : std::as_const(groups)) {
        if (ties == Ties::Left && qMax(group.oldRows.size(), group.newRows.size()) > 1)
            continue;
        for (qsizetype i = 0; i < qMin(group.oldRows.size(), group.newRows.size()); ++i)
            pair(group.oldRows.at(i), group.newRows.at(i));
    }
}

void RowMatcher::matchLikeliest(const Score &score, Ties ties)
{
    struct Candidate {
        int score;
        int oldRow;
        int newRow;
    };
    constexpr qsizetype mostPairs = 250'000;
    const QList<int> oldRows = oldLeft();
    const QList<int> newRows = newLeft();
    if (oldRows.size() * newRows.size() > mostPairs)
        return;
    std::vector<Candidate> candidates;
    QHash<int, int> timesOld;
    QHash<int, int> timesNew;
    for (const int newRow : newRows) {
        for (const int oldRow : oldRows) {
            if (const int likeness = score(oldRow, newRow); likeness > 0) {
                candidates.push_back({likeness, oldRow, newRow});
                ++timesOld[oldRow];
                ++timesNew[newRow];
            }
        }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::score);
    for (const Candidate &each : candidates) {
        if (ties == Ties::InOrder || timesOld.value(each.oldRow) + timesNew.value(each.newRow) == 2)
            pair(each.oldRow, each.newRow);
    }
}

void RowMatcher::matchByPlace()
{
    for (const int row : newLeft()) {
        const int before = row == 0 ? -1 : mOld.at(row - 1);
        if ((row == 0 || before >= 0) && before + 1 < mIsTaken.size())
            pair(before + 1, row);
    }
}

} // namespace hexmuster

#pragma once

#include <QStringList>
#include <functional>

namespace hexmuster {

/// Finds which old row each new row continues. Each pass looks only at the rows that are still left.
class RowMatcher {
public:
    using Text = std::function<QString(int row)>;
    /// Above 0 for two rows that may be one, and the higher the likelier.
    using Score = std::function<int(int oldRow, int newRow)>;
    enum class Ties { InOrder, Left };

    RowMatcher(qsizetype oldRows, qsizetype newRows)
        : mOld(newRows, -1), mIsTaken(oldRows, false), mIsSettled(newRows, false)
    {
    }

    /// Equal rows: first those that have stayed in their places, and then the others.
    void matchEqual(const QStringList &oldRows, const QStringList &newRows);
    /// Rows with the same text. A null one matches nothing.
    void matchBy(const Text &ofOld, const Text &ofNew, Ties ties = Ties::InOrder);
    /// The likeliest pairs first. It does nothing where so many are left that it would be slow.
    void matchLikeliest(const Score &score, Ties ties = Ties::InOrder);
    /// Rows that stand where an old one stood, after the same row.
    void matchByPlace();
    /// These keep a row from being matched.
    void withholdOld(int row) { mIsTaken[row] = true; }
    void withholdNew(int row) { mIsSettled[row] = true; }

    /// For each new row, the old one or -1.
    const QList<int> &matches() const { return mOld; }
    QList<int> oldLeft() const;
    QList<int> newLeft() const;

private:
    void pair(qsizetype oldRow, qsizetype newRow);

    QList<int> mOld;
    QList<bool> mIsTaken;   ///< By old row.
    QList<bool> mIsSettled; ///< By new row.
};

} // namespace hexmuster

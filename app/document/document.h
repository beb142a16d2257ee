#pragma once
#include "check/checker.h"
#include "document/importmemory.h"
#include "widgets/backgroundjob.h"

#include <QObject>
#include <QUndoStack>

namespace hexmuster {
class Battle;

struct CounterWarning;

/// Something in a scenario to take the user to.
struct Place {
    std::optional<Hex> hex;
    std::optional<CellAddress> cell;               ///< Comes before the hex.
    QString topic;                                 ///< A page of the rules; comes before both.
    std::optional<AidLink> aid;                    ///< Likewise.
    QString fileToImport;                          ///< For Forces.
    std::shared_ptr<const Battle> battle;          ///< To replay.
    std::shared_ptr<const CounterWarning> counter; ///< To show in the designer.
};

/// Where it is mended.
inline Place placeOf(const Problem &problem)
{
    return {problem.hexes.isEmpty() ? std::nullopt : std::optional(problem.hexes.first()), problem.cell};
}

/// Whether the user knows what an edit takes away.
enum class Asked { NotYet, Already };

/// The open scenario, with its file, its history, its problems and the selection that all workspaces share.
class Document : public QObject {
    Q_OBJECT
public:
    /// `path` is empty for a scenario that has never been saved.
    explicit Document(Board board, QString path = {}, QString suggestedName = {});

    /// With the differences of the variant that is shown.
    const Board &board() const { return mBoard; }
    /// What the file holds.
    const Board &base() const { return mBase ? *mBase : mBoard; }
    const Scenario &scenario() const { return mBoard.scenario(); }
    const Ruleset &rules() const { return mBoard.rules(); }
    const QList<Problem> &problems() const { return mProblems; }

    /// Makes the edit one step of the history, and says what it removed. `description` follows "Undo". Returns
    /// whether there was an edit, and it was within the limits.
    bool apply(const QString &description, const Edit &edit, Asked asked = Asked::NotYet);
    /// The same, or else it shows the error as a status message.
    bool tryApply(const QString &description, const Result<Edit> &edit);
    /// For an edit that was worked out on base(), whichever variant is shown.
    bool applyToBase(const QString &description, const Edit &edit);
    QUndoStack &history() { return mHistory; }
    /// `agrees` is asked before an edit deletes a row that a variant has changed.
    void askBeforeLosses(const std::function<bool(const QStringList &sentences)> &agrees)
    {
        mAgreesToLose = agrees;
    }

    /// Empty for the base scenario.
    QString shownVariant() const { return scenario().shownVariant; }
    /// Edits then go to that variant. An unknown name shows the base.
    void showVariant(const QString &name);

    QString path() const { return mPath; }
    /// The file's name without its suffix, or one to suggest.
    QString name() const;
    /// Whether closing it would lose something.
    bool isModified() const { return !mHistory.isClean() || mIsFileMissing || mDraftEditor; }
    bool isFileMissing() const { return mIsFileMissing; }
    void setFileMissing(bool isMissing);
    Status saveAs(const QString &path);

    /// An editor has text that it hands over only when the caret leaves. Until then it counts as a change.
    void setDraft(const QObject *editor, const std::function<void()> &handOver);
    void dropDraft(const QObject *editor);
    /// What the file would hold if the caret left now.
    Board baseWithDraft();
    /// While that is worked out, edits go to a copy, and editors must stay as they are.
    bool isRehearsing() const { return mRehearsal.has_value(); }

    /// The path is empty if the table was never imported.
    StoredImport lastImport(const QString &table) const;
    ImportMemory &imports() { return mImports; }

    const QList<RowId> &selection() const { return mSelection; }
    Units selectedUnits() const;
    void select(const QList<RowId> &units);
    /// Changes each selected unit, in one step.
    void changeSelected(const QString &description, const std::function<void(Unit &)> &change);

signals:
    void changed(const hexmuster::Change &change);
    void problemsChanged();
    void selectionChanged();
    void saved();
    void fileMissingChanged();
    void draftChanged();
    /// Anyone may emit these; the shell answers them.
    void revealRequested(const hexmuster::Place &place);
    void statusMessage(const QString &text);

private:
    class Command;
    /// Applies an edit of the base with that variant shown, whose name it keeps up to date. Returns the inverse.
    Edit perform(const Edit &edit, QString &variant);
    void announce(const Change &change);
    void showSlowProblems(const QList<Problem> &found);

    Board mBoard;
    std::optional<Board> mBase; ///< While a variant is shown.
    Checker mChecker;
    QList<Problem> mProblems;
    QUndoStack mHistory;
    std::function<bool(const QStringList &)> mAgreesToLose;
    QString mPath;
    bool mIsFileMissing = false;
    QString mSuggestedName;
    QList<RowId> mSelection;
    const QObject *mDraftEditor = nullptr;
    std::function<void()> mHandOverDraft;
    QMetaObject::Connection mDraftEnd;
    std::optional<Board> mRehearsal;
    ImportMemory mImports{mPath};
    BackgroundJob<QList<Problem>> mSlowChecks;
};
} // namespace hexmuster

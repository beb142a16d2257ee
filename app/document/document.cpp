#include "document/document.h"

#include "commands/unitedits.h"
#include "commands/variantedits.h"
#include "file/scenariofile.h"
#include "query/losses.h"

#include <QFileInfo>

#include <ranges>

namespace hexmuster {
/// The one undo command. It holds whichever of an edit and its inverse is due next.
class Document::Command : public QUndoCommand {
public:
    Command(Document &document, const QString &description, Edit edit)
        : QUndoCommand(description), mDocument(document), mEdit(std::move(edit)), mVariant(document.shownVariant())
    {
    }

    void redo() override { mEdit = mDocument.perform(mEdit, mVariant); }
    void undo() override { redo(); }

private:
    Document &mDocument;
    Edit mEdit;
    QString mVariant; ///< Shown again, so that the user sees what is undone.
};

Document::Document(Board board, QString path, QString suggestedName)
    : mBoard(std::move(board)), mChecker(mBoard, Checker::Slow::LeftToCaller), mProblems(mChecker.problems()),
      mPath(std::move(path)), mSuggestedName(std::move(suggestedName)),
      mSlowChecks([this] { return [board = mBoard] { return Checker::slowChecks(board); }; },
                  [this](const QList<Problem> &found) { showSlowProblems(found); })
{
    mSlowChecks.request();
}

StoredImport Document::lastImport(const QString &table) const
{
    for (const StoredImport &record : scenario().imports | std::views::reverse) {
        if (record.table == table && record.variant == shownVariant())
            return record;
    }
    return {};
}

void Document::showSlowProblems(const QList<Problem> &found)
{
    if (!mChecker.setSlowProblems(found))
        return;
    mProblems = mChecker.problems();
    emit problemsChanged();
}

bool Document::tryApply(const QString &description, const Result<Edit> &edit)
{
    if (!edit)
        emit statusMessage(edit.error().message);
    return edit && apply(description, *edit);
}

bool Document::apply(const QString &description, const Edit &edit, Asked asked)
{
    if (edit.isEmpty())
        return false;
    const Losses losses = lossesOf(mBoard, edit);
    if (asked == Asked::NotYet && !isRehearsing() && !losses.variantChanges.isEmpty() && mAgreesToLose &&
        !mAgreesToLose(losses.variantChanges))
        return false;
    const Status within = mBase ? checkLimits(mBoard, edit) : Done{};
    const Result<Edit> whole = !within ? within.error() : mBase ? editOfBase(*mBase, mBoard, edit) : edit;
    if (!whole)
        emit statusMessage(fill(Tr::tr("%1 Nothing was changed."), whole.error().message));
    if (!whole || !applyToBase(description, *whole))
        return false;
    if (const QStringList sentences = losses.sentences(); !sentences.isEmpty())
        emit statusMessage(sentences.join(' '));
    return true;
}

bool Document::applyToBase(const QString &description, const Edit &edit)
{
    if (edit.isEmpty())
        return false;
    if (const Status within = checkLimits(base(), edit); !within) {
        emit statusMessage(fill(Tr::tr("%1 Nothing was changed."), within.error().message));
        return false;
    }
    if (mRehearsal) {
        mRehearsal->apply(edit);
        return false;
    }
    mHistory.push(new Command(*this, QString(description).replace('&', "&&"), edit));
    return true;
}

void Document::setDraft(const QObject *editor, const std::function<void()> &handOver)
{
    disconnect(mDraftEnd);
    mDraftEnd = connect(editor, &QObject::destroyed, this, &Document::dropDraft);
    mDraftEditor = editor;
    mHandOverDraft = handOver;
    emit draftChanged();
}

void Document::dropDraft(const QObject *editor)
{
    if (editor != mDraftEditor || isRehearsing())
        return;
    disconnect(mDraftEnd);
    mDraftEditor = nullptr;
    emit draftChanged();
}

Board Document::baseWithDraft()
{
    if (!mDraftEditor)
        return base();
    const QSignalBlocker quiet(this);
    mRehearsal = base();
    mHandOverDraft();
    return *std::exchange(mRehearsal, std::nullopt);
}

void Document::showVariant(const QString &name)
{
    const Variant *variant = findVariant(base().scenario(), name);
    if (!variant && !mBase)
        return;
    const Scenario shown = variant ? scenarioOf(base(), *variant) : mBase->scenario();
    if (!variant)
        mBase.reset();
    else if (!mBase)
        mBase = mBoard;
    if (const Edit edit = editBetween(scenario(), shown); !edit.isEmpty())
        announce(mBoard.apply(edit).change);
}

void Document::setFileMissing(bool isMissing)
{
    if (std::exchange(mIsFileMissing, isMissing) != isMissing)
        emit fileMissingChanged();
}

Edit Document::perform(const Edit &edit, QString &variant)
{
    if (variant != shownVariant())
        showVariant(variant);
    if (!mBase) {
        const Board::Applied applied = mBoard.apply(edit);
        announce(applied.change);
        return applied.inverse;
    }
    // The edit may rename it.
    const RowId shown = findVariant(mBase->scenario(), variant)->rowId;
    Edit inverse = mBase->apply(edit).inverse;
    const QList<Variant> &now = mBase->scenario().variants;
    const auto same = std::ranges::find(now, shown, &Variant::rowId);
    showVariant(same == now.end() ? variant : QString(same->name));
    variant = shownVariant();
    return inverse;
}

void Document::announce(const Change &change)
{
    const bool problemsDiffer = mChecker.update(mBoard, change);
    if (problemsDiffer)
        mProblems = mChecker.problems();
    if (Checker::affectsSlowChecks(change))
        mSlowChecks.request();
    const bool selectionShrank = mSelection.removeIf([this](RowId key) { return !mBoard.unit(key); }) > 0;
    emit changed(change);
    if (problemsDiffer)
        emit problemsChanged();
    if (selectionShrank)
        emit selectionChanged();
}

QString Document::name() const
{
    if (!mPath.isEmpty())
        return QFileInfo(mPath).completeBaseName();
    return mSuggestedName.isEmpty() ? Tr::tr("untitled") : mSuggestedName;
}

Status Document::saveAs(const QString &path)
{
    Status written = saveScenario(base(), path);
    if (written) {
        mPath = path;
        setFileMissing(false);
        mImports.moveTo(mPath);
        mHistory.setClean();
        emit saved();
    }
    return written;
}

Units Document::selectedUnits() const
{
    Units units;
    for (const RowId key : mSelection)
        units.append(mBoard.unit(key));
    return units;
}

void Document::select(const QList<RowId> &units)
{
    if (std::exchange(mSelection, units) != units)
        emit selectionChanged();
}

void Document::changeSelected(const QString &description, const std::function<void(Unit &)> &change)
{
    apply(description, changeUnits(mBoard, mSelection, change));
}
} // namespace hexmuster

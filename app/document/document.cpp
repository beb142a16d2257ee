#include "document/document.h"

#include "changes/unitedits.h"
#include "check/checks.h"
#include "file/scenariofile.h"
#include "query/losses.h"

#include <QFileInfo>

namespace hexmuster {
/// The one undo command. It holds whichever of an edit and its inverse is due next.
class Document::Command : public QUndoCommand {
public:
    Command(Document &document, const QString &description, Edit edit)
        : QUndoCommand(description), mDocument(document), mEdit(std::move(edit))
    {
    }

    void redo() override { mEdit = mDocument.perform(mEdit); }
    void undo() override { redo(); }

private:
    Document &mDocument;
    Edit mEdit;
};

Document::Document(Board board, QString path, QString suggestedName)
    : mBoard(std::move(board)), mChecker(mBoard, Checker::Reach::LeftToCaller), mProblems(mChecker.problems()),
      mPath(std::move(path)), mSuggestedName(std::move(suggestedName)),
      mReachCheck([this] { return [board = mBoard] { return checkReach(board); }; },
                  [this](const QList<Problem> &found) { showUnreachable(found); })
{
    mReachCheck.request();
    if (!mPath.isEmpty())
        mImports = loadImportSources(mPath);
}

void Document::rememberImport(const QString &table, const ImportSource &source)
{
    mImports.insert(table, source);
    if (!mPath.isEmpty())
        storeImportSources(mPath, mImports);
}

void Document::showUnreachable(const QList<Problem> &found)
{
    if (!mChecker.setUnreachable(found))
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

bool Document::apply(const QString &description, const Edit &edit)
{
    if (edit.isEmpty())
        return false;
    if (const Status within = checkLimits(mBoard, edit); !within) {
        emit statusMessage(fill(Tr::tr("%1 Nothing was changed."), within.error().message));
        return false;
    }
    const QStringList losses = lossesOf(mBoard, edit).sentences();
    mHistory.push(new Command(*this, QString(description).replace('&', "&&"), edit));
    if (!losses.isEmpty())
        emit statusMessage(losses.join(' '));
    return true;
}

void Document::setFileMissing(bool isMissing)
{
    if (std::exchange(mIsFileMissing, isMissing) != isMissing)
        emit fileMissingChanged();
}

Edit Document::perform(const Edit &edit)
{
    const Board::Applied applied = mBoard.apply(edit);
    const bool problemsDiffer = mChecker.update(mBoard, applied.change);
    if (problemsDiffer)
        mProblems = mChecker.problems();
    if (Checker::affectsReach(applied.change))
        mReachCheck.request();
    const bool selectionShrank = mSelection.removeIf([this](UnitKey key) { return !mBoard.unit(key); }) > 0;
    emit changed(applied.change);
    if (problemsDiffer)
        emit problemsChanged();
    if (selectionShrank)
        emit selectionChanged();
    return applied.inverse;
}

QString Document::name() const
{
    if (!mPath.isEmpty())
        return QFileInfo(mPath).completeBaseName();
    return mSuggestedName.isEmpty() ? Tr::tr("untitled") : mSuggestedName;
}

Status Document::saveAs(const QString &path)
{
    Status written = saveScenario(mBoard, path);
    if (written) {
        mPath = path;
        setFileMissing(false);
        storeImportSources(mPath, mImports);
        mHistory.setClean();
        emit saved();
    }
    return written;
}

Units Document::selectedUnits() const
{
    Units units;
    for (const UnitKey key : mSelection)
        units.append(mBoard.unit(key));
    return units;
}

void Document::select(const QList<UnitKey> &units)
{
    if (std::exchange(mSelection, units) != units)
        emit selectionChanged();
}

void Document::changeSelected(const QString &description, const std::function<void(Unit &)> &change)
{
    apply(description, changeUnits(mBoard, mSelection, change));
}
} // namespace hexmuster

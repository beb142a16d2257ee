#pragma once
#include "ruleset/rulebook.h"

namespace hexmuster {
/// Finds what the names in a phrase stand for.
class PhraseReader {
public:
    /// The book has its lists of names, and need have no rows yet.
    PhraseReader(const Board &board, const RuleBook &book)
        : mBoard(board), mBook(book), mWords(board.rules().ruleWords())
    {
    }

    Result<ReadPhrase> read(const QString &text, PhraseKind kind) const;
    Result<NamedTally> tallyNamed(const QString &text) const;
    Result<int> stepNamed(const QString &text) const;

private:
    Status readGap(Gap gap, const QString &text, ReadPhrase &phrase) const;
    Status readAmount(Gap gap, const QString &text, ReadPhrase &phrase) const;
    Status readState(Gap gap, const QString &text, ReadPhrase &phrase) const;
    Status readTarget(const QString &text, ReadPhrase &phrase) const;
    Status readValue(const QString &name, ReadPhrase &phrase) const;
    Status readDeed(const QString &name, ReadPhrase &phrase) const;
    Status readResult(const QString &name, ReadPhrase &phrase) const;
    /// What no single gap shows.
    Status checkWhole(const ReadPhrase &phrase) const;

    const Board &mBoard;
    const RuleBook &mBook;
    RuleWords mWords;
};
} // namespace hexmuster

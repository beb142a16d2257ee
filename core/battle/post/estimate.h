#pragma once
#include "battle/battle.h"

namespace hexmuster {
/// How many files a turn takes, both players' together.
struct FilesPerTurn {
    double asked = 0;    ///< With no standing answers.
    double answered = 0; ///< With one for every routine question.
};

/// Enough for a figure that is seldom out by more than a fifth, in under a second.
constexpr int usualChoicesCounted = 4'000;

/// Counted in battles that quick computer players fight by file, until they have made so many choices and ended
/// that turn. None if `progress` cancels it.
std::optional<FilesPerTurn> countFiles(const SharedProcedure &procedure, Trust trust,
                                       int choices = usualChoicesCounted, const Progress &progress = {});
QString sentenceOf(const FilesPerTurn &files);
} // namespace hexmuster

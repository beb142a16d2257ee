#include "battle/post/estimate.h"

#include "battle/post/byfile.h"

namespace hexmuster {
namespace {
struct FileCount {
    int files = 0;
    int turns = 0;
    int choices = 0;
};

/// False if it is cancelled.
bool countOneBattle(Battle here, const StandingAnswers &answers, int enough, FileCount &count,
                    const Progress &progress)
{
    std::optional<Battle> there;
    Player player = here.procedure().player(Skill::Quick, here.state(), count.choices);
    int turn = here.position().turn;
    for (;; ++count.files) {
        while (isToDecideHere(here) && (count.choices < enough || here.position().turn == turn)) {
            if (progress && !progress(count.choices, enough))
                return false;
            turn = here.position().turn;
            ++count.choices;
            decide(here, player.choose(here.state()));
        }
        if (nextByFile(here) != NextByFile::Send)
            break;
        const TurnFile file = *send(here, {});
        Result<Battle> other = there ? receive(std::move(*there), file)
                                     : joinBattle(here.sharedProcedure(), here.post()->trust, file);
        if (!other)
            break;
        if (!there)
            instruct(*other, enemyOf(file.from), {answers});
        there = std::exchange(here, std::move(*other));
    }
    count.turns += here.isOver() ? here.position().turn : turn;
    return true;
}
} // namespace

std::optional<FilesPerTurn> countFiles(const SharedProcedure &procedure, Trust trust, int choices,
                                       const Progress &progress)
{
    const auto filesWith = [&](const StandingAnswers &answers) -> std::optional<double> {
        FileCount count;
        // The files count too, so that it ends even if there is never anything to choose.
        while (count.choices < choices && count.files < choices) {
            if (!countOneBattle(hostBattle(procedure, trust, procedure->field().firstSide(), answers), answers,
                                choices, count, progress))
                return std::nullopt;
        }
        return double(count.files) / qMax(1, count.turns);
    };
    const std::optional<double> asked = filesWith({});
    const std::optional<double> answered = asked ? filesWith(answersForAll()) : std::nullopt;
    return asked && answered ? std::optional(FilesPerTurn{*asked, *answered}) : std::nullopt;
}

QString sentenceOf(const FilesPerTurn &files)
{
    const int asked = qMax(1, qRound(files.asked));
    const int answered = qMax(1, qRound(files.answered));
    const QString sentence = Tr::tr("A turn will take about %n files, counting both players'.", nullptr, asked);
    return answered < asked
               ? sentence + ' ' + fill(Tr::tr("Standing answers bring that down to about %1."), answered)
               : sentence;
}
} // namespace hexmuster

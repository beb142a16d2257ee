#include "playtest/study.h"

#include "battle/prepare.h"
#include "battle/seats.h"
#include "playtest/forecasttext.h"
#include "query/variants.h"

namespace hexmuster {
namespace {
QString deedOf(Skill plan)
{
    return QStringList{Tr::tr("never moves"), Tr::tr("goes straight at the enemy, and attacks at any odds"),
                       Tr::tr("runs away from the enemy"), Tr::tr("runs for the objectives"),
                       Tr::tr("waits, and runs for the objectives at the end")}
        .at(int(plan) - int(Skill::Sit));
}

QList<Finding> findingsOf(const Review &review)
{
    const Battlefield &field = review.quick.field();
    const CellAddress victory{"victory", 0, {}};
    QList<Finding> findings;
    if (review.skillDecides()) {
        const auto favourite = [&](const Forecast &forecast) {
            const SideId side = forecast.balance().rate() > 0.5 ? sideOne : sideTwo;
            return fill("%1 (%2)", field.sideName(side), forecast.wins(side).text());
        };
        findings.append(
            {.rule = "skill-decides",
             .message = fill(Tr::tr("Skill changes the winner: between quick players it is %1, and between "
                                    "strong ones %2. The intervals do not cover that."),
                             favourite(review.quick), favourite(review.strong))});
    }
    for (const CrudeTrial &trial : review.crude) {
        if (!trial.proof)
            continue;
        findings.append(
            {.rule = "crude-plan",
             .message = fill(Tr::tr("A crude plan breaks the scenario for %1: a player who %2 wins %3 of the "
                                    "games on fresh seeds, and a quick player %4."),
                             field.sideName(trial.side), deedOf(trial.plan), trial.proof->wins.text(),
                             trial.proof->winsOfQuick.text()),
             .cell = victory,
             .game = Finding::Game{trial.proof->settings, trial.proof->game}});
    }
    return findings;
}
} // namespace

std::optional<QList<VariantResult>> compareVariants(const Board &base, const Forecast &forecast,
                                                    const TaskWatch &watch)
{
    PlaytestSettings settings = forecast.settings();
    settings.games = forecast.games();
    QList<VariantResult> results(1);
    for (const Variant &variant : base.scenario().variants)
        results.append({variant.name});
    const double length = 1 / double(results.size());
    for (double done = 0; VariantResult & result : results) {
        const bool isKnown = result.name == forecast.field().board().scenario().shownVariant;
        const Result<Board> board = isKnown || watch.isStopped() ? cancelled() : boardOf(base, result.name);
        const Result<SharedProcedure> procedure = board ? prepareBattle(*board) : board.error();
        if (!isKnown && !procedure) {
            result.fault = procedure.error().message;
            continue;
        }
        const Forecast played = isKnown ? forecast : runPlaytest(*procedure, settings, watch.during(done, length));
        result.wins = {played.wins(sideOne), played.wins(sideTwo)};
        result.pairing = Pairing::of(forecast.winners(), played.winners());
        result.unplayed = unplayedOf(played.procedure());
        done += length;
    }
    return watch.isStopped() ? std::nullopt : std::optional(results);
}

QList<Finding> findingsOf(const Study &study)
{
    const bool hasEnoughGames = study.forecast.games() >= fewestGamesForFindings;
    return (study.review && hasEnoughGames ? findingsOf(*study.review) : QList<Finding>()) +
           findingsOf(study.forecast);
}
} // namespace hexmuster

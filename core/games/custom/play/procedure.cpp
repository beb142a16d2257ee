#include "games/custom/advice/advice.h"
#include "games/custom/owngame.h"
#include "games/custom/play/play.h"

namespace hexmuster::custom {

namespace {
class OwnProcedure : public Procedure {
public:
    using Procedure::Procedure;

    size_t registerCount() const override { return Play::registerCount(mSetup); }
    int stepCount() const override { return Play::StepCount; }
    void perform(Moment &now, const Frame &frame) const override { Play(now, mSetup).perform(frame); }
    std::optional<AidLink> preview(Moment &now, const Choice &choice) const override
    {
        return Play(now, mSetup).preview(choice);
    }
    std::shared_ptr<Adviser> adviser(const Aims &aims) const override { return adviserFor(aims, mSetup); }
    bool losesLoneLeaders() const override { return mSetup.losesLoneLeaders; }

    QList<std::pair<QString, QString>> phases() const override
    {
        QList<std::pair<QString, QString>> all;
        for (const SourcedRow &row : field().rules().table("sequence-of-play").rows())
            all.append({slugOf(row.text("step")), row.label("step")});
        return all;
    }

    bool fits(const Position &position, int unit, int hex) const override
    {
        return hasRoomFor(field(), position, unit, hex, mSetup.mostUnits);
    }

    QString wordFor(const Position &, const Choice &choice) const override
    {
        return choice.is(tickVerb) || choice.is(untickVerb)
                   ? SourcedRow(field().rules().table("combat-modifiers"), choice.number.value_or(1) - 1)
                         .label("name")
                   : QString();
    }

    QString caveat() const override
    {
        const bool asks = std::ranges::any_of(mSetup.results, &Setup::Result::isAsked) ||
                          std::ranges::any_of(mSetup.phases, &Setup::Phase::isAsked);
        return asks ? Tr::tr("Some rows of combat-effects or sequence-of-play say what they do only in words. The "
                             "players are asked, and a computer player answers no.")
                    : QString();
    }

    QStringList questionsInProse() const override
    {
        const Ruleset &rules = field().rules();
        QStringList all;
        for (const SourcedRow &row : rules.table("combat-modifiers").rows()) {
            if (const Circumstance when = mSetup.charts.ticks.at(row.index()).when;
                when == Circumstance::Asked || when == Circumstance::Never)
                all.append(fill(Tr::tr("The modifier %1 does not say when it applies, so it never did."),
                                inQuotes(row.label("name"))));
        }
        for (const SourcedRow &row : rules.table("combat-effects").rows()) {
            const auto comesUp = [&](const QList<int> &entries) { return entries.contains(row.index()); };
            if (mSetup.results.at(row.index()).isAsked && std::ranges::any_of(mSetup.charts.effects, comesUp))
                all.append(fill(Tr::tr("The result %1 is only in words, so it had no effect: %2"),
                                row.text("code"), row.label(row.cell("meaning").isEmpty() ? "name" : "meaning")));
        }
        for (const SourcedRow &row : rules.table("sequence-of-play").rows()) {
            const Setup::Phase &phase = mSetup.phases.at(row.index());
            if (phase.isAsked())
                all.append(fill(phase.allows == Setup::Allows::Asked
                                    ? Tr::tr("The step %1 does not say what it allows, so nothing happened in it.")
                                    : Tr::tr("The step %1 does not say who acts, so the first player did."),
                                inQuotes(row.label("step"))));
        }
        return all;
    }

private:
    Setup mSetup{field()};
};
} // namespace

void Play::perform(const Frame &frame)
{
    static constexpr std::array steps{&Play::phase,    &Play::askAllows,   &Play::askActor,  &Play::open,
                                      &Play::movers,   &Play::destination, &Play::face,      &Play::attacks,
                                      &Play::join,     &Play::rollCombat,  &Play::interpret, &Play::losses,
                                      &Play::retreats, &Play::retreat,     &Play::advance};
    static_assert(steps.size() == StepCount - Phase);
    (this->*steps.at(frame.step - Phase))(frame);
}

std::shared_ptr<const Procedure> OwnGame::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<OwnProcedure>(field);
}

} // namespace hexmuster::custom

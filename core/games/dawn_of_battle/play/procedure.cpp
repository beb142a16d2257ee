#include "games/dawn_of_battle/advice/advice.h"
#include "games/dawn_of_battle/dawnofbattle.h"
#include "games/dawn_of_battle/play/play.h"

namespace hexmuster::dawn {

namespace {
class DawnProcedure : public Procedure {
public:
    using Procedure::Procedure;

    size_t registerCount() const override { return Play::registerCount; }
    int stepCount() const override { return Play::StepCount; }
    void perform(Moment &now, const Frame &frame) const override { Play(now, mSetup).perform(frame); }
    std::optional<AidLink> preview(Moment &now, const Choice &choice) const override
    {
        return Play(now, mSetup).preview(choice);
    }

    std::shared_ptr<Adviser> adviser(const Aims &aims) const override { return adviserFor(aims, mSetup); }

    QList<std::pair<QString, QString>> phases() const override
    {
        const Table &sequence = field().rules().table("sequence-of-play").builtIn();
        QList<std::pair<QString, QString>> all;
        for (int row = 0; row < sequence.rowCount(); ++row) {
            const QString name = sequence.cell(row, "name").text();
            all.append({folded(name).replace(' ', '-'), spoken(name)});
        }
        return all;
    }

    bool fits(const Position &position, int unit, int hex) const override
    {
        return hasRoomFor(field(), position, unit, hex, mSetup.mostUnits);
    }

    QString wordFor(const Position &, const Choice &choice) const override
    {
        if (!choice.is(resultVerb))
            return {};
        const char letter = cardLetters.at(choice.number.value_or(0));
        return letter == 0 ? Tr::tr("blank") : QString(QChar(letter));
    }

    QString stateOf(const Position &position, int unit) const override
    {
        const Piece &piece = position.pieces[unit];
        return piece.has(Play::Red)      ? Tr::tr("Red marker")
               : piece.has(Play::Yellow) ? Tr::tr("Yellow marker")
                                         : QString();
    }

    bool isStandIn() const override { return true; }
    QString readings() const override
    {
        return Tr::tr(
            "The order of actions, leaders, shots, rallies, morale, the row of a melee, facing and sight");
    }

    QStringList questionsInProse() const override
    {
        QStringList all;
        const SourcedTable &table = field().rules().table("stand-in-rules");
        for (const QString &id : table.schema().switches) {
            if (table.setting(id).value != 0)
                all.append(fill(Tr::tr("The setting %1 asks the game's owner, so the stand-in was played."), id));
        }
        return all;
    }

    QString caveat() const override
    {
        return mSetup.askedSteps.isEmpty()
                   ? Tr::tr("Played with stand-in rules, which are Hexmuster's and not the publisher's.")
                   : Tr::tr("%n steps are asked of the game's owner. The others are played with stand-in rules, "
                            "which are Hexmuster's and not the publisher's.",
                            nullptr, int(mSetup.askedSteps.size()));
    }

private:
    Setup mSetup{field()};
};
} // namespace

void Play::perform(const Frame &frame)
{
    static constexpr std::array steps{
        &Play::turn,           &Play::points,       &Play::initiative, &Play::rollInitiative,
        &Play::phase,          &Play::placeLeader,  &Play::act,        &Play::destination,
        &Play::face,           &Play::shoot,        &Play::rally,      &Play::melees,
        &Play::withdraw,       &Play::readCard,     &Play::drawCard,   &Play::morale,
        &Play::elephantResult, &Play::rollElephant, &Play::stampede,   &Play::trample,
        &Play::advance,        &Play::turnEnd};
    static_assert(steps.size() == StepCount - Turn);
    (this->*steps.at(frame.step - Turn))(frame);
}

std::shared_ptr<const Procedure> DawnOfBattle::procedure(const std::shared_ptr<const Battlefield> &field) const
{
    return std::make_shared<DawnProcedure>(field);
}

} // namespace hexmuster::dawn

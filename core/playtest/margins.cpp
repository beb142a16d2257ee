#include "playtest/margins.h"

#include "commands/rowedits.h"

namespace hexmuster {
namespace {
constexpr int widestMargin = 9999;

bool isDifference(VictoryTest test)
{
    return test == VictoryTest::Leads || test == VictoryTest::LosesFewer;
}

bool givesPoints(const Scenario &scenario)
{
    return !scenario.objectives.isEmpty() || std::ranges::any_of(scenario.victory, [](const VictoryRow &row) {
        return row.result == VictoryResult::Points;
    }) || std::ranges::any_of(scenario.specialRules, [](const SpecialRow &row) {
        return row.effects.contains("score", Qt::CaseInsensitive);
    });
}
} // namespace

MarginScale::MarginScale(const Board &board) : mBoard(board), mSides(sidesWithUnits(board))
{
    const Scenario &scenario = board.scenario();
    const auto isFirst = [&](const VictoryRow &row) { return sameName(row.side, mSides.value(0)); };
    const auto measureOf = [&](const VictoryRow &row) -> std::optional<Measure> {
        if (row.test == VictoryTest::Scores)
            return isFirst(row) ? Measure::FirstScore : Measure::SecondScore;
        if (row.test == VictoryTest::Eliminates && row.units.isEmpty())
            return isFirst(row) ? Measure::FirstKills : Measure::SecondKills;
        if (isDifference(row.test))
            return row.test == VictoryTest::Leads ? Measure::Lead : Measure::Losses;
        return std::nullopt;
    };
    bool scoreDecides = givesPoints(scenario);
    QList<std::pair<Measure, Level>> found;
    for (const Condition &condition : conditionsOf(scenario)) {
        if (condition.result == VictoryResult::Points)
            continue;
        const bool isPart = condition.rows.size() > 1;
        const QString name = condition.result == VictoryResult::Draw && condition.level.isEmpty()
                                 ? Tr::tr("Draw")
                                 : condition.level;
        for (const int index : condition.rows) {
            const VictoryRow &row = scenario.victory.at(index);
            scoreDecides = scoreDecides && (isPart || row.test != VictoryTest::Always);
            const bool isUpwards = isFirst(row) || !isDifference(row.test);
            const int count = countNeeded(board, row);
            if (const std::optional<Measure> measure = measureOf(row))
                found.append({*measure,
                              {index, isFirst(row) ? sideOne : sideTwo, isUpwards ? count : -count, isUpwards,
                               name, isPart, condition.rows.first()}});
        }
    }
    mMeasure = givesPoints(scenario) ? Measure::Lead : Measure::Losses;
    if (!found.isEmpty())
        mMeasure = std::ranges::min(found, {}, [](const auto &each) {
                       return std::pair(each.second.isPart, each.first);
                   }).first;
    for (const auto &[measure, level] : std::as_const(found)) {
        if (measure == mMeasure)
            mLevels.append(level);
    }
    if (scoreDecides && mMeasure == Measure::Lead)
        mLevels.append({-1, sideOne, 1});
}

QString MarginScale::title() const
{
    switch (mMeasure) {
    case Measure::Lead:
        return fill(Tr::tr("Final score of %1 less that of %2"), mSides.value(0), mSides.value(1));
    case Measure::Losses:
        return fill(Tr::tr("Units lost by %1 less those lost by %2"), mSides.value(1), mSides.value(0));
    case Measure::FirstKills:
    case Measure::SecondKills:
        return fill(Tr::tr("Units lost by %1"), mSides.value(mMeasure == Measure::FirstKills ? 1 : 0));
    case Measure::FirstScore:
    case Measure::SecondScore:
        break;
    }
    return fill(Tr::tr("Final score of %1"), mSides.value(mMeasure == Measure::FirstScore ? 0 : 1));
}

VictoryTest MarginScale::test() const
{
    if (mMeasure == Measure::Lead)
        return VictoryTest::Leads;
    if (mMeasure == Measure::Losses)
        return VictoryTest::LosesFewer;
    return mMeasure <= Measure::SecondScore ? VictoryTest::Scores : VictoryTest::Eliminates;
}

Range MarginScale::range() const
{
    return {isDifference(test()) ? -widestMargin : 1, widestMargin};
}

QString MarginScale::captionOf(const Level &level) const
{
    const QString side = mSides.value(level.side.index());
    QStringList remarks{level.name, level.isPart ? Tr::tr("in part") : QString()};
    remarks.removeAll(QString());
    return remarks.isEmpty() ? side : fill("%1 (%2)", side, remarks.join(", "));
}

Edit MarginScale::moving(const Level &level, int margin) const
{
    if (margin == level.margin)
        return {};
    if (level.row >= 0) {
        VictoryRow row = mBoard.scenario().victory.at(level.row);
        row.count = level.isUpwards ? margin : -margin;
        return {replaceRecord(&Scenario::victory, level.row, row)};
    }
    // The side that has the better of it must lead by so much, or the other wins.
    const int needing = margin > 0 ? 0 : 1;
    return {appendRecords(
        mBoard.scenario(), &Scenario::victory,
        {{.side = mSides.value(needing), .test = VictoryTest::Leads, .count = margin > 0 ? margin : 1 - margin},
         {.side = mSides.value(1 - needing), .test = VictoryTest::Always}})};
}

bool MarginScale::isForFirst(int margin) const
{
    if (!isDifference(test()))
        return mMeasure == Measure::FirstScore || mMeasure == Measure::FirstKills;
    for (const Level &level : mLevels) {
        if (level.holdsFor(margin))
            return level.side == sideOne;
    }
    return mLevels.isEmpty() ? margin > 0 : mLevels.last().side != sideOne;
}

Result<Edit> MarginScale::adding(int margin, const QString &name) const
{
    const QList<VictoryRow> &rows = mBoard.scenario().victory;
    if (const Status fits = checkRowCount(*tableRows(mBoard, "victory"), rows.size() + 1); !fits)
        return fits.error();
    const bool isFirst = isForFirst(margin);
    const bool isUpwards = isFirst || !isDifference(test());
    const VictoryRow added{.side = mSides.value(isFirst ? 0 : 1),
                           .test = test(),
                           .count = isUpwards ? margin : -margin,
                           .level = name};
    // The first that holds decides, so it goes before any that would hold with it.
    qsizetype at =
        std::ranges::find_if(rows,
                             [](const VictoryRow &row) {
                                 return row.test == VictoryTest::Always && row.result != VictoryResult::Points;
                             }) -
        rows.begin();
    for (const Level &level : mLevels) {
        if (level.row >= 0 && level.holdsFor(margin))
            at = qMin<qsizetype>(at, level.firstRow);
    }
    return Edit{Splice<VictoryRow>{&Scenario::victory, at, 0, {added}}};
}
} // namespace hexmuster

#include "ruleset/aidchart.h"
#include "engine/base/dice.h"

#include <QJsonDocument>

namespace hexmuster {

namespace {
constexpr qint64 mostCells = 300'000;
/// Numbers that are looked up, and not compared, go this far.
constexpr Range tabulatedNumbers{-12, 20};

Range withinTables(Range range)
{
    return {qMax(range.lowest, tabulatedNumbers.lowest),
            qMin(range.highest, qMax(range.lowest, 0) + tabulatedNumbers.highest)};
}

QJsonObject verdictToJson(const AidAnswer &answer)
{
    QJsonObject json{{"id", answer.facts.value("result").toString()},
                     {"headline", answer.headline},
                     {"instruction", answer.instruction},
                     {"aside", answer.aside.trimmed()}};
    QJsonArray odds;
    for (const Chance &chance : answer.odds)
        odds.append(QJsonArray{chance.id, chance.label, chance.probability()});
    if (!odds.isEmpty())
        json.insert("odds", odds);
    if (const std::optional<AidLink> &next = answer.next) {
        QJsonObject values;
        for (const auto &[key, value] : next->values.asKeyValueRange())
            values.insert(key, value);
        json.insert("next", QJsonObject{{"label", next->label}, {"aid", next->aid}, {"values", values}});
    }
    return json;
}

QJsonObject entryToJson(const Result<AidChart::Entry> &entry)
{
    if (!entry)
        return {{"refusal", entry.error().message}};
    QJsonObject json;
    QJsonArray steps;
    for (const AidStep &step : entry->steps)
        steps.append(QJsonArray{step.label + sourceMark(step.term.source), step.term.value});
    QJsonObject adds;
    for (const auto &[key, number] : entry->adds.asKeyValueRange())
        adds.insert(key, number);
    if (!steps.isEmpty())
        json.insert("steps", steps);
    if (!adds.isEmpty())
        json.insert("adds", adds);
    if (!entry->note.isEmpty())
        json.insert("note", entry->note);
    if (!entry->heading.isEmpty())
        json.insert("heading", entry->heading);
    if (const std::optional<AidAnswer> &verdict = entry->verdict)
        json.insert("verdict", verdictToJson(*verdict));
    return json;
}

/// A table as a tree whose equal branches are one, since most inputs make no difference in most cases.
class LookupTree {
public:
    /// A cell is named by -1 less its index.
    int add(const QJsonObject &cell)
    {
        const QByteArray bytes = QJsonDocument(cell).toJson(QJsonDocument::Compact);
        if (!mCellsByBytes.contains(bytes)) {
            mCellsByBytes.insert(bytes, -1 - int(cells.size()));
            cells.append(cell);
        }
        return mCellsByBytes.value(bytes);
    }

    int add(int axis, QList<int> branches)
    {
        if (branches.count(branches.first()) == branches.size())
            return branches.first();
        branches.prepend(axis);
        if (!mForksByBranches.contains(branches)) {
            mForksByBranches.insert(branches, int(forks.size()));
            QJsonArray fork;
            for (const int branch : std::as_const(branches))
                fork.append(branch);
            forks.append(fork);
        }
        return mForksByBranches.value(branches);
    }

    QJsonArray cells;
    QJsonArray forks;

private:
    QHash<QByteArray, int> mCellsByBytes;
    QHash<QList<int>, int> mForksByBranches;
};
} // namespace

AidChart::AidChart(const Aid &aid) : sumUp(aid.answer), mAid(aid)
{
    for (const AidInput &input : aid.inputs) {
        if (!input.initial.isEmpty())
            base.insert(input.key, input.initial);
    }
}

void AidChart::addNumber(const QString &key, Range range)
{
    mNumbers.insert(key, range);
}

QStringList AidChart::valuesOf(const QString &key)
{
    const auto numbers = [](Range range) {
        QStringList texts;
        for (int number = range.lowest; number <= range.highest; ++number)
            texts.append(asText(number));
        return texts;
    };
    if (mNumbers.contains(key))
        return numbers(mNumbers.value(key));
    mRead.insert(key);
    const AidInput &input = *std::ranges::find(mAid.inputs, key, &AidInput::key);
    QStringList values(input.initial.isEmpty() && !input.suggest ? 1 : 0);
    if (input.kind == InputKind::Number || input.kind == InputKind::Roll)
        return values + numbers(input.kind == InputKind::Roll ? input.range : withinTables(input.range));
    if (input.kind == InputKind::Flag)
        return {"no", "yes"};
    for (const AidChoice &choice : input.choices) {
        if (choice.isOffered && !choice.isHexside && !choice.value.isEmpty())
            values.append(choice.value);
    }
    const QStringList hexes = values;
    for (const AidChoice &choice : input.choices) {
        for (const QString &hex : choice.isHexside ? hexes : QStringList())
            values.append(hex.isEmpty() ? choice.value : hex + '\n' + choice.value);
    }
    return values;
}

QJsonObject AidChart::tabulate(const QStringList &keys, const std::function<QJsonObject(const AidCall &)> &cell)
{
    QList<QStringList> axes;
    QJsonArray axesJson;
    qint64 cells = 1;
    for (const QString &key : keys) {
        axes.append(valuesOf(key));
        axesJson.append(QJsonObject{{"key", key}, {"values", QJsonArray::fromStringList(axes.last())}});
        cells = qMin(mostCells + 1, cells * axes.last().size());
    }
    mIsTooLarge = mIsTooLarge || cells > mostCells;
    if (mIsTooLarge || cells == 0)
        return {};
    LookupTree tree;
    AidCall call{base};
    const std::function<int(int)> grow = [&](int axis) {
        if (axis == keys.size())
            return tree.add(cell(call));
        QList<int> branches;
        for (const QString &value : axes.at(axis)) {
            if (value.isEmpty())
                call.values.remove(keys.at(axis));
            else
                call.values.insert(keys.at(axis), value);
            branches.append(grow(axis + 1));
        }
        return tree.add(axis, branches);
    };
    const int root = grow(0);
    return {{"axes", axesJson}, {"root", root}, {"forks", tree.forks}, {"cells", tree.cells}};
}

void AidChart::addTable(const QStringList &keys, const Look &look)
{
    mTables.append(tabulate(keys, [&](const AidCall &call) { return entryToJson(look(call)); }));
}

void AidChart::addSuggestion(const QString &key, const QStringList &keys)
{
    mRead.insert(key);
    mTables.append(tabulate(keys, [&](AidCall call) {
        call.values.remove(key);
        return QJsonObject{{"suggests", QJsonArray{key, mAid.suggested(call.values).value(key)}}};
    }));
}

void AidChart::addSteps(const QStringList &keys, const QStringList &ids)
{
    mStepIds += QSet(ids.begin(), ids.end());
    addTable(keys, [&](const AidCall &call) -> Result<Entry> {
        Result<AidAnswer> answer = sumUp(call);
        if (!answer)
            return answer.error();
        if (answer->sumLabel.isEmpty())
            return Entry{.verdict = *answer};
        answer->steps.removeIf([&](const AidStep &step) { return !ids.contains(step.id); });
        return Entry{answer->steps};
    });
}

void AidChart::addLadder(const QList<std::pair<qint64, qint64>> &columns, bool byOdds)
{
    QJsonArray rungs;
    for (const auto &[attack, defense] : columns)
        rungs.append(QJsonArray{attack, defense});
    mTables.append(QJsonObject{{"ladder", rungs}, {"byOdds", byOdds}});
    addNumber("reached", {0, int(columns.size())});
}

void AidChart::setResults(Range totals, const QStringList &keys, const Look &look)
{
    addNumber("total", totals);
    mResults = tabulate(keys + QStringList{"total"}, [&](const AidCall &call) { return entryToJson(look(call)); });
}

void AidChart::setResults(Range totals, const QString &lever, const QStringList &keys,
                          const std::function<QString(const AidAnswer &)> &headline)
{
    const auto die = std::ranges::find(mAid.inputs, InputKind::Roll, &AidInput::kind);
    const bool isRolled = die != mAid.inputs.end();
    setResults(totals, keys, [&](AidCall call) -> Result<Entry> {
        Result<AidAnswer> answer = sumUp(call);
        if (!answer)
            return answer.error();
        int missing = call.number("total") - (isRolled ? die->range.lowest : 0);
        for (const AidStep &step : std::as_const(answer->steps))
            missing -= mStepIds.contains(step.id) ? step.term.value : 0;
        call.values.insert(lever, asText(missing));
        if (isRolled)
            call.values.insert(die->key, asText(die->range.lowest));
        answer = mAid.answer(call);
        if (!answer)
            return answer.error();
        // With a die, the reader counts its faces.
        answer->headline = headline ? headline(*answer) : answer->headline.section(": ", 1);
        answer->aside.clear();
        if (isRolled)
            answer->odds.clear();
        return Entry{.verdict = *answer};
    });
}

QJsonArray AidChart::inputsToJson()
{
    const QStringList kinds{"number", "flag", "choice", "terrain", "roll", "reading"};
    QJsonArray inputs;
    for (const AidInput &input : mAid.inputs) {
        const bool isCompared = mNumbers.contains("reached") && (input.key == "attack" || input.key == "defense");
        if (!mRead.contains(input.key) && !isCompared && input.kind != InputKind::Roll && input.isRare)
            continue;
        const Range range = isCompared || input.kind == InputKind::Roll ? input.range : withinTables(input.range);
        QJsonArray choices;
        for (const AidChoice &choice : input.choices) {
            if (choice.isOffered)
                choices.append(QJsonArray{choice.value, choice.label, choice.isHexside});
        }
        QJsonArray ways;
        if (input.kind == InputKind::Roll) {
            for (const auto &[total, count] : Dice{facesOf(input), input.dice}.waysToRoll())
                ways.append(qint64(count));
        }
        inputs.append(QJsonObject{{"key", input.key},
                                  {"label", input.label},
                                  {"kind", kinds.at(int(input.kind))},
                                  {"lowest", range.lowest},
                                  {"highest", range.highest},
                                  {"choices", choices},
                                  {"ways", ways},
                                  {"initial", input.initial},
                                  {"isRare", input.isRare}});
    }
    return inputs;
}

Result<QJsonObject> AidChart::toJson()
{
    if (mAid.describe) {
        mAid.describe(*this);
    } else {
        QStringList keys;
        for (const AidInput &input : mAid.inputs)
            keys.append(input.key);
        addTable(keys, [&](const AidCall &call) -> Result<Entry> {
            const Result<AidAnswer> answer = mAid.resolve(call.values);
            return answer ? Result<Entry>(Entry{.verdict = *answer}) : answer.error();
        });
    }
    if (mIsTooLarge)
        return Error{fill(Tr::tr("The aid %1 has too many unit types or terrains to be made into tables."),
                          inQuotes(mAid.title)),
                     ErrorKind::PastLimit};
    const Result<AidAnswer> usual = mAid.answer({base});

    return QJsonObject{{"id", mAid.id},
                       {"title", mAid.title},
                       {"topic", mAid.topic},
                       {"isSequel", mAid.isSequel},
                       {"sumLabel", usual ? usual->sumLabel : QString()},
                       {"inputs", inputsToJson()},
                       {"tables", mTables},
                       {"results", mResults.isEmpty() ? QJsonValue() : mResults}};
}

Range totalsOf(const SourcedTable &results)
{
    Range totals{0, 0};
    for (const SourcedRow &row : results.rows()) {
        for (const int end : {row.value("from").value, row.value("to").value})
            totals = {qMin(totals.lowest, end - 1), qMax(totals.highest, end + 1)};
    }
    return totals;
}

} // namespace hexmuster

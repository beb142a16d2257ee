// Version 1 of a battle held its position as rows of bare numbers. resources/migration/battle-1.json names them
// for each game, where a name is one of these:
//   "unit"            a number, which is kept as it is
//   "second?"         0 or 1, for a flag
//   "shot:aimed,..."  the number of one of these words, counted from 0 unless it is given, as in "12=begin-moves"
//   ""                a number that must be 0
#include "base/files.h"
#include "compile/procedure.h"
#include "file/json.h"
#include "file/migration.h"

namespace hexmuster {
namespace {
class OldPosition {
public:
    OldPosition(const JsonValue &json, const Procedure &procedure)
        : mJson(json), mSnapshot(snapshotOf(*procedure.newState())),
          mNames(parseJson(readResource("migration/battle-1.json"))
                     ->value(procedure.field().board().game().id())
                     .toObject())
    {
        // Only the number of rows in each table is kept.
        for (auto &[table, rows] : mSnapshot)
            std::ranges::fill(rows, SnapshotRow());
    }

    Snapshot read()
    {
        mJson.required().only({"turn", "phase", "winner", "dice", "pieces", "agenda", "holders", "registers"});
        readAgenda();
        readPieces();
        readRegisters();
        mSnapshot["battle"] = {{{"turn", mJson["turn"].integer()},
                                {"winner", mJson["winner"].integer(-1)},
                                {"over", mSnapshot["agenda"].empty()},
                                {"dice", mJson["dice"].text().toStdString()},
                                {"holders", mJson["holders"].text().toStdString()}}};
        mSnapshot["turn"].front()["phase"] = mJson["phase"].integer();
        return mSnapshot;
    }

private:
    static void refuse(const JsonValue &json) { json.fail(Tr::tr("no battle can have these numbers")); }

    static QList<int> numbersIn(const JsonValue &json, qsizetype count)
    {
        QList<int> numbers;
        for (const QString &text : json.text().split(' ', Qt::SkipEmptyParts)) {
            bool isNumber = false;
            numbers.append(text.toInt(&isNumber));
            if (!isNumber)
                refuse(json);
        }
        if (numbers.size() != count)
            json.fail(fill(Tr::tr("expected %1 numbers"), count));
        numbers.resize(count);
        return numbers;
    }

    /// `json` is where the number stands.
    static void put(SnapshotRow &row, const QString &name, int number, const JsonValue &json)
    {
        const std::string key = name.section(':', 0, 0).remove('?').toStdString();
        bool isPossible = true;
        if (name.isEmpty()) {
            isPossible = number == 0;
        } else if (name.endsWith('?')) {
            isPossible = number == 0 || number == 1;
            row[key] = number == 1;
        } else if (name.contains(':')) {
            const QStringList words = name.section(':', 1).split(',');
            const qsizetype index =
                name.contains('=') ? words.indexOf(QRegularExpression(fill("%1=.*", number))) : number;
            isPossible = index >= 0 && index < words.size();
            row[key] = words.value(index).section('=', -1).toStdString();
        } else {
            row[key] = number;
        }
        if (!isPossible)
            refuse(json);
    }

    /// Each frame is the number of a step, and three numbers for it.
    void readAgenda()
    {
        constexpr int firstOwnStep = 8;
        const QList<QStringList> shared{{"begin-turn"}, {"roll-for-arrival", "unit"}, {"end-turn"}};
        std::vector<SnapshotRow> &agenda = mSnapshot["agenda"] = {};
        for (const JsonValue &item : mJson["agenda"].items()) {
            const QList<int> numbers = numbersIn(item, 4);
            const QStringList names = numbers[0] < firstOwnStep
                                          ? shared.value(numbers[0])
                                          : mNames["steps"][numbers[0] - firstOwnStep].toVariant().toStringList();
            if (names.isEmpty())
                item.fail(Tr::tr("this version of Hexmuster has no such step"));
            SnapshotRow &step = agenda.emplace_back(SnapshotRow{{"step", names.value(0).toStdString()}});
            for (int index = 1; index < numbers.size(); ++index)
                put(step, names.value(index), numbers[index], item);
            mSteps.insert(QString::fromStdString(std::get<std::string>(step["step"])));
        }
    }

    /// Five numbers that all games share, the bits of the game's flags, and its five notes.
    void readPieces()
    {
        const QStringList shared{"hex", "below",
                                 "where:map,waiting,due,withdrawn,recovering,eliminated,left,exited", "status",
                                 "facing"};
        const QList<JsonValue> items = mJson["pieces"].items();
        std::vector<SnapshotRow> &pieces = mSnapshot["pieces"];
        if (size_t(items.size()) != pieces.size())
            return mJson.fail(Tr::tr("the position does not fit the scenario"));
        for (size_t unit = 0; const JsonValue &item : items) {
            const QList<int> numbers = numbersIn(item, 11);
            for (int index = 0; index < shared.size(); ++index)
                put(pieces[unit], shared.at(index), numbers[index], item);
            readNotes(mSnapshot["units"].at(unit++), quint32(numbers[5]), numbers.mid(6), item);
        }
    }

    void readNotes(SnapshotRow &row, quint32 bits, const QList<int> &notes, const JsonValue &json) const
    {
        const QStringList flags = mNames["flags"].toVariant().toStringList();
        const auto isSet = [&](qsizetype bit) { return (bits >> bit & 1) != 0; };
        if (bits >> flags.size() != 0)
            refuse(json);
        // One in brackets only says which meaning a note has.
        for (qsizetype bit = 0; bit < flags.size(); ++bit) {
            if (isSet(bit) && !flags.at(bit).startsWith('('))
                put(row, flags.at(bit), 1, json);
        }

        // A note may have had two meanings. Each counts only with its flag, and while one of its steps is to come.
        for (int index = 0; index < notes.size(); ++index) {
            const QJsonArray meanings = mNames["notes"][index].toArray();
            if (meanings.isEmpty())
                put(row, {}, notes.at(index), json);
            for (const auto &meaning : meanings) {
                const QStringList steps = meaning.toObject()["while"].toVariant().toStringList();
                const bool hasFlag = !meaning.toObject().contains("with") ||
                                     isSet(flags.indexOf(meaning.toObject()["with"].toString()));
                if (hasFlag &&
                    (steps.isEmpty() || anyOf(steps, [&](const QString &step) { return mSteps.contains(step); })))
                    put(row, meaning.toObject()["name"].toString(), notes.at(index), json);
            }
        }
    }

    /// Runs of numbers, each with some fields of every row of a table.
    void readRegisters()
    {
        QList<std::pair<SnapshotRow *, QString>> places;
        const QJsonArray runs = mNames["registers"].toArray();
        for (const auto &run : runs) {
            const QStringList names = run.toVariant().toStringList();
            for (SnapshotRow &row : mSnapshot[names.first().toStdString()]) {
                for (const QString &name : names.mid(1))
                    places.append({&row, name});
            }
        }
        const QList<int> numbers = numbersIn(mJson["registers"], places.size());
        for (qsizetype index = 0; index < places.size(); ++index)
            put(*places.at(index).first, places.at(index).second, numbers.at(index), mJson["registers"]);
    }

    JsonValue mJson;
    Snapshot mSnapshot;
    const QJsonObject mNames;
    QSet<QString> mSteps; ///< Those on the agenda.
};
} // namespace

QStringList battleKeysOfVersion1()
{
    return {"format",    "version",  "checksum", "players", "typed_dice",
            "untouched", "scenario", "position", "events"};
}

Snapshot snapshotOfVersion1(const JsonValue &position, const Procedure &procedure)
{
    return OldPosition(position, procedure).read();
}
} // namespace hexmuster

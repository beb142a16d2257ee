#include "import/guesscolumns.h"

#include "base/replace.h"
#include "import/sheetwords.h"

#include <QColor>
#include <QRegularExpression>

namespace hexmuster {

namespace {
constexpr int rowsSampled = 300;

class ColumnGuesser {
public:
    ColumnGuesser(const TableRows &view, const TableSchema &schema, const RawSheet &raw,
                  const ImportChoices &chosen)
        : mView(view), mRules(view.board().rules()), mSchema(schema), mRaw(raw), mChosen(chosen)
    {
    }

    Guesses guess()
    {
        mIsPlaced.resize(mRaw.names.size());
        QList<int> open;
        for (int field = 0; field < mRaw.names.size(); ++field) {
            const QString &name = mRaw.names.at(field);
            mIsPlaced[field] = isChosen(field);
            if (!isChosen(field))
                open.append(field);
            for (const int column :
                 mChosen.matches.contains(name) ? columnsIn(mChosen.matches.value(name), mSchema) : QList<int>())
                mTaken.insert(column);
        }
        if (isOfUnits()) {
            guessSplits(open, true);
            guessLevels(open);
        }
        // A heading that is a column's own name comes before any that only means it.
        for (const int field : std::as_const(open)) {
            const int column = columnNamed(mSchema, mRaw.header.value(field));
            if (!mIsPlaced.at(field) && column >= 0 && !mTaken.contains(column) && !saysWhenItEnters(field))
                take(field, mSchema.columns.at(column).key);
        }
        QHash<int, std::tuple<bool, bool, qsizetype>> turns;
        for (const int field : std::as_const(open))
            turns.insert(field, turnOf(field));
        std::ranges::stable_sort(open, {}, [&](int field) { return turns.value(field); });
        for (const int field : std::as_const(open)) {
            if (!mIsPlaced.at(field))
                guessHeading(field);
        }
        if (isOfUnits()) {
            std::ranges::sort(open);
            guessSplits(open, false);
            guessTypeColumn(open);
            guessSideByColor(open);
        }
        for (const int field : std::as_const(open)) {
            if (!mIsPlaced.at(field))
                setAside(field);
        }
        if (!mReadings.isEmpty())
            mGuesses.notes.prepend(fill(Tr::tr("Headings: %1."), mReadings.join("; ")));
        return mGuesses;
    }

private:
    int fieldOf(const QString &key) const { return fieldFor(key, mRaw, mSchema, withGuesses(mChosen, mGuesses)); }
    bool isOfUnits() const { return mSchema.is(TableTrait::OfCounters); }
    bool isChosen(int field) const
    {
        return mChosen.matches.contains(mRaw.names.at(field)) || mChosen.leftOut.contains(mRaw.names.at(field));
    }

    QStringList sampleOf(int field) const
    {
        QStringList texts;
        for (int row = 0; row < qMin<qsizetype>(rowsSampled, mRaw.rows.size()); ++row) {
            if (const QString text = mRaw.rows.at(row).value(field).trimmed();
                !mWords.isNothing(text) && !mWords.isTotal(text))
                texts.append(text);
        }
        return texts;
    }

    /// How many numbers most of its cells have. Under a heading of values, a date was three before it was typed
    /// in.
    int numbersIn(int field, bool isOfValues) const
    {
        static const QRegularExpression numbers(
            R"(^[(\[]?\d{1,2}[)\]]?(\s*[-\x{2010}-\x{2015}/\x{b7}]\s*[(\[]?\d{1,2}[)\]]?)+$)");
        // No counter has a leading zero, or moves more than 20 hexes.
        static const QRegularExpression dateLike(R"((^|\D)0\d|^\d+\D\d+\D(2[1-9]|[3-9]\d)$)");
        const QStringList texts = sampleOf(field);
        if (!isOfValues && (mWords.isOfDates(mRaw.header.value(field)) || !texts.filter(dateLike).isEmpty()))
            return 1;
        QMap<int, int> counts;
        for (int row = 0; row < qMin<qsizetype>(rowsSampled, mRaw.rows.size()); ++row) {
            if (const QString text = mRaw.rows.at(row).value(field).trimmed();
                text.contains(numbers) && !mRaw.isDateAt(row, field))
                ++counts[int(partsOf(text).size())];
            else if (isOfValues && mRaw.isDateAt(row, field))
                ++counts[3];
        }
        const auto commonest = std::ranges::max_element(counts);
        return !counts.isEmpty() && 2 * qsizetype(*commonest) > texts.size() ? commonest.key() : 1;
    }

    bool isFree(const QString &match) const
    {
        const QList<int> columns = columnsIn(match, mSchema);
        return !match.isEmpty() &&
               std::ranges::all_of(columns, [&](int column) { return column >= 0 && !mTaken.contains(column); });
    }

    void take(int field, const QString &match)
    {
        for (const int column : columnsIn(match, mSchema))
            mTaken.insert(column);
        mIsPlaced[field] = true;
        const QString heading = mRaw.header.value(field).simplified();
        if (columnsIn(match, mSchema) == QList{columnNamed(mSchema, heading)})
            return;
        mGuesses.matches.insert(mRaw.names.at(field), match);
        mReadings.append(
            fill("%1 → %2", heading.isEmpty() ? mRaw.names.at(field) : heading, titlesIn(match, mSchema)));
    }

    /// "Enters" heads turns and times as often as places.
    bool saysWhenItEnters(int field) const
    {
        const auto isTurn = [](const QString &text) {
            return (text.trimmed().size() <= 2 && parseWholeNumber(text)) || parseTime(text);
        };
        return headerKey(mRaw.header.value(field)) == "enters" && std::ranges::any_of(sampleOf(field), isTurn);
    }

    /// Whether its cells are what the column takes, for the most part.
    bool suits(int field, const QString &match) const
    {
        const Column &column = mSchema.columns.at(columnsIn(match, mSchema).first());
        const Clock anyClock{0, 1};
        const auto isRead = [&](const QString &text) {
            return bool(parseCell(text, column, mView.board().map().numbering, anyClock));
        };
        qsizetype read = std::ranges::count_if(sampleOf(field), isRead);
        for (int row = 0; row < qMin<qsizetype>(rowsSampled, mRaw.rows.size()); ++row)
            read += qsizetype(!isRead(mRaw.rows.at(row).value(field)) && isRead(mRaw.plainAt(row, field)));
        return 2 * read >= sampleOf(field).size();
    }

    SheetWords::Heading headingOf(int field) const
    {
        return mWords.heading(mRaw.header.value(field)).value_or(SheetWords::Heading());
    }

    /// The different sides that it would give.
    QSet<QString> sidesIn(int field) const
    {
        QSet<QString> sides;
        for (const QString &text : sampleOf(field))
            sides.insert(searchWords(mChosen.values.value("side").value(folded(text), text)).join(' '));
        return sides;
    }

    /// Those that are surest of their column go first.
    std::tuple<bool, bool, qsizetype> turnOf(int field) const
    {
        const QStringList columns = headingOf(field).columns;
        // One strength is both attack and defense, unless either has a heading of its own. Of an army and a
        // nation, the side is the one with fewer names.
        return {sampleOf(field).isEmpty(), columns.join(' ').contains('+'),
                columns.value(0) == "side" ? sidesIn(field).size() : 0};
    }

    /// Those whose heading speaks of values or, once the headings have their columns, the others.
    void guessSplits(const QList<int> &open, bool isOfValues)
    {
        for (const int field : open) {
            const std::optional<SheetWords::Heading> heading = mWords.heading(mRaw.header.value(field));
            const auto isValue = [&](const QString &key) {
                return mSchema.columns.value(columnsIn(key, mSchema).first()).isNumeric();
            };
            const bool isNamed = columnNamed(mSchema, mRaw.header.value(field)) >= 0;
            const QStringList meanings =
                isNamed ? QStringList{mRaw.header.value(field)} : heading.value_or(SheetWords::Heading()).columns;
            // A name such as 1/95 is no pair of values.
            if (isOfValues
                    ? std::ranges::none_of(meanings, isValue) || meanings.contains("turn", Qt::CaseInsensitive)
                    : !meanings.isEmpty())
                continue;
            const int numbers = numbersIn(field, isOfValues);
            const bool isBack =
                (heading && heading->isBack) ||
                mWords.heading("value " + mRaw.header.value(field)).value_or(SheetWords::Heading()).isBack;
            for (const bool triesBack : {isBack, true}) {
                if (const QString match = splitFor(mRules, numbers, triesBack);
                    !mIsPlaced.at(field) && isFree(match))
                    take(field, match);
            }
        }
    }

    void guessLevels(const QList<int> &open)
    {
        QMultiMap<int, int> byLevel;
        for (const int field : open) {
            const SheetWords::Heading heading = headingOf(field);
            if (heading.level > 0 && !mIsPlaced.at(field))
                byLevel.insert(heading.level, field);
        }
        // Beside the table's own formation, a brigade is the table's own too.
        const bool hasFormation = std::ranges::any_of(mRaw.header, [&](const QString &heading) {
            return columnNamed(mSchema, heading) == mSchema.column("formation");
        });
        for (const int field : std::as_const(byLevel)) {
            if (hasFormation && columnNamed(mSchema, mRaw.header.value(field)) >= 0 &&
                columnNamed(mSchema, mRaw.header.value(field)) != mSchema.column("formation"))
                continue;
            mGuesses.nesting.append(mRaw.names.at(field));
            mGuesses.matches.insert(mRaw.names.at(field), "formation");
            mIsPlaced[field] = true;
            mTaken.insert(mSchema.column("formation"));
        }
        if (mGuesses.nesting.size() == 1 && hasFormation && mChosen.matches.keys("formation").isEmpty())
            mGuesses.matches.remove(mGuesses.nesting.takeFirst());
        else if (!mGuesses.nesting.isEmpty())
            mReadings.append(fill("%1 → %2", mGuesses.nesting.join(" › "), Tr::tr("Formation")));
    }

    bool isRepeat(int field) const
    {
        const auto before = mRaw.header.begin() + qMin<qsizetype>(field, mRaw.header.size());
        return std::any_of(mRaw.header.begin(), before, [&](const QString &other) {
            return headerKey(other) == headerKey(mRaw.header.value(field));
        });
    }

    void guessHeading(int field)
    {
        const QString text = mRaw.header.value(field).simplified();
        SheetWords::Heading heading = headingOf(field);
        if (const int named = columnNamed(mSchema, text); named >= 0 && !saysWhenItEnters(field))
            heading.columns = {mSchema.columns.at(named).key};
        for (const QString &front : std::as_const(heading.columns)) {
            const QString match = heading.isBack || isRepeat(field) ? backsOf(front, mSchema.columns) : front;
            if (isFree(match) && suits(field, match) && (match != "side" || givesSides(field)))
                return take(field, match);
        }
    }

    /// Not where it lists the nations of a coalition.
    bool givesSides(int field)
    {
        const QString heading = mRaw.header.value(field).simplified();
        const qsizetype count = sidesIn(field).size();
        const auto isKnown = [this](const QString &text) { return mView.board().side(text) != nullptr; };
        if (count <= 2 || !mWords.isOfNations(heading) || std::ranges::all_of(sampleOf(field), isKnown))
            return true;
        mGuesses.notes.append(
            fill(Tr::tr("%1 would give %2 sides, and a battle has two, so it is not read as the side."),
                 inQuotes(heading), count));
        return false;
    }

    /// Where no heading says so: the column that has the most words for types, or else the names.
    void guessTypeColumn(const QList<int> &open)
    {
        if (fieldOf("type") >= 0 || mChosen.constants.contains("type"))
            return;
        int best = -1;
        double bestShare = 0.5;
        for (const int field : open) {
            const QStringList texts = mIsPlaced.at(field) ? QStringList() : sampleOf(field);
            const auto isType = [this](const QString &text) {
                return mRules.type(text) || mWords.type(mRules, text);
            };
            if (const double share =
                    double(std::ranges::count_if(texts, isType)) / double(qMax<qsizetype>(1, texts.size()));
                share > bestShare) {
                best = field;
                bestShare = share;
            }
        }
        if (best >= 0)
            take(best, "type");
        else if (const int name = fieldOf("name");
                 name >= 0 && !isChosen(name) && mChosen.mode != ImportMode::Merge)
            take(name, "name+type");
    }

    /// A list for a counter printer tells its two armies apart only by the colour of their counters.
    void guessSideByColor(const QList<int> &open)
    {
        if (fieldOf("side") >= 0 || mChosen.constants.contains("side") || mChosen.mode == ImportMode::Merge)
            return;
        const auto isColor = [](const QString &text) { return QColor::isValidColorName(text); };
        for (const int field : open) {
            if (!mIsPlaced.at(field) && std::ranges::all_of(sampleOf(field), isColor) &&
                sidesIn(field).size() == 2)
                return take(field, "side");
        }
    }

    /// What is left must not refuse the whole file.
    void setAside(int field)
    {
        const QString text = mRaw.header.value(field).simplified();
        if (text.isEmpty() && !sampleOf(field).isEmpty()) {
            mGuesses.leftOut.insert(mRaw.names.at(field));
            mGuesses.notes.append(fill(Tr::tr("Column %1 has no heading, and is left out."), field + 1));
        } else if (!text.isEmpty() && (isRepeat(field) || columnNamed(mSchema, text) >= 0)) {
            mGuesses.matches.insert(mRaw.names.at(field), fill("%1 (%2)", text, field + 1));
        }
    }

    const TableRows &mView;
    const Ruleset &mRules;
    const TableSchema &mSchema;
    const RawSheet &mRaw;
    const ImportChoices &mChosen;
    const SheetWords &mWords = SheetWords::all();
    Guesses mGuesses;
    QSet<int> mTaken;      ///< Columns.
    QList<bool> mIsPlaced; ///< By field.
    QStringList mReadings;
};
} // namespace

QString backsOf(const QString &match, const QList<Column> &columns)
{
    static const QRegularExpression key("[^-+]+");
    bool isWhole = true;
    const QString backs = replaceEach(match, key, [&](const QRegularExpressionMatch &front) {
        const auto back = std::ranges::find(columns, front.captured(), &Column::frontKey);
        isWhole = isWhole && back != columns.end();
        return isWhole ? back->key : QString();
    });
    return isWhole ? backs : QString();
}

Guesses guessColumns(const TableRows &view, const TableSchema &schema, const RawSheet &raw,
                     const ImportChoices &chosen)
{
    return ColumnGuesser(view, schema, raw, chosen).guess();
}

} // namespace hexmuster

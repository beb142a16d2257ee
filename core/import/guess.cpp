#include "import/guess.h"

#include "base/replace.h"
#include "import/sheetwords.h"

#include <QColor>
#include <QRegularExpression>

namespace hexmuster {

namespace {
constexpr int rowsSampled = 300;

/// The same match for the counter's back; empty if one of its values has none.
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

class Guesser {
public:
    Guesser(const TableRows &view, const RawSheet &raw, const ImportChoices &chosen)
        : mView(view), mRules(view.board().rules()), mSchema(schemaForImport(view, chosen.mode)), mRaw(raw),
          mChosen(chosen)
    {
    }

    Guesses guess()
    {
        // The columns of a matrix are named by its user.
        if (mSchema.isMatrix)
            return {};
        guessColumns();
        guessRows();
        guessFilling();
        guessTypes();
        guessBlanks();
        guessClock();
        return mGuesses;
    }

private:
    SheetChoices choices() const { return withGuesses(mChosen, mGuesses); }
    int fieldOf(const QString &key) const { return fieldFor(key, mRaw, mSchema, choices()); }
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

    void guessColumns()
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
            if (!mIsPlaced.at(field) && column >= 0 && !mTaken.contains(column))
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
        if (const int named = columnNamed(mSchema, text); named >= 0)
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

    void guessRows()
    {
        const int type = fieldOf("type");
        const bool typeIsName = type == fieldOf("name");
        const auto isFilled = [](const QString &text) { return !isBlank(text); };
        const auto hasLetter = [](const QString &text) {
            return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
        };
        QList<int> rows;
        for (int row = 0; row < mRaw.rows.size(); ++row) {
            const QStringList &cells = mRaw.rows.at(row);
            const QString kind = cells.value(type);
            // A unit has a type, whatever it is called.
            if (isOfUnits() && !typeIsName && !isBlank(kind) && !mWords.isTotal(kind))
                continue;
            const bool isSum = isOfUnits() && type >= 0 && std::ranges::none_of(cells, hasLetter) && isBlank(kind);
            const bool isCaption = isOfUnits() && type >= 0 && mRaw.names.size() > 3 &&
                                   std::ranges::count_if(cells, isFilled) == 1 && isBlank(kind);
            const auto saysTotal = [&](const QString &text) { return text.size() < 40 && mWords.isTotal(text); };
            if (isSum || isCaption || std::ranges::any_of(isOfUnits() ? cells : cells.mid(0, 1), saysTotal))
                rows.append(row);
        }
        const QStringList names = rows.isEmpty() ? QStringList() : mRaw.rowNames();
        QStringList numbers;
        for (const int row : std::as_const(rows)) {
            if (mChosen.asTheyAre.contains(names.at(row)) || mChosen.skippedRows.contains(names.at(row)))
                continue;
            mGuesses.skippedRows.insert(names.at(row));
            numbers.append(asText(mRaw.rowNumbers.at(row)));
        }
        if (!numbers.isEmpty())
            mGuesses.notes.append(
                fill(Tr::tr("Rows that are left out as totals or captions: %1."), shortList(numbers, 20)));
    }

    /// Where the side is named only once, so are its formations.
    void guessFilling()
    {
        const int side = isOfUnits() ? fieldOf("side") : -1;
        if (side < 0 || mChosen.constants.contains("side") || !textsIn(mRaw, side, choices()).contains(QString()))
            return;
        QStringList names = QStringList{mRaw.names.at(side)} + choices().matches.keys("formation");
        if (const int formation = fieldOf("formation");
            formation >= 0 && !names.contains(mRaw.names.at(formation)))
            names.append(mRaw.names.at(formation));
        names.removeIf([&](const QString &name) {
            return mChosen.filledDown.contains(name) || mChosen.asTheyAre.contains(name);
        });
        mGuesses.filledDown = {names.begin(), names.end()};
        if (!names.isEmpty())
            mGuesses.notes.append(fill(Tr::tr("Filled down: %1."), names.join(", ")));
    }

    void guessTypes()
    {
        const int field = mSchema.column("type") < 0 ? -1 : fieldOf("type");
        // A name that tells no type is that of foot.
        const UnitType *usual = field == fieldOf("name") ? mWords.type(mRules, "infantry") : nullptr;
        QMap<QString, QStringList> wordsByType;
        for (const QString &text : field < 0 ? QStringList() : textsIn(mRaw, field, choices())) {
            if (text.isEmpty() || mRules.type(text) || mChosen.values.value("type").contains(folded(text)))
                continue;
            const UnitType *named = mWords.type(mRules, text);
            if (const UnitType *type = named ? named : usual) {
                mGuesses.values["type"].insert(folded(text), type->code);
                wordsByType[type->name].append(text);
            }
        }
        QStringList parts;
        for (const auto &[type, words] : wordsByType.asKeyValueRange())
            parts.append(fill("%1 → %2", shortList(words), type));
        if (!parts.isEmpty())
            mGuesses.notes.append(fill(Tr::tr("Types: %1."), parts.join("; ")));
    }

    void guessBlanks()
    {
        const SheetChoices all = choices();
        for (int field = 0; field < mRaw.names.size(); ++field) {
            const QList<int> columns =
                columnsIn(all.matches.value(mRaw.names.at(field), mRaw.header.value(field)), mSchema);
            const Column column = mSchema.columns.value(columns.first());
            const bool takesDash = column.kind == ColumnKind::Shift ||
                                   (column.kind == ColumnKind::Text && column.refersTo != Reference::Formation);
            if (takesDash || (columns.size() > 1 && column.kind != ColumnKind::Number))
                continue;
            for (int row = 0; row < mRaw.rows.size(); ++row) {
                const QString text = mRaw.plainAt(row, field);
                if (text.isEmpty() || text.front().isDigit() || isBlank(text) || !mWords.isNothing(text))
                    continue;
                for (const int each : columns) {
                    if (const QString key = mSchema.columns.value(each).key;
                        !all.values.value(key).contains(folded(text)))
                        mGuesses.values[key].insert(folded(text), {});
                }
            }
        }
    }

    void guessClock()
    {
        const int field = isOfUnits() && !mView.board().clock().tellsTime() ? fieldOf("turn") : -1;
        const QStringList texts = field < 0 ? QStringList() : textsIn(mRaw, field, choices());
        QList<int> times;
        for (const QString &text : texts) {
            if (const std::optional<int> time = parseWholeNumber(text) ? std::nullopt : parseTime(text))
                times.append(*time);
        }
        if (times.isEmpty())
            return;
        Clock clock = mView.board().clock();
        for (const Preset &preset : mRules.presets()) {
            for (const Preset::Value &value : preset.values) {
                if (clock.minutesATurn == 0 && value.table == "scale" && value.column == "minutes")
                    clock.minutesATurn = value.number;
            }
        }
        clock.minutesATurn = clock.minutesATurn > 0 ? clock.minutesATurn : 60;
        // Those without a time are there a turn before the first who has one.
        const int start = clock.start.value_or(
            qMax(0, std::ranges::min(times) - (texts.contains(QString()) ? clock.minutesATurn : 0)));
        clock.start = start;
        mGuesses.clock = clock;
        mGuesses.notes.append(fill(Tr::tr("For the times of arrival, the battle starts at %1, with %2 minutes a "
                                          "turn. For another clock, set it first."),
                                   timeText(start), clock.minutesATurn));
    }

    const TableRows &mView;
    const Ruleset &mRules;
    TableSchema mSchema;
    const RawSheet &mRaw;
    const ImportChoices &mChosen;
    const SheetWords &mWords = SheetWords::all();
    Guesses mGuesses;
    QSet<int> mTaken;      ///< Columns.
    QList<bool> mIsPlaced; ///< By field.
    QStringList mReadings;
};
} // namespace

Guesses guessChoices(const TableRows &view, const RawSheet &raw, const ImportChoices &chosen)
{
    return Guesser(view, raw, chosen).guess();
}

ImportChoices withGuesses(ImportChoices chosen, const SheetChoices &guesses)
{
    const auto under = [](QMap<QString, QString> &own, QMap<QString, QString> guessed) {
        guessed.insert(own);
        own = guessed;
    };
    under(chosen.matches, guesses.matches);
    under(chosen.constants, guesses.constants);
    for (const auto &[column, words] : guesses.values.asKeyValueRange())
        under(chosen.values[column], words);
    chosen.nesting += guesses.nesting;
    chosen.nesting.removeDuplicates();
    chosen.leftOut += guesses.leftOut;
    chosen.filledDown += guesses.filledDown;
    chosen.skippedRows += guesses.skippedRows;
    return chosen;
}

int fieldFor(const QString &key, const RawSheet &raw, const TableSchema &schema, const SheetChoices &choices)
{
    for (int field = 0; field < raw.names.size() && schema.column(key) >= 0; ++field) {
        const QString &name = raw.names.at(field);
        if (!choices.leftOut.contains(name) &&
            columnsIn(choices.matches.value(name, raw.header.value(field)), schema).contains(schema.column(key)))
            return field;
    }
    return -1;
}

QString splitFor(const Ruleset &rules, int numbers, bool isBack)
{
    // As on a counter: the values for combat, and last the movement.
    QStringList keys;
    for (const Column &column : rules.valueColumns()) {
        if (column.key == rules.movementKey())
            break;
        if (column.frontKey.isEmpty())
            keys.append(column.key);
    }
    if (numbers < 2 || numbers > keys.size() + 1 || rules.movementKey().isEmpty())
        return {};
    keys = keys.first(numbers - 1);
    // The 6 of 6-4 both attacks and defends.
    if (const QStringList byRole = rules.counterFields().value("values"); numbers == 2 && byRole.size() == 3)
        keys = {byRole.first(2).join('+')};
    const QString match = (keys << rules.movementKey()).join('-');
    return isBack ? backsOf(match, rules.valueColumns()) : match;
}

QStringList textsIn(const RawSheet &raw, int field, const SheetChoices &choices)
{
    const QStringList names =
        choices.skippedRows.isEmpty() && choices.corrections.isEmpty() ? QStringList() : raw.rowNames();
    QStringList texts;
    for (int row = 0; row < raw.rows.size(); ++row) {
        const QString own = raw.rows.at(row).value(field);
        if (!choices.skippedRows.contains(names.value(row)))
            texts.append((choices.corrections.isEmpty()
                              ? own
                              : choices.corrections.value(raw.cellName(names.value(row), row, field), own))
                             .simplified());
    }
    texts.removeDuplicates();
    return texts;
}

} // namespace hexmuster

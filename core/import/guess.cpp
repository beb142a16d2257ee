#include "import/guess.h"

#include "import/guesscolumns.h"
#include "import/sheetwords.h"

namespace hexmuster {

namespace {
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
        mGuesses = guessColumns(mView, mSchema, mRaw, mChosen);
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

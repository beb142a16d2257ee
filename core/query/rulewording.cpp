// The words of special rules that other texts use too, and the rules of a scenario as a whole.
#include "query/prose.h"
#include "query/ruletext.h"
#include "query/sentences.h"

namespace hexmuster {
namespace {
bool isOfTurn(const ReadPhrase &phrase)
{
    return phrase.word() == Word::Turn;
}

/// Whether the clock brings it on, rather than something on the map.
bool isTimed(const ReadRow &row)
{
    return (row.when >= RuleTime::Start && row.when <= RuleTime::Step) ||
           std::ranges::any_of(row.conditions + row.until, isOfTurn);
}

bool isDueIn(const ReadRow &row, int turn)
{
    const auto holds = [&](const ReadPhrase &phrase) {
        return phrase.clause.turns.contains(turn) != phrase.clause.isNegated;
    };
    const bool hasEnded = row.until.size() == 1 && isOfTurn(row.until.first()) &&
                          !row.until.first().clause.isNegated && row.until.first().clause.turns.lowest <= turn;
    if (!row.faults.isEmpty() || hasEnded || std::ranges::any_of(row.conditions, [&](const ReadPhrase &phrase) {
            return isOfTurn(phrase) && !holds(phrase);
        }))
        return false;
    return row.when != RuleTime::Umpire && (turn == 1 || (isTimed(row) && row.when != RuleTime::Start));
}
} // namespace

QString wordsFor(const NamedPlace &place)
{
    constexpr qsizetype mostListed = 40;
    QString text = place.words.size() > mostListed ? shortList(place.words, mostListed) : eitherOf(place.words);
    if (place.isHere)
        text = text.isEmpty() ? Tr::tr("its hex") : fill(Tr::tr("%1 at its hex"), text);
    QStringList provisos;
    if (place.filter != Region::Filter::Any)
        provisos.append(place.filter == Region::Filter::Empty ? Tr::tr("where it is empty")
                                                              : Tr::tr("where the side holds it"));
    if (place.tracingTo)
        provisos.append(fill(Tr::tr("with a free path to %1"), wordsFor(*place.tracingTo)));
    return provisos.isEmpty() ? text : fill("%1 (%2)", text, provisos.join(", "));
}

QString wordsFor(const NamedTally &tally)
{
    const QStringList kinds{fill(Tr::tr("the tally “%1”"), tally.name), Tr::tr("the score"),
                            Tr::tr("the number of units lost"), Tr::tr("the strength lost"),
                            Tr::tr("the number of units that have exited")};
    return kinds.at(int(tally.kind)) +
           (tally.troops.word.isEmpty() ? QString() : fill(" (%1)", tally.troops.word));
}

QString placeText(const Board &board, const Unit &unit)
{
    const QString where = board.entersOf(unit) + board.setUpOf(unit);
    if (where.isEmpty())
        return unit.hex ? board.label(*unit.hex) : QString();
    const Result<NamedPlace> place = placeNamed(board, where);
    return place ? wordsFor(*place) : where;
}

QString wordsFor(Deed deed)
{
    return QStringList{Tr::tr("may not move"),
                       Tr::tr("may not attack"),
                       Tr::tr("may not fire"),
                       Tr::tr("may not charge"),
                       Tr::tr("may not form square"),
                       Tr::tr("may not be fired at"),
                       Tr::tr("may not be attacked"),
                       Tr::tr("may not command"),
                       Tr::tr("may not roll for orders"),
                       Tr::tr("may not receive orders"),
                       Tr::tr("may not use extended movement"),
                       Tr::tr("may not advance after combat"),
                       Tr::tr("may not fall back before a combat"),
                       Tr::tr("may not counter-charge"),
                       Tr::tr("may not pursue"),
                       Tr::tr("may not rally"),
                       Tr::tr("may not recover"),
                       Tr::tr("may not turn"),
                       Tr::tr("may not stack"),
                       Tr::tr("may not act as a reserve"),
                       Tr::tr("may not leave square"),
                       Tr::tr("may not be recalled"),
                       Tr::tr("may not leave the map"),
                       Tr::tr("may not enter an enemy zone of control")}
        .at(int(deed));
}

QString wordsFor(const RuleWords &words, RuleTime time, int phase)
{
    return QStringList{Tr::tr("at all times"),
                       Tr::tr("at the start of the battle"),
                       Tr::tr("at the start of each turn"),
                       Tr::tr("at the end of each turn"),
                       fill(Tr::tr("before the step “%1”"), words.steps.value(phase).name),
                       Tr::tr("after each combat"),
                       Tr::tr("after any move or combat"),
                       Tr::tr("when the umpire says so")}
        .at(int(time));
}

QString sentencesOf(const Board &board, const RuleBook &book, RuleId rule)
{
    QStringList sentences;
    int picking = 0;
    for (const ReadRow &row : book.rows) {
        if (row.rule != rule)
            continue;
        sentences.append(sentenceOf(board, book, row));
        picking += int(row.picks > 0);
    }
    if (picking > 1)
        sentences.append(Tr::tr("These picks count together, and no unit is picked twice."));
    return sentences.join(' ');
}

namespace {
/// Where every rule begins with its name, that is set as those of the played ones are.
Prose withBoldLeads(Prose prose)
{
    const auto hasPlainLead = [](const Paragraph &paragraph) {
        const QString lead = leadOf(paragraph);
        return paragraph.kind == Paragraph::Kind::Text && !lead.isEmpty() && !paragraph.spans.first().isBold &&
               paragraph.spans.first().text.size() > lead.size() + 1;
    };
    if (prose.size() < 2 || !allOf(prose, hasPlainLead))
        return prose;
    for (Paragraph &paragraph : prose) {
        const qsizetype length = leadOf(paragraph).size() + 2;
        const Span lead{.text = paragraph.spans.first().text.left(length), .isBold = true};
        paragraph.spans.first().text.remove(0, length);
        paragraph.spans.prepend(lead);
    }
    return prose;
}
} // namespace

Prose specialRulesProse(const Board &board)
{
    const RuleBook book(board);
    Prose prose;
    for (const RuleId rule : IdRange<RuleId>(int(book.rules.size()))) {
        QStringList notes;
        for (const ReadRow &row : book.rows)
            notes.append(row.rule == rule ? row.typed.notes.simplified() : QString());
        notes.removeAll({});
        notes.removeDuplicates();
        const QString name = book.rules.at(rule.index());
        prose.append({{{.text = name + (name.isEmpty() || name.back().isPunct() ? " " : ". "), .isBold = true},
                       {sentencesOf(board, book, rule)}}});
        prose.last().isCase = true;
        if (!notes.isEmpty())
            prose.last().spans.append({.text = ' ' + notes.join(' '), .isItalic = true});
    }
    const Prose written = withBoldLeads(briefingProse(board, &Briefing::specialRules));
    // A text with headings or numbers of its own keeps them, after those that are played.
    const bool isPlain = std::ranges::all_of(
        written, [](const Paragraph &paragraph) { return paragraph.kind == Paragraph::Kind::Text; });
    return isPlain ? numbered(prose + written) : prose + written;
}

QStringList rulesInWords(const Board &board)
{
    Prose prose = briefingProse(board, &Briefing::specialRules);
    prose.removeIf([](const Paragraph &paragraph) {
        return paragraph.kind == Paragraph::Kind::Heading || paragraph.kind == Paragraph::Kind::Picture;
    });
    return linesOf(prose);
}

QStringList remindersOf(const Board &board, int turn)
{
    constexpr qsizetype mostInFull = 5;
    const RuleBook book(board);
    QStringList lines;
    QStringList others;
    for (const RuleId rule : IdRange<RuleId>(int(book.rules.size()))) {
        QList<ReadRow> due = book.rows;
        due.removeIf([&](const ReadRow &row) { return row.rule != rule || !isDueIn(row, turn); });
        QStringList sentences;
        for (const ReadRow &row : std::as_const(due)) {
            if (isTimed(row))
                sentences.append(sentenceOf(board, book, row));
        }
        const QString &name = book.rules.at(rule.index());
        if (!sentences.isEmpty() && lines.size() < mostInFull)
            lines.append(fill(Tr::tr("%1: %2"), name, sentences.join(' ')));
        else if (!due.isEmpty())
            others.append(name);
    }
    if (!others.isEmpty())
        lines.append(fill(Tr::tr("Special rules to keep in mind: %1."), shortList(others, 20)));
    return lines;
}
} // namespace hexmuster

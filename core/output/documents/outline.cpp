#include "output/documents/outline.h"

namespace hexmuster {

namespace {
/// Numbers a list that counts from 1 and is all there is, or else the paragraphs that are marked as cases.
void numberCases(Prose &prose, int section)
{
    int count = 0;
    for (Paragraph &paragraph : prose) {
        if (paragraph.isCase) {
            paragraph.kind = Paragraph::Kind::Item;
            paragraph.level = 1;
            paragraph.section = section;
            paragraph.number = ++count;
        }
    }
    for (Paragraph &paragraph : prose)
        paragraph.lastNumber = paragraph.isCase ? count : paragraph.lastNumber;
}
} // namespace

Outline::Outline(const Board &board)
{
    const Scenario &scenario = board.scenario();
    for (int inPlan = 0; const BookletSection &section : scenario.booklet.sections)
        addSection(board, section, inPlan++);
    for (const Variant &variant : scenario.shownVariant.isEmpty() ? scenario.variants : QList<Variant>()) {
        add({BookletPart::Kind::Variant, fill(Tr::tr("Variant: %1"), variant.name), {}, variant.name});
        mNumbers.insert(folded(variant.name), asText(mLastNumber));
    }
    for (BookletPart &part : mParts)
        part.prose = withNumbers(part.prose);
}

void Outline::addSection(const Board &board, const BookletSection &section, int inPlan)
{
    using Kind = BookletPart::Kind;
    switch (section.kind) {
    case SectionKind::History:
        return add({Kind::Text, Tr::tr("History"), historyOf(board), {}, inPlan}, "History");
    case SectionKind::SetUp:
        return add({Kind::SetUp, Tr::tr("Set-up"), {}, {}, inPlan}, "Set-up");
    case SectionKind::Forces:
        for (const QString &side : sidesInPlay(board)) {
            if (!startingForces(board, side).isEmpty() || !sideGround(board, side).isEmpty())
                add({Kind::Forces, side, {}, side, inPlan});
        }
        return;
    case SectionKind::Reinforcements:
        if (anyOf(board.scenario().units, [&](const Unit &unit) { return board.turnOf(unit).has_value(); }))
            add({Kind::Reinforcements, Tr::tr("Reinforcements"), {}, {}, inPlan}, "Reinforcements");
        return;
    case SectionKind::Rules:
        for (const RulesSection &rules : rulesSections(board))
            add({Kind::Text, rules.title(), rules.prose, {}, inPlan, 0, rules.isRules()}, rules.englishTitle());
        return;
    case SectionKind::Chart:
        for (const QString &side : sidesInPlay(board)) {
            if (anyOf(board.scenario().units, [&](const Unit &unit) { return sameName(unit.side, side); }))
                add({Kind::Chart, fill(Tr::tr("Order of battle: %1"), side), {}, side, inPlan});
        }
        return;
    case SectionKind::Own:
        return add({Kind::Text, section.title, proseOf(section, board), {}, inPlan});
    }
}

void Outline::add(BookletPart part, const char *englishTitle)
{
    if (part.kind == BookletPart::Kind::Text && part.prose.isEmpty())
        return;
    if (!part.title.trimmed().isEmpty()) {
        part.number = ++mLastNumber;
        for (const QString &title : {part.title, QString(englishTitle)})
            mNumbers.insert(folded(title), mNumbers.value(folded(title), asText(part.number)));
    }
    numberCases(part.prose, part.number);
    for (const Paragraph &paragraph : std::as_const(part.prose)) {
        if (const QString name = folded(leadOf(paragraph)); paragraph.isCase && part.isRules && !name.isEmpty())
            mNumbers.insert(name, mNumbers.value(name, paragraph.mark()));
    }
    mParts.append(part);
}

Prose Outline::withNumbers(Prose prose) const
{
    forEachSpan(prose, [this](Span &span) {
        if (const QString number = span.isCitation ? numberOf(span.text) : QString(); !number.isEmpty())
            span.text = fill("%1 (%2)", span.text, number);
    });
    return prose;
}

QList<std::pair<QString, QString>> creditsOf(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QList<std::pair<QString, QString>> credits{{Tr::tr("Scenario design"), scenario.briefing.author}};
    for (const QString &line : scenario.booklet.credits.split('\n')) {
        const bool hasRole = line.contains(": ");
        credits.append({hasRole ? line.section(": ", 0, 0) : QString(), hasRole ? line.section(": ", 1) : line});
    }
    credits.append({Tr::tr("Publisher"), scenario.booklet.style.publisher});
    credits.append({Tr::tr("Revision"), scenario.briefing.revision});
    credits.append({board.gameName(), board.game().credit()});
    credits.removeIf([](const auto &credit) { return credit.second.trimmed().isEmpty(); });
    return credits;
}

} // namespace hexmuster

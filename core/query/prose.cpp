#include "query/prose.h"

#include "model/hexmentions.h"
#include "query/unitfields.h"

namespace hexmuster {

namespace {
class References {
public:
    explicit References(const Board &board) : mBoard(board) {}

    std::optional<QString> nameOf(const QString &reference)
    {
        if (mUnits.isEmpty()) {
            for (const Unit &unit : mBoard.scenario().units)
                mUnits.insert(folded(unit.id), &unit);
        }
        if (const Unit *unit = mUnits.value(folded(reference)))
            return expand("{name}", mBoard, unit);
        const std::optional<Hex> hex = mBoard.map().numbering.parse(reference);
        if (!hex || !mBoard.map().size().contains(*hex))
            return std::nullopt;
        const QString place = placeName(mBoard, *hex);
        return place.isEmpty() ? mBoard.label(*hex) : fill("%1 (%2)", place, mBoard.label(*hex));
    }

    /// Whether it names a special rule, a variant or a section of the booklet.
    bool isCase(const QString &reference)
    {
        if (mCases.isEmpty()) {
            for (const QString &name : caseNames(mBoard))
                mCases.insert(folded(name));
        }
        return mCases.contains(folded(reference));
    }

private:
    const Board &mBoard;
    QSet<QString> mCases;
    QHash<QString, const Unit *> mUnits;
};

} // namespace

QStringList caseNames(const Board &board)
{
    const Scenario &scenario = board.scenario();
    QStringList names;
    for (const SpecialRow &row : scenario.specialRules)
        names.append(row.rule);
    for (const Paragraph &paragraph : readMarkdown(scenario.briefing.specialRules))
        names.append(leadOf(paragraph));
    for (const Variant &variant : scenario.variants)
        names.append(variant.name);
    for (const BookletSection &section : scenario.booklet.sections)
        names.append(section.title);
    for (const char *title : {"History", "Set-up", "Reinforcements", "Special rules", "Victory conditions",
                              "Objectives", "House rules"})
        names << Tr::tr(title) << title;
    names.removeAll({});
    names.removeDuplicates();
    return names;
}

Prose markdownProse(const Board &board, const QString &text)
{
    // It passes through Markdown as a link.
    constexpr QLatin1String citation("topic:citation");
    References references(board);
    Prose prose = readMarkdown(withReferences(text, [&](const QString &reference) {
        const std::optional<QString> name = references.nameOf(reference);
        if (!name && references.isCase(reference))
            return fill("[%1](%2)", escapedForMarkdown(reference.simplified()), citation);
        return escapedForMarkdown(name.value_or("[[" + reference + "]]").simplified());
    }));
    forEachSpan(prose, [&](Span &span) {
        span.isCitation = span.link == citation;
        span.link = span.isCitation ? QString() : span.link;
    });
    return prose;
}

Prose briefingProse(const Board &board, QString Briefing::*text)
{
    return markdownProse(board, board.scenario().briefing.*text);
}

QStringList brokenReferences(const Board &board, const QString &text)
{
    References references(board);
    QStringList broken;
    withReferences(text, [&](const QString &reference) {
        if (!references.nameOf(reference) && !references.isCase(reference))
            broken.append(reference);
        return QString();
    });
    return broken;
}

} // namespace hexmuster

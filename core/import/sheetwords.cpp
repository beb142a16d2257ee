#include "import/sheetwords.h"

#include "base/files.h"
#include "base/language.h"

#include <QRegularExpression>

namespace hexmuster {

namespace {
QString plainWords(const QString &text)
{
    return searchWords(text.left(200)).join(' ');
}
} // namespace

SheetWords::SheetWords()
{
    for (const QString &language : languages()) {
        for (const QString &line :
             QString::fromUtf8(readResource("vocabulary/sheets-" + language + ".txt")).split('\n')) {
            if (line.isEmpty() || line.startsWith('#'))
                continue;
            const QString kind = line.section(' ', 0, 0).remove(':');
            const QStringList meanings = line.section(": ", 0, 0).split(' ').mid(1);
            QStringList phrases = line.section(": ", 1).split(", ");
            std::ranges::transform(phrases, phrases.begin(), plainWords);
            if (kind == "type") {
                // The English file gives the order, and the others add to its lines.
                const auto same = std::ranges::find(mTypes, meanings.first(),
                                                    [](const auto &entry) { return entry.first.first(); });
                if (language == languages().first() || same == mTypes.end())
                    mTypes.append({meanings, phrases});
                else
                    same->second += phrases;
            } else if (kind == "column" || kind == "level") {
                for (const QString &phrase : std::as_const(phrases))
                    mHeadings.insert(phrase,
                                     mHeadings.value(phrase, kind == "level"
                                                                 ? Heading{{"formation"}, meanings.first().toInt()}
                                                                 : Heading{meanings}));
            } else {
                mLists[kind] += phrases;
            }
        }
    }
}

const SheetWords &SheetWords::all()
{
    static const SheetWords words;
    return words;
}

std::optional<SheetWords::Heading> SheetWords::heading(const QString &text) const
{
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    const std::optional<Heading> asSpelled = headingAsSpelled(text);
    return asSpelled ? asSpelled : headingAsSpelled(text.left(200).replace(hump, " "));
}

std::optional<SheetWords::Heading> SheetWords::headingAsSpelled(const QString &text) const
{
    static const QRegularExpression bracket(R"([(\[][^)\]]*[)\]])");
    const QStringList backWords = mLists.value("back");
    const QStringList frontWords = mLists.value("front");
    const bool isBack = std::ranges::any_of(searchWords(text.left(200)),
                                            [&](const QString &word) { return backWords.contains(word); });
    for (const QString &part : {text, text.left(200).remove(bracket), bracket.match(text.left(200)).captured()}) {
        QStringList words = searchWords(part.left(200));
        if (const auto whole = mHeadings.constFind(words.join(' ')); whole != mHeadings.cend() && part == text)
            return *whole;
        words.removeIf([&](const QString &word) { return backWords.contains(word) || frontWords.contains(word); });
        if (const auto found = mHeadings.constFind(words.join(' ')); found != mHeadings.cend())
            return Heading{found->columns, found->level, isBack};
    }
    return std::nullopt;
}

const UnitType *SheetWords::type(const Ruleset &rules, const QString &text) const
{
    const QString words = ' ' + plainWords(text) + ' ';
    for (const UnitType &type : rules.types()) {
        if (words.trimmed() == plainWords(type.name) || words.trimmed() == plainWords(type.name) + 's' ||
            words.trimmed() == plainWords(type.code))
            return &type;
    }
    for (const auto &[codes, phrases] : mTypes) {
        const auto isIn = [&](const QString &phrase) {
            const qsizetype at = words.indexOf(' ' + phrase);
            const QStringView ending = at < 0 ? QStringView() : QStringView(words).sliced(at + 1 + phrase.size());
            // A plural, in any of the languages.
            return ending.startsWith(u' ') || (phrase.size() > 2 && ending.startsWith(u"s ")) ||
                   (phrase.size() > 3 && (ending.startsWith(u"e ") || ending.startsWith(u"n ") ||
                                          ending.startsWith(u"en ") || ending.startsWith(u"es ")));
        };
        for (const QString &code : std::ranges::any_of(phrases, isIn) ? codes : QStringList()) {
            if (const UnitType *type = rules.type(code))
                return type;
        }
    }
    return nullptr;
}

bool SheetWords::hasWordOf(const QString &list, const QString &text) const
{
    const QStringList words = mLists.value(list);
    return std::ranges::any_of(searchWords(text.left(200)),
                               [&](const QString &word) { return words.contains(word); });
}

bool SheetWords::isNothing(const QString &text) const
{
    return text.size() < 8 && (plainWords(text).isEmpty() ? !text.contains('?') && !text.contains('#')
                                                          : mLists.value("nothing").contains(plainWords(text)));
}

} // namespace hexmuster

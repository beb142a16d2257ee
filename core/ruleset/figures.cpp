#include "ruleset/figures.h"

#include "base/files.h"

namespace hexmuster {

namespace {
struct FigureWords {
    QString figure;
    bool isNation = false;
    QStringList beginnings; ///< Of words, each after a space.
};

/// By the figure that they stand in for.
QHash<QString, QList<FigureWords>> readFigureWords()
{
    QHash<QString, QList<FigureWords>> all;
    for (const QString &line : QString::fromUtf8(readResource("vocabulary/figures.txt")).split('\n')) {
        if (line.isEmpty() || line.startsWith('#'))
            continue;
        const QStringList head = line.section(": ", 0, 0).split(' ');
        FigureWords words{head.at(1), head.first() == "nation"};
        for (const QString &phrase : line.section(": ", 1).split(", "))
            words.beginnings.append(' ' + searchWords(phrase).join(' ') + (phrase.endsWith('.') ? " " : ""));
        for (const QString &usual : head.mid(3))
            all[usual].append(words);
    }
    return all;
}

QString spacedWords(const QString &text)
{
    return ' ' + searchWords(text.left(200)).join(' ') + ' ';
}
} // namespace

QString figureFor(const Unit &unit, const QString &usual)
{
    static const QHash<QString, QList<FigureWords>> known = readFigureWords();
    const auto candidates = known.constFind(usual);
    if (candidates == known.cend())
        return usual;
    QString own = unit.name;
    for (const Cell &cell : unit.cells)
        own += cell.number() ? QString() : ' ' + cell.text().left(40);
    // A formation such as the Rear Guard tells only a nation.
    for (const auto &[text, isOwn] : {std::pair(spacedWords(own), true),
                                      {spacedWords(unit.formation), false},
                                      {spacedWords(unit.side), false}}) {
        for (const FigureWords &words : *candidates) {
            const auto isIn = [&all = text](const QString &beginning) { return all.contains(beginning); };
            if ((isOwn || words.isNation) && std::ranges::any_of(words.beginnings, isIn))
                return words.figure;
        }
    }
    return usual;
}

} // namespace hexmuster

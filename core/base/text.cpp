#include "base/text.h"

#include <QRegularExpression>
#include <QSet>

namespace hexmuster {

QString signedText(int number)
{
    return number > 0 ? '+' + QString::number(number) : QString::number(number);
}

QString folded(const QString &name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

bool sameName(const QString &a, const QString &b)
{
    return a == b || folded(a) == folded(b);
}

QStringList searchWords(const QString &text)
{
    static const QRegularExpression betweenWords("[^\\p{L}\\p{N}]+");
    return text.normalized(QString::NormalizationForm_KD)
        .toCaseFolded()
        .removeIf([](QChar c) { return c.isMark(); })
        .split(betweenWords, Qt::SkipEmptyParts);
}

std::optional<int> parseWholeNumber(const QString &text)
{
    // Every heading is tried as a number, and the pattern is slow to refuse one.
    if (std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }))
        return std::nullopt;
    // Three zeros after the mark are left out: "1,000" may be one or a thousand.
    // Six digits are more than any rule needs, and keep sums far from overflow.
    static const QRegularExpression number(R"(^(?:\+|([-\x{2212}\x{2013}]))?\s*0*([0-9]{1,6})(?:[.,]00?)?$)");
    const QRegularExpressionMatch match = number.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const int size = match.capturedView(2).toInt();
    return match.capturedLength(1) > 0 ? -size : size;
}

QString localized(const QString &text)
{
    // A user's text may hold what UTF-8 or a C string cannot, so one without a translation is not converted back.
    const QByteArray source = text.toUtf8();
    const QString translated = QCoreApplication::translate("Resources", source.constData());
    return translated == QString::fromUtf8(source.constData()) ? text : translated;
}

namespace {
QString capitalized(QString id)
{
    return id.replace('-', ' ').replace('_', ' ').replace(0, 1, id.left(1).toUpper());
}
} // namespace

QString readable(const QString &id)
{
    const QString translated = localized(id);
    return translated == id ? localized(capitalized(id)) : translated;
}

QString spoken(const QString &cell)
{
    const QString text = readable(cell);
    return text == capitalized(cell) ? cell : text;
}

QString withoutControls(QString text)
{
    return text.removeIf([](QChar c) {
        return (c.category() == QChar::Other_Control && c != u'\n' && c != u'\t') || c.unicode() >= 0xfffe;
    });
}

QString shortList(const QStringList &items, int most)
{
    if (items.size() <= most)
        return items.join(", ");
    return fill(Tr::tr("%1 and %n more", nullptr, int(items.size() - most)), items.first(most).join(", "));
}

QString inQuotes(const QString &text)
{
    constexpr int most = 60;
    const QString shown = text.left(most).simplified();
    return '"' + (text.size() > most ? shown + "..." : shown) + '"';
}

QStringList splitNames(const QString &list, const QStringList &known)
{
    QSet<QString> withCommas;
    qsizetype mostParts = 1;
    for (const QString &name : known.filter(",")) {
        withCommas.insert(folded(name));
        mostParts = qMax(mostParts, name.count(',') + 1);
    }
    QStringList names;
    for (const QString &line : list.split('\n')) {
        const QStringList parts = line.split(',');
        for (qsizetype at = 0, count = 0; at < parts.size(); at += count) {
            count = qMin(mostParts, parts.size() - at);
            while (count > 1 && !withCommas.contains(folded(parts.mid(at, count).join(','))))
                --count;
            names.append(parts.mid(at, count).join(',').simplified());
        }
    }
    names.removeAll({});
    return names;
}

QString joinNames(QStringList names)
{
    for (QString &name : names)
        name = name.simplified();
    return names.join('\n');
}

QString safeFileName(const QString &text)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N} '-]+)");
    return QString(text).replace(unsafe, " ").simplified();
}
} // namespace hexmuster

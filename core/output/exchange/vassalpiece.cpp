#include "output/exchange/vassalpiece.h"

#include "base/text.h"

namespace hexmuster {
namespace {
/// As VASSAL's SequenceEncoder joins fields.
QString joinFields(QStringList fields, QChar delimiter)
{
    for (QString &field : fields) {
        const bool needsQuotes = field.startsWith('\\') || (field.startsWith('\'') && field.endsWith('\''));
        field.replace(delimiter, QString('\\') + delimiter);
        if (needsQuotes)
            field = '\'' + field + '\'';
    }
    return fields.join(delimiter);
}

QString listOfTexts(QStringList texts)
{
    for (QString &text : texts)
        text = vassalText(text);
    return joinFields(texts, u',');
}

/// Each trait wraps those after it.
QString nestTraits(const QStringList &traits)
{
    return traits.size() == 1 ? traits.first() : joinFields({traits.first(), nestTraits(traits.mid(1))}, u'\t');
}
} // namespace

QString vassalText(const QString &text)
{
    constexpr QChar invisible(0x200b);
    QString line = withoutControls(text).replace('\n', ' ').replace('\t', ' ');
    // A last backslash would swallow the next delimiter, and has no escape.
    if (line.endsWith('\\'))
        line += invisible;
    return line.startsWith("<html", Qt::CaseInsensitive) ? invisible + line : line;
}

QString VassalPiece::encode(int slotId) const
{
    // Keys are a Java key code and modifiers: Ctrl with D, ], [ and F.
    const QStringList types{
        joinFields({"delete", Tr::tr("Delete"), "68,130"}, u';'),
        "mark;" + listOfTexts(properties.keys()),
        joinFields({"rotate", asText(facings), "93,130", "91,130", Tr::tr("Turn Right"), Tr::tr("Turn Left")},
                   u';'),
        // An always-active layer that loops through two levels.
        joinFields({"emb2",
                    "",
                    "128",
                    "",
                    Tr::tr("Flip"),
                    "128",
                    "",
                    "",
                    "128",
                    "",
                    "",
                    "",
                    "1",
                    "false",
                    "0",
                    "0",
                    frontImage + ',' + backImage,
                    ",",
                    "true",
                    "Face",
                    "",
                    "",
                    "false",
                    "",
                    "1",
                    "1",
                    "true",
                    "",
                    "70,130",
                    "",
                    "",
                    "1.0"},
                   u';'),
        joinFields({"piece", "", "", "", vassalText(name)}, u';'),
    };
    const QStringList states{"", listOfTexts(properties.values()), asText(turnedBy), isFlipped ? "2" : "1",
                             fill("null;0;0;%1;0", slotId)};
    return "+/" + joinFields({"null", nestTraits(types), nestTraits(states)}, u'/');
}
} // namespace hexmuster

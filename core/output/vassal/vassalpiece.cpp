#include "output/vassal/vassalpiece.h"

#include "base/text.h"

namespace hexmuster {
namespace {
// A Java key code and its modifiers: Ctrl with that key. Only letters are where they are on every keyboard.
const QString flipKey = "70,130";
const QString rightKey = "82,130";
const QString leftKey = "76,130";
const QString deleteKey = "68,130";
const QString eliminateKey = "69,130";
const QString backKey = "66,130";
const QString movedKey = "77,130";
const QString trailKey = "84,130";

struct Trait {
    QStringList fields;
    QString state;
};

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

QString encodeTraits(QList<Trait> traits, const QString &name, const QString &image, int slotId)
{
    traits.append({{"piece", "", "", image, vassalText(name)},
                   fill("null;0;0;%1;0", slotId > 0 ? asText(slotId) : QString())});
    QStringList types;
    QStringList states;
    for (const Trait &trait : std::as_const(traits)) {
        // A marker's list is not a field.
        types.append(trait.fields.first() == "mark" ? trait.fields.join(';') : joinFields(trait.fields, u';'));
        states.append(trait.state);
    }
    return "+/" + joinFields({"null", nestTraits(types), nestTraits(states)}, u'/');
}

/// `pattern` has the place as %1 and the piece as %2.
Trait report(const QString &key, const QString &pattern, bool isAsBefore = false)
{
    return {{"report", joinFields({key}, u','),
             fill(pattern, isAsBefore ? "$oldLocation$" : "$location$",
                  isAsBefore ? "$oldPieceName$" : "$newPieceName$") +
                 " *"},
            "-1"};
}

/// An always-active layer that loops through two levels. VASSAL's Embellishment lists the fields.
Trait faces(const VassalPiece &piece)
{
    const QStringList commands{"emb2", "", "128", "", Tr::tr("Flip"), "128", "", "", "128", "", "", "", "1"};
    const QStringList pictures{
        "false", "0", "0", piece.frontImage + ',' + piece.backImage,
        listOfTexts({"", piece.backName.isEmpty() ? QString() : fill("+ (%1)", piece.backName)})};
    const QStringList behaviour{"true", "Face", "", "", "false", "", "1", "1", "true", "", flipKey, "", "", "1.0"};
    return {commands + pictures + behaviour, piece.isFlipped ? "2" : "1"};
}
} // namespace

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

QString vassalText(const QString &text)
{
    constexpr QChar invisible(0x200b);
    QString line = withoutControls(text).replace('\n', ' ').replace('\t', ' ');
    // A last backslash would swallow the next delimiter, and has no escape.
    if (line.endsWith('\\'))
        line += invisible;
    return line.startsWith("<html", Qt::CaseInsensitive) ? invisible + line : line;
}

QString prototypeName(PieceKind kind)
{
    return QStringList{"Unit", "Marker", "Drawn"}.at(int(kind));
}

QString deadPileName()
{
    return Tr::tr("Dead pile");
}

QString prototypeOf(PieceKind kind, const QString &movedImage, int pieceSide)
{
    QList<Trait> traits{report(deleteKey, Tr::tr("%1: %2 is deleted"), true),
                        report(flipKey, Tr::tr("%1: flipped to %2"))};
    if (kind == PieceKind::Unit) {
        traits +=
            {report(rightKey, Tr::tr("%1: %2 turns right")),
             report(leftKey, Tr::tr("%1: %2 turns left")),
             report(eliminateKey, Tr::tr("%1: %2 is eliminated"), true),
             report(backKey, Tr::tr("%1: %2 is brought back")),
             {{"footprint", trailKey, Tr::tr("Trail"), "true", "true", "7", "255,255,255", "40,40,40", "100", "45",
               "20", "30", "2.0"},
              "true;;0"},
             {{"markmoved", movedImage, asText(pieceSide / 2 - pieceSide / 6),
               asText(-pieceSide / 2 - pieceSide / 6), Tr::tr("Mark Moved"), movedKey, "", "true", "", "", "", ""},
              "false"},
             {{"sendto", Tr::tr("Eliminate"), eliminateKey, deadPileName(), deadPileName(), "$DeadX$", "$DeadY$",
               Tr::tr("Bring Back"), backKey},
              ";;"}};
    }
    traits.append(Trait{{"delete", Tr::tr("Delete"), deleteKey}});
    return encodeTraits(traits, {}, {}, 0);
}

QString VassalPiece::encode(int slotId) const
{
    QList<Trait> traits{{{"prototype", prototypeName(kind)}},
                        {{"mark", listOfTexts(properties.keys())}, listOfTexts(properties.values())}};
    if (kind == PieceKind::Drawn)
        return encodeTraits(
            traits << Trait{{"obs", flipKey, backImage, Tr::tr("Flip"), "G" + backImage, "?", "player:"}, "null;"},
            name, frontImage, slotId);
    traits += {{{"rotate", asText(facings), rightKey, leftKey, Tr::tr("Turn Right"), Tr::tr("Turn Left")},
                asText(turnedBy)},
               faces(*this)};
    return encodeTraits(traits, name, {}, slotId);
}
} // namespace hexmuster

#include "file/templatejson.h"

#include "base/files.h"
#include "base/sizelimits.h"
#include "file/exportfile.h"

#include <QRegularExpression>

namespace hexmuster {
namespace {
Ink inkFromJson(const JsonValue &json)
{
    const QColor fixed = QColor::fromString(json.text());
    if (json.text().startsWith('#') && fixed.isValid())
        return {InkRole::Fixed, fixed};
    static const QRegularExpression ofColumn(R"(^(on-)?\{(.+)\}(?:-(light|dark))?$)",
                                             QRegularExpression::DotMatchesEverythingOption);
    if (const QRegularExpressionMatch match = ofColumn.match(json.text()); match.hasMatch())
        return {InkRole::Column,
                {},
                match.captured(2),
                match.hasCaptured(1)           ? Shade::On
                : match.captured(3) == "light" ? Shade::Light
                : match.hasCaptured(3)         ? Shade::Dark
                                               : Shade::Plain};
    return {json.choice(InkRole::None)};
}

QRectF boxFromJson(const JsonValue &json)
{
    const QList<JsonValue> numbers = json.required().items();
    if (numbers.size() == 4)
        return {numbers[0].number(0, -100, 200), numbers[1].number(0, -100, 200), numbers[2].number(1, 0.1, 300),
                numbers[3].number(1, 0.1, 300)};
    json.fail(Tr::tr("expected [left, top, width, height]"));
    return {};
}

QList<Element> elementsFromJson(const JsonValue &json)
{
    QList<Element> elements;
    const Element standard;
    for (const JsonValue &item : json.items(limits::elementsPerFace)) {
        item.only({"kind", "name", "box", "content", "color", "outline", "outline_width", "rounding", "font",
                   "size", "bold", "align", "if", "angle", "shadow"});
        elements.append({item["kind"].required().choice(standard.kind), item["name"].text(),
                         boxFromJson(item["box"]), item["content"].text(), inkFromJson(item["color"]),
                         inkFromJson(item["outline"]), item["outline_width"].number(standard.outlineWidth, 0, 50),
                         item["rounding"].number(standard.rounding, 0, 50), item["font"].text(),
                         item["size"].number(standard.textSize, 1, 200), item["bold"].flag(),
                         item["align"].choice(standard.alignment), item["if"].text(),
                         item["angle"].number(0, -360, 360), inkFromJson(item["shadow"])});
    }
    return elements;
}
QString inkText(const Ink &ink)
{
    if (ink.role == InkRole::Column)
        return fill(QStringList{"{%1}", "{%1}-light", "{%1}-dark", "on-{%1}"}.at(int(ink.shade)), ink.column);
    return ink.role == InkRole::Fixed ? ink.fixed.name() : nameOf(ink.role);
}

QJsonArray elementsToJson(const QList<Element> &elements)
{
    QJsonArray array;
    const Element standard;
    for (const Element &element : elements) {
        QJsonObject json{
            {"kind", nameOf(element.kind)},
            {"box", QJsonArray{element.box.x(), element.box.y(), element.box.width(), element.box.height()}}};
        putUnless(json, "name", element.name);
        putUnless(json, "content", element.content);
        putUnless(json, "color", inkText(element.color), inkText({}));
        putUnless(json, "outline", inkText(element.outline), inkText({}));
        putUnless(json, "outline_width", element.outlineWidth, standard.outlineWidth);
        putUnless(json, "rounding", element.rounding, standard.rounding);
        putUnless(json, "font", element.font);
        putUnless(json, "size", element.textSize, standard.textSize);
        putUnless(json, "bold", element.bold, false);
        putUnless(json, "align", nameOf(element.alignment), nameOf(standard.alignment));
        putUnless(json, "if", element.condition);
        putUnless(json, "angle", element.angle, 0);
        putUnless(json, "shadow", inkText(element.shadow), inkText({}));
        array.append(json);
    }
    return array;
}

constexpr QLatin1String templateFormat("hexmuster-counter");
constexpr std::array<std::pair<const char *, Length PrintSettings::*>, 7> printLengths{
    {{"size", &PrintSettings::counterSize},
     {"margin", &PrintSettings::margin},
     {"gutter", &PrintSettings::gutter},
     {"bleed", &PrintSettings::bleed},
     {"shop_bleed", &PrintSettings::shopBleed},
     {"corners", &PrintSettings::cornerRadius},
     {"card", &PrintSettings::cardThickness}}};

template <class Value>
void readParsed(const JsonValue &json, Value &target)
{
    const Result<Value> value = json.isMissing() ? target : Value::parse(json.text());
    if (value)
        target = *value;
    else
        json.fail(value.error());
}
} // namespace

QList<CounterTemplate> templatesFromJson(const JsonValue &json)
{
    QList<CounterTemplate> templates;
    for (const JsonValue &item : json.items()) {
        item.only({"for", "target", "front", "back", "name", "count"});
        templates.append({item["for"].required().choice(TemplateScope::Units), item["target"].text(),
                          elementsFromJson(item["front"]), elementsFromJson(item["back"]), item["name"].text(),
                          item["count"].integer(0, 0, limits::markersOfAKind)});
    }
    return templates;
}

QJsonObject toJson(const Art &art)
{
    return {{"name", art.name}, {"base64", QString::fromLatin1(art.bytes.toBase64())}};
}

Art artFromJson(const JsonValue &json)
{
    json.only({"name", "base64"});
    Art art{json["name"].text(), QByteArray::fromBase64(json["base64"].required().text().toLatin1())};
    if (const Status sound = json.failed() ? Status(Done{}) : checkArt(art); !sound)
        json.fail(sound.error());
    return art;
}

QJsonObject toJson(const QMap<QString, Art> &pictures)
{
    QJsonObject json;
    for (const auto &[id, art] : pictures.asKeyValueRange())
        json.insert(id, toJson(art));
    return json;
}

QMap<QString, Art> picturesFromJson(const JsonValue &json)
{
    QMap<QString, Art> pictures;
    qint64 bytes = 0;
    for (const auto &[id, art] : json.members()) {
        bytes += pictures.insert(id, artFromJson(art))->bytes.size();
        if (bytes > limits::allArtBytes)
            json.fail(fill(Tr::tr("the pictures are larger than the limit of %1 MB in all"),
                           limits::allArtBytes / limits::megabyte),
                      ErrorKind::PastLimit);
    }
    return pictures;
}

QJsonObject toJson(const CounterSet &set)
{
    QJsonArray templates;
    for (const CounterTemplate &design : set.templates) {
        QJsonObject json{{"for", nameOf(design.scope)}};
        putUnless(json, "target", design.target);
        putUnless(json, "front", elementsToJson(design.front));
        putUnless(json, "back", elementsToJson(design.back));
        putUnless(json, "name", design.name);
        putUnless(json, "count", design.count, 0);
        templates.append(json);
    }
    QJsonObject markers;
    for (const auto &[id, count] : set.markerCounts.asKeyValueRange())
        markers.insert(id, count);
    QJsonObject json;
    putUnless(json, "templates", templates);
    putUnless(json, "markers", markers);
    putUnless(json, "art", toJson(set.art));
    putUnless(json, "style", set.style);
    putUnless(json, "track_markers", set.hasTrackMarkers, false);
    putUnless(json, "formation_markers", set.hasFormationMarkers, false);
    return json;
}

CounterSet counterSetFromJson(const JsonValue &json)
{
    json.only({"templates", "markers", "art", "style", "track_markers", "formation_markers"});
    CounterSet set{templatesFromJson(json["templates"])};
    for (const auto &[id, count] : json["markers"].members())
        set.markerCounts.insert(id, count.integer(0, 0, limits::markersOfAKind));
    set.art = picturesFromJson(json["art"]);
    set.style = json["style"].text();
    set.hasTrackMarkers = json["track_markers"].flag();
    set.hasFormationMarkers = json["formation_markers"].flag();
    return set;
}

QJsonObject toJson(const PrintSettings &settings)
{
    const PrintSettings standard;
    QJsonObject json;
    putUnless(json, "paper", settings.paper.toText(), standard.paper.toText());
    putUnless(json, "landscape", settings.landscape, false);
    putUnless(json, "layout", nameOf(settings.layout), nameOf(standard.layout));
    putUnless(json, "cut_marks", nameOf(settings.cutMarks), nameOf(standard.cutMarks));
    putUnless(json, "theme", nameOf(settings.theme), nameOf(standard.theme));
    for (const auto &[key, length] : printLengths)
        putUnless(json, key, (settings.*length).toText(), (standard.*length).toText());
    return json;
}

PrintSettings printSettingsFromJson(const JsonValue &json)
{
    json.only({"paper", "landscape", "layout", "cut_marks", "size", "margin", "gutter", "bleed", "corners", "card",
               "theme", "shop_bleed"});
    PrintSettings settings;
    readParsed(json["paper"], settings.paper);
    settings.landscape = json["landscape"].flag();
    settings.layout = json["layout"].choice(settings.layout);
    settings.cutMarks = json["cut_marks"].choice(settings.cutMarks);
    settings.theme = json["theme"].choice(settings.theme);
    for (const auto &[key, length] : printLengths)
        readParsed(json[key], settings.*length);
    if (settings.counterSize < Length::mm(5) || settings.counterSize > Length::mm(200))
        json["size"].fail(Tr::tr("expected 5 to 200 mm"));
    if (settings.shopBleed < Length() || settings.shopBleed > mostShopBleed)
        json["shop_bleed"].fail(Tr::tr("expected 0 to 10 mm"));
    return settings;
}

Status saveTemplateFile(const CounterSet &set, const QString &path)
{
    return writeExport(path, formatJson({{"format", templateFormat}, {"version", 1}, {"counters", toJson(set)}},
                                        {"format", "version"}));
}

Result<CounterSet> openTemplateFile(const QString &path)
{
    const Result<QByteArray> bytes = readFile(path, limits::fileBytes);
    const Result<QJsonObject> document = bytes ? parseJson(*bytes) : bytes.error();
    if (!document)
        return bytes ? inFile(path, document.error()) : document.error();
    if (document->value("format") != templateFormat ||
        document->value("counters")["templates"].toArray().size() != 1)
        return inFile(path, {Tr::tr("This is not a counter template.")});
    std::optional<Error> fault;
    const JsonValue json(*document, fault);
    json.only({"format", "version", "counters"})["version"].required().integer(1, 1, 1);
    CounterSet set = counterSetFromJson(json["counters"]);
    return fault ? inFile(path, *fault) : Result<CounterSet>(set);
}
} // namespace hexmuster

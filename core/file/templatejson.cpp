#include "file/templatejson.h"

#include "base/sizelimits.h"

namespace hexmuster {
namespace {
Ink inkFromJson(const JsonValue &json)
{
    const QColor fixed = QColor::fromString(json.text());
    if (json.text().startsWith('#') && fixed.isValid())
        return {InkRole::Fixed, fixed};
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
                   "size", "bold", "align", "if"});
        elements.append({item["kind"].required().choice(standard.kind), item["name"].text(),
                         boxFromJson(item["box"]), item["content"].text(), inkFromJson(item["color"]),
                         inkFromJson(item["outline"]), item["outline_width"].number(standard.outlineWidth, 0, 50),
                         item["rounding"].number(standard.rounding, 0, 50), item["font"].text(),
                         item["size"].number(standard.textSize, 1, 200), item["bold"].flag(),
                         item["align"].choice(standard.alignment), item["if"].text()});
    }
    return elements;
}
} // namespace

QList<CounterTemplate> templatesFromJson(const JsonValue &json)
{
    QList<CounterTemplate> templates;
    for (const JsonValue &item : json.items()) {
        item.only({"for", "target", "front", "back"});
        templates.append({item["for"].required().choice(TemplateScope::Units), item["target"].text(),
                          elementsFromJson(item["front"]), elementsFromJson(item["back"])});
    }
    return templates;
}
} // namespace hexmuster

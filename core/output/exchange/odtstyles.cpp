#include "output/exchange/odtstyles.h"

#include "base/language.h"
#include "output/documents/bookstyle.h"

namespace hexmuster {

namespace {
using Attributes = QList<Xml::Attribute>;

void addParagraphStyle(Xml &xml, const QString &name, const QString &parent, const Attributes &paragraph,
                       const Attributes &text, const Attributes &more = {})
{
    Attributes about{{"style:name", QString(name).replace(' ', "_20_")},
                     {"style:display-name", name},
                     {"style:family", "paragraph"}};
    if (!parent.isEmpty())
        about.append({"style:parent-style-name", parent});
    xml.add("style:style", about + more, [&] {
        xml.add("style:paragraph-properties", paragraph);
        xml.add("style:text-properties", text);
    });
}

void addTextStyles(Xml &xml, const HouseStyle &house)
{
    const Attributes bold{{"fo:font-weight", "bold"}};
    const Attributes italic{{"fo:font-style", "italic"}};
    const Attributes headed =
        bold + Attributes{{"fo:font-family", house.headingFont.isEmpty() ? textFontOf(house) : house.headingFont}};
    const auto inked = [](double points, const QColor &color) {
        return Attributes{{"fo:font-size", QString::number(points) + "pt"}, {"fo:color", color.name()}};
    };
    const auto spaced = [](double above, double below) {
        return Attributes{{"fo:margin-top", odtLength(above)}, {"fo:margin-bottom", odtLength(below)}};
    };
    const Attributes kept{{"fo:keep-with-next", "always"}};
    const Attributes centred{{"fo:text-align", "center"}};
    addParagraphStyle(xml, "Standard", {}, {{"fo:orphans", 2}, {"fo:widows", 2}},
                      inked(10, Qt::black) + Attributes{{"fo:font-family", textFontOf(house)},
                                                        {"style:font-family-generic", "swiss"},
                                                        {"fo:language", currentLanguage()}});
    addParagraphStyle(xml, "Text body", "Standard", spaced(0, 2) + Attributes{{"fo:line-height", "115%"}}, {});
    addParagraphStyle(xml, "List", "Text_20_body", spaced(0, 1), {});
    addParagraphStyle(xml, "Case", "Text_20_body",
                      {{"fo:margin-left", odtLength(8)}, {"fo:text-indent", odtLength(-8)}}, {});
    addParagraphStyle(xml, "Title", "Standard", spaced(0, 1), inked(30, house.banner) + headed);
    addParagraphStyle(xml, "Subtitle", "Standard", spaced(0, 4), inked(13, house.accent));
    for (int level = 1; const double points : {16.0, 12.5, 11.0, 10.0}) {
        addParagraphStyle(xml, fill("Heading %1", level), "Standard", spaced(level == 1 ? 7 : 3.5, 1.5) + kept,
                          inked(points, level <= 2 ? house.accent : QColor(Qt::black)) + headed,
                          {{"style:default-outline-level", level}, {"style:next-style-name", "Text_20_body"}});
        ++level;
    }
    addParagraphStyle(xml, "Figure", "Standard", spaced(2, 1) + centred + kept, {});
    addParagraphStyle(xml, "Caption", "Standard", spaced(0, 3) + centred, inked(9, Qt::black) + italic);
    addParagraphStyle(xml, "Table Contents", "Standard", {}, inked(9, Qt::black));
    addParagraphStyle(xml, "Table Heading", "Table_20_Contents", kept, bold);
    for (const QString parent : {"Table Contents", "Table Heading"}) {
        for (const QString alignment : {"center", "right"})
            addParagraphStyle(xml, parent + ' ' + alignment, QString(parent).replace(" ", "_20_"),
                              {{"fo:text-align", alignment}}, {});
    }
    addParagraphStyle(xml, "Footer", "Standard", centred, inked(8, Qt::black));
    for (const auto &[name, look] : {std::pair("Strong_20_Emphasis", bold),
                                     {"Emphasis", italic},
                                     {"Struck", Attributes{{"style:text-line-through-style", "solid"}}}})
        xml.add("style:style",
                {{"style:name", name},
                 {"style:display-name", QString(name).replace("_20_", " ")},
                 {"style:family", "text"}},
                [&, properties = look] { xml.add("style:text-properties", properties); });
}

void addListStyle(Xml &xml, bool isNumbered)
{
    xml.add("text:list-style", {{"style:name", isNumbered ? "Numbers" : "Bullets"}}, [&] {
        for (int level = 1; level <= 5; ++level) {
            const Attributes mark = isNumbered ? Attributes{{"style:num-format", "1"}, {"style:num-suffix", "."}}
                                               : Attributes{{"text:bullet-char", level % 2 == 1 ? "•" : "–"}};
            xml.add(isNumbered ? "text:list-level-style-number" : "text:list-level-style-bullet",
                    Attributes{{"text:level", level}} + mark, [&] {
                        xml.add("style:list-level-properties",
                                {{"text:space-before", odtLength(6.0 * (level - 1))},
                                 {"text:min-label-width", odtLength(6)}});
                    });
        }
    });
}
} // namespace

QString odtLength(double mm)
{
    return QString::number(mm, 'f', 2) + "mm";
}

QList<Xml::Attribute> odtRootAttributes()
{
    const QString oasis = "urn:oasis:names:tc:opendocument:xmlns:%1:1.0";
    Attributes all{{"office:version", "1.2"}, {"xmlns:xlink", "http://www.w3.org/1999/xlink"}};
    for (const auto &[prefix, name] : {std::pair<QString, QString>("office", "office"),
                                       {"style", "style"},
                                       {"text", "text"},
                                       {"table", "table"},
                                       {"draw", "drawing"},
                                       {"fo", "xsl-fo-compatible"},
                                       {"svg", "svg-compatible"}})
        all.append({"xmlns:" + prefix, fill(oasis, name)});
    return all;
}

void writeOdtStyles(QIODevice &file, Paper paper, const HouseStyle &house, const QString &footer)
{
    Xml xml(file, false);
    xml.add("office:document-styles", odtRootAttributes(), [&] {
        xml.add("office:styles", {}, [&] {
            addTextStyles(xml, house);
            addListStyle(xml, false);
            addListStyle(xml, true);
        });
        xml.add("office:automatic-styles", {}, [&] {
            xml.add("style:page-layout", {{"style:name", "Page"}}, [&] {
                xml.add("style:page-layout-properties", {{"fo:page-width", odtLength(paper.width.toMm())},
                                                         {"fo:page-height", odtLength(paper.height.toMm())},
                                                         {"fo:margin", odtLength(odtMargin)}});
                xml.add("style:footer-style", {}, [&] {
                    xml.add("style:header-footer-properties", {{"fo:margin-top", odtLength(4)}});
                });
            });
        });
        xml.add("office:master-styles", {}, [&] {
            xml.add("style:master-page", {{"style:name", "Standard"}, {"style:page-layout-name", "Page"}}, [&] {
                xml.add("style:footer", {}, [&] {
                    xml.add("text:p", {{"text:style-name", "Footer"}}, [&] {
                        xml.addCharacters(footer + " · ");
                        xml.add("text:page-number", {{"text:select-page", "current"}});
                    });
                });
            });
        });
    });
}

} // namespace hexmuster

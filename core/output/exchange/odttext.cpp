#include "output/exchange/odttext.h"

#include "output/documents/bookstyle.h"
#include "output/exchange/odtstyles.h"
#include "output/exchange/zipmember.h"

#include <QBuffer>
#include <QCryptographicHash>

namespace hexmuster {

namespace {
constexpr QLatin1String odtType("application/vnd.oasis.opendocument.text");

void writeSpans(Xml &xml, const Spans &spans)
{
    for (const Span &span : spans) {
        const auto within = [&](bool applies, const QString &style, const std::function<void()> &content) {
            applies ? xml.add("text:span", {{"text:style-name", style}}, content) : content();
        };
        within(span.isBold, "Strong_20_Emphasis", [&] {
            within(span.isItalic, "Emphasis",
                   [&] { within(span.isStruck, "Struck", [&] { xml.addCharacters(span.text); }); });
        });
    }
}

void writeParagraph(Xml &xml, const QString &style, const Spans &spans,
                    const QList<OdtText::Picture> &pictures = {})
{
    xml.add("text:p", {{"text:style-name", style}}, [&] {
        for (const OdtText::Picture &picture : pictures) {
            if (&picture != pictures.constData())
                xml.addCharacters(" ");
            xml.add("draw:frame",
                    {{"draw:style-name", "InLine"},
                     {"text:anchor-type", "as-char"},
                     {"svg:width", odtLength(picture.size.width())},
                     {"svg:height", odtLength(picture.size.height())}},
                    [&] {
                        xml.add("draw:image", {{"xlink:href", picture.file},
                                               {"xlink:type", "simple"},
                                               {"xlink:show", "embed"},
                                               {"xlink:actuate", "onLoad"}});
                        xml.addText("svg:desc", {}, picture.description);
                    });
        }
        writeSpans(xml, spans);
    });
}

/// Writes the items of that level from `next` on, with the deeper ones inside them.
void writeList(Xml &xml, const Prose &items, qsizetype &next, int level)
{
    const bool isNumbered = items.at(next).number > 0;
    int number = 0;
    const auto goesOn = [&] {
        return next < items.size() &&
               (items.at(next).level > level ||
                (items.at(next).level == level && (items.at(next).number > 0) == isNumbered));
    };
    xml.add("text:list", {{"text:style-name", isNumbered ? "Numbers" : "Bullets"}}, [&] {
        while (goesOn()) {
            // As typed, since a list may go on after a remark.
            QList<Xml::Attribute> start;
            if (const Paragraph &item = items.at(next);
                item.level == level && item.number != ++number && isNumbered)
                start.append({"text:start-value", number = item.number});
            xml.add("text:list-item", start, [&] {
                if (items.at(next).level == level)
                    writeParagraph(xml, "List", items.at(next++).spans);
                while (next < items.size() && items.at(next).level > level)
                    writeList(xml, items, next, level + 1);
            });
        }
    });
}

void writeRow(Xml &xml, const QList<OdtText::TableCell> &row, qsizetype columns, bool isHeader)
{

    xml.add("table:table-row", {{"table:style-name", "Row"}}, [&] {
        for (qsizetype column = 0; column < columns; ++column) {
            const OdtText::TableCell cell = row.value(column);
            const QString style =
                (isHeader ? "Table_20_Heading" : "Table_20_Contents") +
                (cell.alignment == Qt::AlignLeft ? QString() : "_20_" + alignmentName(cell.alignment));
            xml.add("table:table-cell",
                    {{"table:style-name", isHeader ? "Head" : "Cell"}, {"office:value-type", "string"}}, [&] {
                        if (!cell.pictures.isEmpty() || cell.paragraphs.isEmpty())
                            writeParagraph(xml, style, {}, cell.pictures);
                        for (const Spans &spans : cell.paragraphs)
                            writeParagraph(xml, style, spans);
                    });
        }
    });
}
} // namespace

QSizeF OdtText::room() const
{
    return {mPaper.width.toMm() - 2 * odtMargin, mPaper.height.toMm() - 2 * odtMargin - 10};
}

QString OdtText::store(const QImage &image, bool isPhoto)
{
    const char *format = isPhoto ? "jpeg" : "png";
    QBuffer bytes;
    image.save(&bytes, format, isPhoto ? 90 : -1);
    const QString digest =
        QString::fromLatin1(QCryptographicHash::hash(bytes.data(), QCryptographicHash::Sha256).toHex().left(16));
    return mPictures.insert("Pictures/" + digest + '.' + format, bytes.data()).key();
}

void OdtText::addParagraph(const Spans &spans, const QString &style)
{
    mParts.append([=](Xml &xml) { writeParagraph(xml, style, spans); });
}

void OdtText::addHeading(const Spans &spans, int level)
{
    mParts.append([=](Xml &xml) {
        xml.add("text:h", {{"text:style-name", fill("Heading_20_%1", level)}, {"text:outline-level", level}},
                [&] { writeSpans(xml, spans); });
    });
}

void OdtText::addList(const Prose &items)
{
    mParts.append([=](Xml &xml) {
        for (qsizetype next = 0; next < items.size();)
            writeList(xml, items, next, 1);
    });
}

void OdtText::addTable(const TableRows &rows, const QList<double> &widths, bool hasHeader)
{
    mTableWidths.append(widths);
    mParts.append([=, number = mTableWidths.size()](Xml &xml) {
        xml.add("table:table", {{"table:name", fill("Table%1", number)}, {"table:style-name", "Table"}}, [&] {
            for (qsizetype column = 0; column < widths.size(); ++column)
                xml.add("table:table-column", {{"table:style-name", fill("Table%1.%2", number, column)}});
            if (hasHeader)
                xml.add("table:table-header-rows", {}, [&] { writeRow(xml, rows.value(0), widths.size(), true); });
            for (const QList<TableCell> &row : rows.mid(hasHeader ? 1 : 0))
                writeRow(xml, row, widths.size(), false);
        });
    });
}

void OdtText::addPicture(const Picture &picture)
{
    mParts.append([=](Xml &xml) { writeParagraph(xml, "Figure", {}, {picture}); });
}

void OdtText::writeContent(QIODevice &file) const
{
    Xml xml(file, false);
    const auto addStyle = [&](const QString &name, const QString &family, const QList<Xml::Attribute> &look) {
        xml.add("style:style", {{"style:name", name}, {"style:family", family}},
                [&] { xml.add(fill("style:%1-properties", family), look); });
    };
    xml.add("office:document-content", odtRootAttributes(), [&] {
        xml.add("office:automatic-styles", {}, [&] {
            const QList<Xml::Attribute> cell{{"fo:padding", odtLength(0.9)},
                                             {"fo:border-bottom", "0.5pt solid " + bookRule.name()},
                                             {"style:vertical-align", "middle"}};
            addStyle("InLine", "graphic", {{"style:vertical-pos", "top"}, {"style:vertical-rel", "baseline"}});
            addStyle("Table", "table",
                     {{"style:width", odtLength(room().width())},
                      {"table:align", "left"},
                      {"fo:margin-bottom", odtLength(3)}});
            addStyle("Row", "table-row", {{"fo:keep-together", "always"}});
            addStyle("Cell", "table-cell", cell);
            addStyle("Head", "table-cell",
                     cell + QList<Xml::Attribute>{{"fo:background-color", tintOf(mHouse).name()}});
            for (qsizetype table = 0; table < mTableWidths.size(); ++table) {
                for (int column = 0; const double share : mTableWidths.at(table))
                    addStyle(fill("Table%1.%2", table + 1, column++), "table-column",
                             {{"style:column-width", odtLength(share * room().width())}});
            }
        });
        xml.add("office:body", {}, [&] {
            xml.add("office:text", {}, [&] {
                for (const auto &writePart : mParts)
                    writePart(xml);
            });
        });
    });
}

void OdtText::write(QIODevice &file, const QString &footer) const
{
    QuaZip zip(&file);
    zip.setAutoClose(false);
    zip.setDataDescriptorWritingEnabled(false);
    zip.open(QuaZip::mdCreate);
    addZipMember(zip, "mimetype", false, [](QIODevice &member) { member.write(odtType.data()); });
    addZipMember(zip, "content.xml", true, [&](QIODevice &member) { writeContent(member); });
    addZipMember(zip, "styles.xml", true,
                 [&](QIODevice &member) { writeOdtStyles(member, mPaper, mHouse, footer); });
    for (const QString &name : mPictures.keys())
        addZipMember(zip, name, false, [&](QIODevice &member) { member.write(mPictures.value(name)); });
    addZipMember(zip, "META-INF/manifest.xml", true, [&](QIODevice &member) {
        Xml xml(member);
        xml.add("manifest:manifest",
                {{"xmlns:manifest", "urn:oasis:names:tc:opendocument:xmlns:manifest:1.0"},
                 {"manifest:version", "1.2"}},
                [&] {
                    for (const QString &name : QStringList{"/", "content.xml", "styles.xml"} + mPictures.keys())
                        xml.add(
                            "manifest:file-entry",
                            {{"manifest:full-path", name},
                             {"manifest:media-type", name == "/"             ? QString(odtType)
                                                     : name.endsWith(".xml") ? "text/xml"
                                                                             : "image/" + name.section('.', -1)}});
                });
    });
    zip.close();
}

} // namespace hexmuster

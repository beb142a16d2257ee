#include "output/exchange/workbookexport.h"

#include "base/replace.h"
#include "file/exportfile.h"
#include "import/ancestor.h"
#include "import/workbook.h"
#include "output/exchange/xml.h"
#include "output/exchange/zipmember.h"
#include "query/tablerows.h"

#include <QBuffer>
#include <QDir>
#include <QRegularExpression>

namespace hexmuster {

namespace {
constexpr QLatin1String openXml("http://schemas.openxmlformats.org/");

/// In the order of `workbookStyles`.
enum class CellStyle { Heading = 1, Text, Prose, Number, Derived };

// Format 49 is "text".
constexpr QByteArrayView
    workbookStyles(R"(<styleSheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">
<fonts count="3"><font><sz val="11"/><name val="Calibri"/></font>
<font><b/><sz val="11"/><color rgb="FFFFFDF7"/><name val="Calibri"/></font>
<font><sz val="11"/><color rgb="FF8A8378"/><name val="Calibri"/></font></fonts>
<fills count="3"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill>
<fill><patternFill patternType="solid"><fgColor rgb="FF332D27"/></patternFill></fill></fills>
<borders count="1"><border/></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="6"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="49" fontId="1" fillId="2" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1" applyFill="1"/>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">
<alignment vertical="top"/></xf>
<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">
<alignment vertical="top" wrapText="1"/></xf>
<xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0" applyAlignment="1">
<alignment horizontal="center" vertical="top"/></xf>
<xf numFmtId="49" fontId="2" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"
applyAlignment="1"><alignment vertical="top"/></xf></cellXfs></styleSheet>)");

/// The format reads _x0041_ as a letter, and so holds what XML cannot.
QString workbookText(const QString &text)
{
    static const QRegularExpression special(
        R"(_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\x7f-\x9f\x{fffe}\x{ffff}])");
    return replaceEach(text, special, [](const QRegularExpressionMatch &match) {
        return QString::asprintf("_x%04X_", unsigned{match.capturedView().front().unicode()});
    });
}

QString tableReferredTo(Reference reference)
{
    switch (reference) {
    case Reference::UnitType:
        return "unit-types";
    case Reference::Side:
        return "sides";
    case Reference::Formation:
        return "formations";
    case Reference::HexTerrain:
    case Reference::HexsideTerrain:
    case Reference::PathTerrain:
        return "terrain";
    case Reference::None:
        break;
    }
    return {};
}

/// libxlsxwriter cannot share a program with QuaZip: it links minizip, whose zipOpen() QuaZip replaces with
/// another.
class WorkbookWriter {
public:
    WorkbookWriter(const Board &board, QIODevice &file) : mBoard(board), mSchemas(tableSchemas(board)), mZip(&file)
    {
        mZip.setAutoClose(false);
        mZip.open(QuaZip::mdCreate);
    }

    Status write(const Progress &progress)
    {
        writeContents();
        for (int done = 0; done < mSchemas.size() && mStatus; ++done) {
            if (progress && !progress(done, mSchemas.size()))
                return cancelled();
            addPart(fill("xl/sheet%1.xml", done + 1), "worksheet",
                    [&](Xml &xml) { writeSheet(xml, *tableRows(mBoard, mSchemas.at(done).name)); });
        }
        addPart(fill("xl/sheet%1.xml", mSchemas.size() + 1), "worksheet", [&](Xml &xml) { writeAncestor(xml); });
        addPart("xl/sharedStrings.xml", "sst", [&](Xml &xml) {
            for (const QString &text : std::as_const(mStrings))
                xml.add("si", {}, [&] { xml.addText("t", {{"xml:space", "preserve"}}, workbookText(text)); });
        });
        addZipMember(mZip, "xl/styles.xml", true,
                     [](QIODevice &file) { file.write(workbookStyles.toByteArray()); });
        mZip.close();
        return mStatus;
    }

private:
    void addPart(const QString &name, const QString &root, const std::function<void(Xml &)> &content,
                 const QString &space = "spreadsheetml/2006/main")
    {
        addZipMember(mZip, name, true, [&](QIODevice &member) {
            // Each of the writer's many small pieces would be compressed by itself.
            QBuffer buffer;
            buffer.open(QIODevice::WriteOnly);
            {
                Xml xml(buffer, false);
                xml.add(root, {{"xmlns", openXml + space}}, [&] { content(xml); });
            }
            member.write(buffer.data());
        });
    }

    void writeContents()
    {
        // Each part's kind, by its name. The sheets come first.
        QList<std::pair<QString, QString>> parts;
        for (qsizetype i = 1; i <= mSchemas.size() + 1; ++i)
            parts.append({fill("sheet%1.xml", i), "worksheet"});
        parts.append({{"sharedStrings.xml", "sharedStrings"}, {"styles.xml", "styles"}});
        const QString relations = openXml + "officeDocument/2006/relationships";
        const auto addLinks = [&](const QString &name, const QList<std::pair<QString, QString>> &links) {
            addPart(
                name, "Relationships",
                [&](Xml &xml) {
                    for (int id = 0; const auto &[target, kind] : links)
                        xml.add(
                            "Relationship",
                            {{"Id", fill("rId%1", ++id)}, {"Type", relations + '/' + kind}, {"Target", target}});
                },
                "package/2006/relationships");
        };
        addPart(
            "[Content_Types].xml", "Types",
            [&](Xml &xml) {
                xml.add("Default", {{"Extension", "rels"},
                                    {"ContentType", "application/vnd.openxmlformats-package.relationships+xml"}});
                for (const auto &[name, kind] :
                     parts + QList<std::pair<QString, QString>>{{"workbook.xml", "sheet.main"}})
                    xml.add("Override",
                            {{"PartName", "/xl/" + name},
                             {"ContentType",
                              fill("application/vnd.openxmlformats-officedocument.spreadsheetml.%1+xml", kind)}});
            },
            "package/2006/content-types");
        addLinks("_rels/.rels", {{"xl/workbook.xml", "officeDocument"}});
        addLinks("xl/_rels/workbook.xml.rels", parts);
        addPart("xl/workbook.xml", "workbook", [&](Xml &xml) {
            xml.add("bookViews", {}, [&] { xml.add("workbookView"); });
            xml.add("sheets", {{"xmlns:r", relations}}, [&] {
                for (int id = 1; id <= mSchemas.size(); ++id)
                    xml.add("sheet",
                            {{"name", mSchemas.at(id - 1).name}, {"sheetId", id}, {"r:id", fill("rId%1", id)}});
                const int last = int(mSchemas.size()) + 1;
                xml.add("sheet", {{"name", QString(ancestorSheetName)},
                                  {"sheetId", last},
                                  {"state", "veryHidden"},
                                  {"r:id", fill("rId%1", last)}});
            });
        });
    }

    void writeAncestor(Xml &xml)
    {
        xml.add("sheetData", {}, [&] {
            for (int row = 1; const QString &text : ancestorCells(mBoard)) {
                xml.add("row", {{"r", row}}, [&] { writeText(xml, cellAddress(row, 0), text, CellStyle::Text); });
                ++row;
            }
        });
    }

    void writeSheet(Xml &xml, const TableRows &table)
    {
        const TableSchema &schema = table.schema();
        xml.add("sheetPr", {}, [&] {
            xml.add("tabColor", {{"rgb", table.ruleTable() ? "FF9A7B3C" : "FF2C5590"}});
        });
        xml.add("sheetViews", {}, [&] {
            xml.add("sheetView", {{"workbookViewId", 0}}, [&] {
                xml.add("pane", {{"xSplit", int(schema.isMatrix)},
                                 {"ySplit", 1},
                                 {"topLeftCell", cellAddress(2, int(schema.isMatrix))},
                                 {"activePane", schema.isMatrix ? "bottomRight" : "bottomLeft"},
                                 {"state", "frozen"}});
            });
        });
        QList<CellStyle> styles;
        xml.add("cols", {}, [&] {
            for (int index = 0; index < table.columnCount(); ++index)
                styles.append(writeColumn(xml, table, index));
        });
        xml.add("sheetData", {}, [&] {
            xml.add("row", {{"r", 1}}, [&] {
                for (int index = 0; index < table.columnCount(); ++index)
                    writeText(xml, cellAddress(1, index), schema.columns.at(index).key, CellStyle::Heading);
            });
            for (int row = 0; row < table.rowCount(); ++row)
                xml.add("row", {{"r", row + 2}}, [&] { writeRow(xml, table, row, styles); });
        });
        writeLists(xml, schema);
        // Hexes are text on purpose.
        xml.add("ignoredErrors", {}, [&] {
            xml.add("ignoredError", {{"sqref", "A1:XFD1048576"}, {"numberStoredAsText", 1}});
        });
    }

    CellStyle writeColumn(Xml &xml, const TableRows &table, int index) const
    {
        constexpr qsizetype widest = 60;
        const Column &column = table.schema().columns.at(index);
        qsizetype width = column.key.size();
        for (int row = 0; row < table.rowCount() && width < widest; ++row)
            width = qMax(width, plainText(table.cell(row, index), mBoard.map().numbering).size());
        const CellStyle style = column.kind == ColumnKind::Source                            ? CellStyle::Derived
                                : column.isNumeric() || column.kind == ColumnKind::Direction ? CellStyle::Number
                                : width >= widest                                            ? CellStyle::Prose
                                                                                             : CellStyle::Text;
        xml.add("col", {{"min", index + 1},
                        {"max", index + 1},
                        {"width", int(std::clamp<qsizetype>(width, 5, widest)) + 3},
                        {"style", int(style)},
                        {"customWidth", 1}});
        return style;
    }

    void writeRow(Xml &xml, const TableRows &table, int row, const QList<CellStyle> &styles)
    {
        constexpr int longestCell = 32'767;
        for (int index = 0; index < table.columnCount(); ++index) {
            const Cell cell = table.cell(row, index);
            const QString text = plainText(cell, mBoard.map().numbering);
            if (const std::optional<int> number = cell.number(); number && styles.at(index) == CellStyle::Number)
                xml.add("c", {{"r", cellAddress(row + 2, index)}, {"s", int(CellStyle::Number)}},
                        [&, value = *number] { xml.addText("v", {}, asText(value)); });
            else if (text.size() > longestCell)
                mStatus =
                    Error{cellFault(row + 2, table.schema().name + '/' + table.schema().columns.at(index).key,
                                    Tr::tr("the text is too long for a cell of a workbook")),
                          ErrorKind::PastLimit};
            else if (!text.isEmpty())
                writeText(xml, cellAddress(row + 2, index), text, styles.at(index));
        }
    }

    void writeText(Xml &xml, const QString &address, const QString &text, CellStyle style)
    {
        if (!mPlaces.contains(text)) {
            mPlaces.insert(text, mStrings.size());
            mStrings.append(text);
        }
        xml.add("c", {{"r", address}, {"s", int(style)}, {"t", "s"}},
                [&] { xml.addText("v", {}, asText(mPlaces.value(text))); });
    }

    /// Empty if the column has no list.
    QString listFor(const Column &column) const
    {
        // The rows that are there, and a few that the user may add.
        if (const Result<TableRows> table = tableRows(mBoard, tableReferredTo(column.refersTo)))
            return fill("'%1'!$A$2:$A$%2", table->schema().name, table->rowCount() + 21);
        const QStringList words = column.kind == ColumnKind::Flag     ? QStringList{"yes", "no"}
                                  : column.kind == ColumnKind::Choice ? column.words
                                                                      : QStringList();
        const QString list = words.join(',');
        constexpr int longestList = 250;
        const bool fits = list.size() <= longestList && !list.contains('"') && list.count(',') + 1 == words.size();
        return fits ? '"' + list + '"' : QString();
    }

    /// Another value is allowed, as in the editor.
    void writeLists(Xml &xml, const TableSchema &schema) const
    {
        QMap<int, QString> lists;
        for (int index = 0; index < schema.columns.size(); ++index) {
            if (const QString list = listFor(schema.columns.at(index)); !list.isEmpty())
                lists.insert(index, list);
        }
        if (lists.isEmpty())
            return;
        xml.add("dataValidations", {{"count", int(lists.size())}}, [&] {
            for (const int index : lists.keys())
                xml.add("dataValidation",
                        {{"type", "list"},
                         {"allowBlank", 1},
                         {"sqref", cellAddress(2, index) + ':' + cellAddress(1'048'576, index)}},
                        [&] { xml.addText("formula1", {}, lists.value(index)); });
        });
    }

    const Board &mBoard;
    QList<TableSchema> mSchemas;
    QuaZip mZip;
    QStringList mStrings;
    QHash<QString, qsizetype> mPlaces; ///< In mStrings.
    Status mStatus = Done{};
};
} // namespace

Result<QStringList> writeWorkbook(const Board &board, const QString &path, const Progress &progress)
{
    if (!sameName(QFileInfo(path).suffix(), "xlsx"))
        return Error{fill(Tr::tr("%1 must end in .%2."), QDir::toNativeSeparators(path), "xlsx")};
    const Status written =
        writeExport(path, [&](QIODevice &file) { return WorkbookWriter(board, file).write(progress); });
    return written ? Result<QStringList>(QStringList{path}) : written.error();
}

} // namespace hexmuster

#include "pdf/finishing.h"

#include <QIODevice>
#include <qpdf/Pl_Function.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>
#include <qpdf/QUtil.hh>

namespace hexmuster {

namespace {
using Object = QPDFObjectHandle;
using Pages = std::vector<QPDFPageObjectHelper>;

/// Turns a fill of red, green and blue 0 into a fill of grey 0, which every press prints with one ink.
class BlackInkFilter : public Object::TokenFilter {
public:
    void handleToken(const QPDFTokenizer::Token &token) override
    {
        mPending += token.getRawValue();
        if (token.getType() == QPDFTokenizer::tt_integer || token.getType() == QPDFTokenizer::tt_real) {
            mZeros = token.getValue().find_first_of("123456789") == std::string::npos ? mZeros + 1 : 0;
        } else if (token.getType() == QPDFTokenizer::tt_word) {
            // Qt names the colour space before each fill colour.
            write(token.getValue() == "scn" && mZeros == 3 ? " 0 g" : mPending);
            mPending.clear();
            mZeros = 0;
        }
    }
    void handleEOF() override { write(mPending); }

private:
    std::string mPending;
    int mZeros = 0;
};

Object::Rectangle mediaBoxOf(QPDFPageObjectHelper &page)
{
    return page.getMediaBox().getArrayAsRectangle();
}

/// As a form that fills the unit square, like a picture.
Object stampOf(QPDFPageObjectHelper &page)
{
    const Object::Rectangle box = mediaBoxOf(page);
    const double side = stampShare * std::min(box.urx, box.ury);
    Object form = page.getFormXObjectForPage(false);
    const auto exact = [](double number) { return Object::newReal(number, 9); };
    form.getDict().replaceKey(
        "/Matrix", Object::newArray({exact(1 / side), exact(0), exact(0), exact(1 / side),
                                     exact(0.5 - box.urx / 2 / side), exact(0.5 - box.ury / 2 / side)}));
    return form;
}

std::optional<size_t> stampNumberOf(Object picture)
{
    if (!picture.isImage() || picture.getDict().getKey("/Width").getIntValue() != 2 ||
        picture.getDict().getKey("/Height").getIntValue() != 1)
        return std::nullopt;
    const std::shared_ptr<Buffer> bytes = picture.getStreamData(qpdf_dl_all);
    const auto pixel = [&](size_t first) {
        const unsigned char *rgb = bytes->getBuffer() + first;
        return quint32(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    };
    return bytes->getSize() == 6 && pixel(0) == stampSign ? std::optional(size_t(pixel(3))) : std::nullopt;
}

void placeStamps(Pages &pages, const std::vector<Object> &stamps)
{
    for (QPDFPageObjectHelper &page : pages) {
        Object pictures = page.getAttribute("/Resources", false).getKey("/XObject");
        for (const std::string &name : pictures.isDictionary() ? pictures.getKeys() : std::set<std::string>()) {
            if (const std::optional<size_t> number = stampNumberOf(pictures.getKey(name));
                number && *number < stamps.size())
                pictures.replaceKey(name, stamps.at(*number));
        }
    }
}

/// Qt names a font or a picture after its object, so the pages' names never clash.
void layOver(QPDF &pdf, QPDFPageObjectHelper &first, QPDFPageObjectHelper &other)
{
    first.addPageContents(Object::newStream(&pdf, "q\n"), true);
    first.addPageContents(Object::newStream(&pdf, "Q\n"), false);
    first.addPageContents(other.getObjectHandle().getKey("/Contents"), false);
    first.getAttribute("/Resources", true).mergeResources(other.getAttribute("/Resources", false));
}

/// What is drawn stays in the middle of the page, so that backs stay behind their fronts.
void setBoxes(QPDF &pdf, QPDFPageObjectHelper &page, const Finishing &finishing)
{
    Object dictionary = page.getObjectHandle();
    Object userUnit = dictionary.getKey("/UserUnit");
    const double unitsAMm = 72 / 25.4 / (userUnit.isNumber() ? userUnit.getNumericValue() : 1);
    const QSizeF size = finishing.size * unitsAMm;
    const double bleed = finishing.bleed * unitsAMm;
    const Object::Rectangle rounded = mediaBoxOf(page);
    page.addPageContents(
        Object::newStream(&pdf, "1 0 0 1 " + QUtil::double_to_string((size.width() - rounded.urx) / 2) + ' ' +
                                    QUtil::double_to_string((size.height() - rounded.ury) / 2) + " cm\n"),
        true);
    const auto box = [&](double inset) {
        return Object::newArray(Object::Rectangle(inset, inset, size.width() - inset, size.height() - inset));
    };
    dictionary.replaceKey("/MediaBox", box(0));
    dictionary.replaceKey("/BleedBox", box(0));
    dictionary.replaceKey("/TrimBox", box(bleed));
}

void addOutputIntent(QPDF &pdf, const QByteArray &profile)
{
    Object stream = Object::newStream(&pdf, profile.toStdString());
    stream.getDict().replaceKey("/N", Object::newInteger(3));
    Object intent =
        Object::parse("<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (sRGB IEC61966-2.1) "
                      "/Info (sRGB IEC61966-2.1) /RegistryName (http://www.color.org) >>");
    intent.replaceKey("/DestOutputProfile", stream);
    pdf.getRoot().replaceKey("/OutputIntents", Object::newArray({intent}));
}

void finish(const QString &draftPath, QIODevice &file, const Finishing &finishing)
{
    QPDF pdf;
    pdf.setSuppressWarnings(true);
    pdf.processFile(draftPath.toUtf8().constData());
    QPDFPageDocumentHelper document(pdf);
    Pages pages = document.getAllPages();
    std::vector<Object> stamps(finishing.stamps);
    for (auto stamp = stamps.rbegin(); stamp != stamps.rend(); ++stamp) {
        *stamp = stampOf(pages.back());
        document.removePage(pages.back());
        pages.pop_back();
    }
    placeStamps(pages, stamps);
    for (size_t next = 1; finishing.joinsPages && next < pages.size(); ++next) {
        layOver(pdf, pages.front(), pages.at(next));
        document.removePage(pages.at(next));
    }
    for (QPDFPageObjectHelper &page : document.getAllPages()) {
        for (Object content : finishing.isForPress ? page.getPageContents() : std::vector<Object>())
            content.addTokenFilter(std::make_shared<BlackInkFilter>());
        setBoxes(pdf, page, finishing);
    }
    addOutputIntent(pdf, finishing.srgbProfile);

    Pl_Function output("file", nullptr, [&](const unsigned char *bytes, size_t count) {
        file.write(reinterpret_cast<const char *>(bytes), qint64(count));
    });
    QPDFWriter writer(pdf);
    writer.setOutputPipeline(&output);
    // Streams that Qt has compressed are copied as they are.
    writer.setDecodeLevel(qpdf_dl_none);
    writer.setDeterministicID(true);
    writer.write();
}
} // namespace

QString finishPdf(const QString &draftPath, QIODevice &file, const Finishing &finishing)
{
    try {
        finish(draftPath, file, finishing);
        return {};
    } catch (const std::exception &fault) {
        return QString::fromUtf8(fault.what());
    }
}

} // namespace hexmuster

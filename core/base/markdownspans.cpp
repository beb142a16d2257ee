#include "base/markdownspans.h"

#include "base/replace.h"

#include <QTextDocumentFragment>
#include <md4c.h>

namespace hexmuster {

namespace {
/// A lone tilde means "about" and a star before a number means "times", so neither is markup.
QString withSignsEscaped(const QString &text)
{
    static const QRegularExpression sign(R"(\\.|`+[^`]*`+|<[^<>\s]+>|((?<!~)~(?!~)|(?<=[\w)])\*(?=[\d(])))");
    return replaceEach(text, sign, [](const QRegularExpressionMatch &match) {
        return match.capturedLength(1) > 0 ? '\\' + match.captured() : match.captured();
    });
}

QString decoded(MD_TEXTTYPE type, const QString &text)
{
    return type == MD_TEXT_ENTITY ? QTextDocumentFragment::fromHtml("<pre>" + text + "</pre>").toPlainText()
                                  : text;
}

QString addressOf(const MD_ATTRIBUTE &attribute)
{
    QString address;
    for (size_t part = 0; attribute.size > 0 && attribute.substr_offsets[part] < attribute.size; ++part) {
        const MD_OFFSET start = attribute.substr_offsets[part];
        address += decoded(attribute.substr_types[part],
                           QString::fromUtf8(attribute.text + start, attribute.substr_offsets[part + 1] - start));
    }
    return address;
}

/// Follows md4c through a line.
class SpanReader {
public:
    MarkdownLine read(const QString &text)
    {
        // md4c is a C library, and hands its caller back without a type.
        const MD_PARSER parser{
            .flags = MD_FLAG_NOHTML | MD_FLAG_STRIKETHROUGH,
            .enter_block = [](MD_BLOCKTYPE, void *, void *) { return 0; },
            .leave_block = [](MD_BLOCKTYPE, void *, void *) { return 0; },
            .enter_span =
                [](MD_SPANTYPE type, void *detail, void *reader) {
                    auto &self = *static_cast<SpanReader *>(reader);
                    if (type == MD_SPAN_A)
                        self.openLink(addressOf(static_cast<MD_SPAN_A_DETAIL *>(detail)->href));
                    else if (type == MD_SPAN_IMG)
                        self.mLine.pictures.append(addressOf(static_cast<MD_SPAN_IMG_DETAIL *>(detail)->src));
                    ++self.mDepths[type];
                    return 0;
                },
            .leave_span =
                [](MD_SPANTYPE type, void *, void *reader) {
                    auto &self = *static_cast<SpanReader *>(reader);
                    --self.mDepths[type];
                    if (type == MD_SPAN_A)
                        self.closeLink();
                    return 0;
                },
            .text =
                [](MD_TEXTTYPE type, const MD_CHAR *part, MD_SIZE size, void *reader) {
                    static_cast<SpanReader *>(reader)->add(decoded(type, QString::fromUtf8(part, size)));
                    return 0;
                }};
        // After a word, nothing can be taken for the start of a block, such as a link's definition.
        const QString lead = "x ";
        const QByteArray bytes = (lead + withSignsEscaped(text.trimmed().replace('\r', ' '))).toUtf8();
        md_parse(bytes.constData(), MD_SIZE(bytes.size()), &parser, this);
        if (!mLine.spans.isEmpty() && mLine.spans.first().text.remove(0, lead.size()).isEmpty())
            mLine.spans.removeFirst();
        return mLine;
    }

private:
    void add(const QString &text)
    {
        const bool staysInside = mAddress.startsWith("topic:") || mAddress.startsWith("aid:");
        const Span span{text, mDepths.value(MD_SPAN_STRONG) > 0, mDepths.value(MD_SPAN_EM) > 0,
                        mDepths.value(MD_SPAN_DEL) > 0, staysInside ? mAddress : QString()};
        const auto lookOf = [](const Span &each) {
            return std::tie(each.isBold, each.isItalic, each.isStruck, each.link);
        };
        if (!mLine.spans.isEmpty() && lookOf(mLine.spans.last()) == lookOf(span))
            mLine.spans.last().text += text;
        else
            mLine.spans.append(span);
        if (!mAddress.isEmpty() && !staysInside)
            mLinkText = mLinkText.value_or(QString()) + text;
    }

    void openLink(const QString &address)
    {
        mAddress = address;
        mLinkText.reset();
    }

    /// Paper cannot be clicked, so an address follows its words.
    void closeLink()
    {
        const QString address = std::exchange(mAddress, {});
        if (mLinkText && address != *mLinkText && address != "mailto:" + *mLinkText)
            add(" (" + address + ')');
    }

    MarkdownLine mLine;
    QHash<int, int> mDepths; ///< Of the open spans, by their type.
    QString mAddress;
    std::optional<QString> mLinkText; ///< Of a link that leads outside.
};
} // namespace

MarkdownLine readSpans(const QString &text)
{
    return SpanReader().read(text);
}

} // namespace hexmuster

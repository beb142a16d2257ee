#include "output/exchange/html.h"

namespace hexmuster {

Html Html::opening(const char *tag, const Attributes &attributes)
{
    Html html;
    html.mMarkup = '<' + QString(tag);
    for (const auto &[name, value] : attributes) {
        if (!value.isEmpty())
            html.mMarkup += ' ' + QString(name) + "=\"" + value.toHtmlEscaped() + '"';
    }
    html.mMarkup += '>';
    return html;
}

Html Html::element(const char *tag, const Html &content, const Attributes &attributes)
{
    Html html = opening(tag, attributes) + content;
    html.mMarkup += "</" + QString(tag) + '>';
    return html;
}

Html Html::image(const QString &source, const QString &description)
{
    return opening("img", {{"src", source}, {"alt", description}});
}

Html &Html::operator+=(const Html &more)
{
    mMarkup += more.mMarkup;
    return *this;
}

} // namespace hexmuster

#pragma once

#include <QList>
#include <QString>

namespace hexmuster {

/// Markup. Text gets into it only by being escaped, so a user's words cannot become an element.
class Html {
public:
    /// One whose value is empty is left out.
    using Attributes = QList<std::pair<const char *, QString>>;

    Html() = default;
    Html(const QString &text) : mMarkup(text.toHtmlEscaped()) {}

    static Html element(const char *tag, const Html &content, const Attributes &attributes = {});
    static Html image(const QString &source, const QString &description);

    Html &operator+=(const Html &more);
    friend Html operator+(Html first, const Html &second) { return first += second; }

    bool isEmpty() const { return mMarkup.isEmpty(); }
    const QString &markup() const { return mMarkup; }

private:
    static Html opening(const char *tag, const Attributes &attributes);

    QString mMarkup;
};

} // namespace hexmuster

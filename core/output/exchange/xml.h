#pragma once
#include "base/text.h"

#include <QXmlStreamWriter>

#include <functional>

namespace hexmuster {
/// Writes a UTF-8 document by nesting calls. Characters that XML cannot hold are left out.
class Xml {
public:
    struct Attribute {
        QString name;
        QString value;

        Attribute(QString name, const QString &text) : name(std::move(name)), value(withoutControls(text)) {}
        Attribute(QString name, int number) : name(std::move(name)), value(asText(number)) {}
        Attribute(QString name, double number) : name(std::move(name)), value(QString::number(number, 'g', 10)) {}
    };

    explicit Xml(QIODevice &file, bool isIndented = true) : mWriter(&file)
    {
        mWriter.setAutoFormatting(isIndented);
        mWriter.setAutoFormattingIndent(1);
        mWriter.writeStartDocument();
    }
    ~Xml() { mWriter.writeEndDocument(); }
    Q_DISABLE_COPY_MOVE(Xml)

    void add(const QString &tag, const QList<Attribute> &attributes = {},
             const std::function<void()> &content = {})
    {
        mWriter.writeStartElement(tag);
        for (const Attribute &attribute : attributes)
            mWriter.writeAttribute(attribute.name, attribute.value);
        if (content)
            content();
        mWriter.writeEndElement();
    }
    void addText(const QString &tag, const QList<Attribute> &attributes, const QString &text)
    {
        add(tag, attributes, [&] { mWriter.writeCharacters(withoutControls(text)); });
    }

    void addCharacters(const QString &text) { mWriter.writeCharacters(withoutControls(text)); }

private:
    QXmlStreamWriter mWriter;
};
} // namespace hexmuster

#pragma once

#include <QStringList>
#include <functional>

namespace hexmuster {

// A text as what it says, for every page and program that shows it.

struct Span {
    QString text;
    bool isBold = false;
    bool isItalic = false;
    bool isStruck = false;
    QString link;            ///< "topic:ID" or "aid:ID". Any other address is part of the text.
    bool isCitation = false; ///< It names a rule or a section, whose number a booklet adds.

    bool operator==(const Span &) const = default;
};
using Spans = QList<Span>;

struct Paragraph {
    enum class Kind { Text, Heading, Item, Table, Picture };

    Spans spans; ///< Of a picture, its caption.
    Kind kind = Kind::Text;
    int level = 0;                       ///< Of a heading or an item, from 1.
    int number = 0;                      ///< Of an item; 0 for a bullet.
    int lastNumber = 0;                  ///< The highest in its list.
    QChar stop = u'.';                   ///< After the number.
    QList<QList<Spans>> rows;            ///< The first is the table's header. All are of one length.
    QList<Qt::AlignmentFlag> alignments; ///< Of the table's columns.
    QString source;      ///< "picture:" and an id, or "map:" and a hex or two with ".." between them.
    bool isCase = false; ///< A rule, which a booklet numbers within its section.
    int section = 0;     ///< Once it has.

    /// Of an item: "3.", "6.3" or a bullet.
    QString mark() const;
    /// How many letters the last mark of its list has.
    qsizetype longestMark() const
    {
        return mark().size() - QString::number(number).size() + QString::number(lastNumber).size();
    }
    bool operator==(const Paragraph &) const = default;
};
using Prose = QList<Paragraph>;

/// The letters alone.
QString textOf(const Spans &spans);
/// For what cannot show formatting: struck words keep their tildes, so that they are not taken for live ones.
QString lineOf(const Spans &spans);
QString lineOf(const QList<Spans> &row);
/// Likewise, with the numbers of items.
QStringList linesOf(const Prose &prose);
/// As HTML and OpenDocument have it.
QString alignmentName(Qt::AlignmentFlag alignment);

/// A paragraph for each line that is not blank.
Prose plainProse(const QStringList &lines);
/// Several plain paragraphs as a numbered list; anything else as it is. Plain paragraphs become cases.
Prose numbered(Prose prose);
/// The few words before a paragraph's first full stop or colon, by which a rule is named. Empty if it has none.
QString leadOf(const Paragraph &paragraph);
/// Those of tables too.
void forEachSpan(Prose &prose, const std::function<void(Span &)> &visit);
/// A heading that is repeated.
QString continued(const QString &heading);

} // namespace hexmuster

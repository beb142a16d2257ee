#pragma once

#include <QDateTime>

namespace hexmuster {

/// A format of an .xlsx cell, such as 000, 0% or d/m/yyyy, by ECMA-376 part 1, 18.8.31.
class NumberFormat {
public:
    NumberFormat() = default;
    explicit NumberFormat(const QString &code);
    /// One of those that every workbook has without listing it.
    static NumberFormat builtIn(int id);

    bool isGeneral() const { return mSections.isEmpty(); }
    bool showsDay() const { return !isGeneral() && mSections.first().showsDay; }
    bool showsTime() const { return !isGeneral() && mSections.first().showsTime; }
    /// `general` is the number as it shows without a format, and `moment` what it is as a date.
    QString show(double number, const QString &general, const QDateTime &moment) const;

private:
    /// A character that means something, a run of one letter of a date, or literal text.
    struct Token {
        QChar kind; ///< Null for literal text.
        QString text;
    };
    using Tokens = QList<Token>;
    struct Section {
        Tokens tokens;
        bool showsDay = false;
        bool showsTime = false;
    };

    static void markMinutes(Section &section);
    static QString momentText(const Tokens &tokens, double days, const QDateTime &moment);
    static QString wholeText(const Tokens &tokens, QString digits);
    static QString decimalText(Tokens tokens, double number);
    static QString fractionText(const Tokens &tokens, double number);

    QList<Section> mSections; ///< For numbers above 0, below it, and 0.
};

} // namespace hexmuster

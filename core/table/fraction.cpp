#include "table/fraction.h"

#include "base/text.h"

#include <QRegularExpression>

#include <numeric>

namespace hexmuster {
Fraction Fraction::of(int numerator, int denominator)
{
    const int common = std::gcd(numerator, denominator);
    return {numerator / common, denominator / common};
}

QString Fraction::text() const
{
    return asText(numerator) + (denominator == 1 ? QString() : '/' + asText(denominator));
}

QString Fraction::label() const
{
    if (denominator == 1)
        return text();
    const QString rest = Fraction{numerator % denominator, denominator}.text();
    const QString whole = numerator < denominator ? QString() : asText(numerator / denominator);
    const qsizetype sign = QStringList{"1/2", "1/4", "3/4"}.indexOf(rest);
    return sign < 0 ? (whole + ' ' + rest).trimmed() : whole + QString("½¼¾").at(sign);
}

std::optional<Fraction> parseFraction(const QString &typed)
{
    static const QRegularExpression sign("([¼-¾⅐-⅞])");
    static const QRegularExpression form(R"(^(?:(\d{1,3}) )?(\d{1,4}) ?[/⁄] ?([1-9]\d?)$)");
    static const QRegularExpression decimal(R"(^\d{0,3}[.,]\d+$)");
    // This spells "½" out.
    QString text = QString(typed).replace(sign, " \\1").normalized(QString::NormalizationForm_KC).simplified();
    double value = 0;
    double tolerance = 1e-9;
    if (const QRegularExpressionMatch match = form.match(text); match.hasMatch()) {
        value = match.captured(1).toInt() + match.captured(2).toDouble() / match.captured(3).toInt();
    } else if (decimal.match(text).hasMatch()) {
        value = text.replace(',', '.').toDouble();
        // A third is written 0.33.
        tolerance = 0.0051;
    } else {
        return std::nullopt;
    }
    for (const int denominator : {1, 2, 3, 4, 5, 6, 8, 10, 12}) {
        if (const int numerator = qRound(value * denominator);
            qAbs(value - double(numerator) / denominator) < tolerance)
            return Fraction{numerator, denominator};
    }
    return std::nullopt;
}

std::optional<Fraction> fractionIn(const Cell &cell)
{
    if (const std::optional<int> number = cell.number())
        return Fraction{*number};
    return cell.text().contains('/') ? parseFraction(cell.text()) : std::nullopt;
}
} // namespace hexmuster

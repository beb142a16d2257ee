#include "import/numberformat.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>

namespace hexmuster {

namespace {
// Kinds of token that are no character of the code.
constexpr QChar generalKind = u'G';
constexpr QChar halfDayKind = u'A';
constexpr QChar elapsedKind = u'[';
constexpr QChar minutesKind = u'n';

bool isDigitPlace(QChar kind)
{
    return kind == '0' || kind == '#' || kind == '?';
}

QString padded(qint64 number, qsizetype width)
{
    return QString::number(number).rightJustified(width, '0');
}
} // namespace

NumberFormat::NumberFormat(const QString &code)
{
    static const QRegularExpression token(
        R"re("(?<text>[^"]*)"|\\(?<escaped>.)|[_*].|\[(?<elapsed>h+|m+|s+)\]|\[\$(?<currency>[^\]-]*)[^\]]*\]|\[(?<test>[<>=])?[^\]]*\]|)re"
        R"((?<general>general|@)|(?<half>am/pm|a/p)|(?<exponent>e[-+])|(?<date>y+|m+|d+|h+|s+)|(?<other>.))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int longestCode = 255;
    QList<Section> sections(1);
    for (const QRegularExpressionMatch &match : token.globalMatch(code.left(longestCode))) {
        Tokens &tokens = sections.last().tokens;
        const QString other = match.captured(u"other");
        // These are rare in a list of units, and the number itself serves as well.
        if (match.hasCaptured(u"test") || match.hasCaptured(u"exponent"))
            return;
        if (other == ";")
            sections.emplaceBack();
        else if (match.hasCaptured(u"elapsed"))
            tokens.append({elapsedKind, match.captured(u"elapsed").toLower()});
        else if (match.hasCaptured(u"general"))
            tokens.append({generalKind});
        else if (match.hasCaptured(u"half"))
            tokens.append({halfDayKind, match.captured()});
        else if (match.hasCaptured(u"date"))
            tokens.append({match.captured().toLower().front(), match.captured().toLower()});
        else if (!other.isEmpty() && QStringView(u"0#?.,%/").contains(other))
            tokens.append({other.front(), other});
        else
            tokens.append(
                {{}, other + match.captured(u"text") + match.captured(u"escaped") + match.captured(u"currency")});
    }
    std::ranges::for_each(sections, markMinutes);
    if (const Tokens &first = sections.first().tokens;
        sections.size() > 1 || first.size() > 1 || (!first.isEmpty() && first.first().kind != generalKind))
        mSections = sections;
}

NumberFormat NumberFormat::builtIn(int id)
{
    // Those that follow the reader's country are written in a way that none misreads.
    static const QHash<int, QString> codes{{1, "0"},
                                           {2, "0.00"},
                                           {3, "#,##0"},
                                           {4, "#,##0.00"},
                                           {9, "0%"},
                                           {10, "0.00%"},
                                           {12, "# ?/?"},
                                           {13, R"(# ??/??)"},
                                           {14, "yyyy-mm-dd"},
                                           {15, "d-mmm-yy"},
                                           {16, "d-mmm"},
                                           {17, "mmm-yy"},
                                           {18, "h:mm AM/PM"},
                                           {19, "h:mm:ss AM/PM"},
                                           {20, "hh:mm"},
                                           {21, "hh:mm:ss"},
                                           {22, "yyyy-mm-dd hh:mm"},
                                           {32, "hh:mm"},
                                           {33, "hh:mm:ss"},
                                           {37, "#,##0;(#,##0)"},
                                           {38, "#,##0;(#,##0)"},
                                           {39, "#,##0.00;(#,##0.00)"},
                                           {40, "#,##0.00;(#,##0.00)"},
                                           {45, "mm:ss"},
                                           {46, "[h]:mm:ss"},
                                           {47, "mm:ss.0"}};
    const bool isAsianDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
    return NumberFormat(codes.value(id, isAsianDate ? codes.value(14) : QString()));
}

/// An m is a month, unless it follows hours or comes before seconds.
void NumberFormat::markMinutes(Section &section)
{
    QList<Token *> parts;
    for (Token &token : section.tokens) {
        if (QStringView(u"ymdhs[").contains(token.kind))
            parts.append(&token);
    }
    const auto is = [&](qsizetype index, char letter) {
        return parts.value(index) && parts.at(index)->text.startsWith(letter);
    };
    for (qsizetype index = 0; index < parts.size(); ++index) {
        Token &part = *parts.at(index);
        if (part.kind == 'm' && part.text.size() <= 2 && (is(index - 1, 'h') || is(index + 1, 's')))
            part.kind = minutesKind;
        (QStringView(u"ymd").contains(part.kind) ? section.showsDay : section.showsTime) = true;
    }
}

QString NumberFormat::momentText(const Tokens &tokens, double days, const QDateTime &moment)
{
    const bool hasHalfDays = std::ranges::count(tokens, halfDayKind, &Token::kind) > 0;
    const QTime time = moment.time();
    QString text;
    for (const auto &[kind, code] : tokens) {
        const qsizetype width = qMin<qsizetype>(code.size(), 2);
        switch (kind.unicode()) {
        case 'y':
            text += moment.date().toString(code.size() > 2 ? u"yyyy" : u"yy");
            break;
        case 'm':
        case 'd':
            text += QLocale::c().toString(moment.date(), code.left(4).replace('m', 'M'));
            break;
        case 'h':
            text += padded(hasHalfDays ? (time.hour() + 11) % 12 + 1 : time.hour(), width);
            break;
        case minutesKind.unicode():
            text += padded(time.minute(), width);
            break;
        case 's':
            text += padded(time.second(), width);
            break;
        case halfDayKind.unicode():
            text += code.section('/', time.hour() / 12, time.hour() / 12);
            break;
        case elapsedKind.unicode():
            text += padded(qRound64(days * 86'400) / (code.front() == 'h'   ? 3600
                                                      : code.front() == 'm' ? 60
                                                                            : 1),
                           width);
            break;
        default:
            text += code;
        }
    }
    return text;
}

/// The digits fill the places from the right, and the first place takes all that are left.
QString NumberFormat::wholeText(const Tokens &tokens, QString digits)
{
    const auto isPlace = [](const Token &token) { return isDigitPlace(token.kind); };
    const auto first = std::ranges::find_if(tokens, isPlace);
    const bool isGrouped = std::ranges::count(first, tokens.end(), u',', &Token::kind) > 0;
    QString text;
    int written = 0;
    const auto write = [&](QChar digit) {
        if (isGrouped && written > 0 && written % 3 == 0)
            text.prepend(',');
        text.prepend(digit);
        ++written;
    };
    for (auto token = tokens.end(); token != tokens.begin();) {
        if (!isPlace(*--token)) {
            text.prepend(token->kind == ',' ? QString() : token->text);
            continue;
        }
        if (digits.isEmpty() && token->kind == '0')
            write('0');
        for (qsizetype count = token == first ? digits.size() : qMin<qsizetype>(1, digits.size()); count > 0;
             --count) {
            write(digits.back());
            digits.chop(1);
        }
    }
    return text;
}

QString NumberFormat::decimalText(Tokens tokens, double number)
{
    // A comma that no place follows stands for a thousand.
    for (qsizetype index = tokens.size() - 1; index >= 0 && !isDigitPlace(tokens.at(index).kind); --index) {
        if (tokens.at(index).kind == ',') {
            number /= 1000;
            tokens.remove(index);
        }
    }
    const qsizetype point = std::ranges::find(tokens, u'.', &Token::kind) - tokens.begin();
    const Tokens after = tokens.mid(point);
    const auto places = int(std::ranges::count_if(after, isDigitPlace, &Token::kind));
    // A half is rounded up, though the nearest double may lie just below it.
    const QString digits = QString::number(number * (1 + 1e-15), 'f', places);
    const QString whole = digits.section('.', 0, 0);
    QString text = wholeText(tokens.first(point), whole == "0" ? QString() : whole);
    const QString decimals = digits.section('.', 1);
    for (qsizetype place = 0; const Token &token : after) {
        if (!isDigitPlace(token.kind))
            text += token.text;
        else if (const QString rest = decimals.mid(place++); token.kind == '0' || rest.count('0') < rest.size())
            text += rest.front();
    }
    return text;
}

QString NumberFormat::fractionText(const Tokens &tokens, double number)
{
    static const QRegularExpression form(R"(^([^0#?]*)([0#?]+ +)?[0#?]+/([0#?]{1,3}|[1-9]\d{0,3})(.*)$)");
    QString code;
    for (const Token &token : tokens)
        code += token.text;
    const QRegularExpressionMatch match = form.match(code);
    if (!match.hasMatch())
        return {};
    const double whole = match.hasCaptured(2) ? std::floor(number) : 0;
    const double part = number - whole;
    const auto errorWith = [part](int below) { return qAbs(part - std::round(part * below) / below); };
    int below = qMax(1, match.capturedView(3).toInt());
    const int mostBelow = match.capturedView(3).toInt() > 0 ? 0 : int(std::pow(10, match.capturedLength(3))) - 1;
    for (int other = 2; other <= mostBelow; ++other) {
        if (errorWith(other) < errorWith(below) - 1e-12)
            below = other;
    }
    const qint64 above = qRound64(part * below);
    const QString fraction = QString("%1/%2").arg(above).arg(below);
    QString text = whole > 0 ? QString::number(qint64(whole)) + ' ' + fraction : fraction;
    if (match.hasCaptured(2) && above % below == 0)
        text = QString::number(qint64(whole) + above / below);
    return match.captured(1) + text + match.captured(4);
}

QString NumberFormat::show(double number, const QString &general, const QDateTime &moment) const
{
    constexpr double largest = 1e15;
    if (isGeneral() || !(qAbs(number) < largest))
        return general;
    if (showsDay() || showsTime())
        return moment.isValid() ? momentText(mSections.first().tokens, number, moment).trimmed() : general;

    const qsizetype wanted = number < 0 ? 1 : number == 0 ? 2 : 0;
    const bool hasOwnSection = wanted < mSections.size();
    Tokens tokens = mSections.at(hasOwnSection ? wanted : 0).tokens;
    for (Token &token : tokens) {
        if (token.kind == generalKind)
            token = {{}, number < 0 ? general.mid(1) : general};
    }
    const auto count = [&](char16_t kind) { return std::ranges::count(tokens, kind, &Token::kind); };
    const double size = qAbs(number) * (count(u'%') > 0 ? 100 : 1);
    const QString text = (count(u'/') > 0 ? fractionText(tokens, size) : decimalText(tokens, size)).trimmed();
    // A number that its format hides is still there.
    if (text.isEmpty())
        return general;
    return number < 0 && !hasOwnSection ? '-' + text : text;
}

} // namespace hexmuster

#include "file/json.h"

#include "base/sizelimits.h"

#include <QJsonDocument>

namespace hexmuster {
namespace {
struct JsonCensus {
    qint64 values = 1;
    qint64 keys = 0;
    int openBrackets = 0;
};

JsonCensus takeCensus(const QByteArray &bytes)
{
    JsonCensus census;
    bool inString = false;
    bool isEscaped = false;
    for (const char c : bytes) {
        if (std::exchange(isEscaped, false))
            continue;
        if (c == '"')
            inString = !inString;
        if (inString) {
            isEscaped = c == '\\';
            continue;
        }
        const bool opens = c == '[' || c == '{';
        census.values += opens || c == ',' ? 1 : 0;
        census.keys += c == ':' ? 1 : 0;
        census.openBrackets += opens ? 1 : c == ']' || c == '}' ? -1 : 0;
    }
    return census;
}

qint64 countKeys(const QJsonValue &value)
{
    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    qint64 keys = object.size();
    // Asking first saves a copy of each text.
    const auto keysIn = [](QJsonValueConstRef inner) {
        return inner.isObject() || inner.isArray() ? countKeys(inner) : 0;
    };
    for (const QJsonValueConstRef member : object)
        keys += keysIn(member);
    for (const QJsonValueConstRef item : array)
        keys += keysIn(item);
    return keys;
}

Status checkCensus(const QByteArray &bytes, const JsonCensus &census)
{
    if (bytes.size() > limits::fileBytes)
        return Error{
            fill(Tr::tr("The file is larger than the limit of %1 MB."), limits::fileBytes / limits::megabyte),
            ErrorKind::PastLimit};
    if (census.values > limits::jsonValues)
        return Error{fill(Tr::tr("The file has more than the limit of %1 values."), limits::jsonValues),
                     ErrorKind::PastLimit};
    return Done{};
}

QByteArray compact(const QJsonValue &value)
{
    const QByteArray wrapped = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    return wrapped.mid(1, wrapped.size() - 2);
}

/// Whether a value is written over several lines: a list of records or texts, or whatever holds one.
bool isSpread(const QJsonValue &value)
{
    if (value.isArray())
        return value[0].isObject() || value[0].isString();
    const QJsonObject object = value.toObject();
    return std::any_of(object.begin(), object.end(), [](QJsonValueConstRef member) {
        return member.isObject() || (member.isArray() && isSpread(member));
    });
}

void format(const QJsonValue &value, const QByteArray &indent, QStringList keys, QByteArray &out)
{
    if (!indent.isEmpty() && !isSpread(value)) {
        out += compact(value);
        return;
    }
    const QByteArray inner = indent + "  ";
    QByteArray separator = "\n";
    const QJsonObject object = value.toObject();
    const QJsonArray array = value.toArray();
    out += value.isArray() ? '[' : '{';
    keys += object.keys();
    keys.removeDuplicates();
    for (const QString &key : std::as_const(keys)) {
        if (!object.contains(key))
            continue;
        out += std::exchange(separator, ",\n") + inner + compact(key) + ": ";
        format(object[key], inner, {}, out);
    }
    for (const QJsonValueConstRef item : array) {
        out += std::exchange(separator, ",\n") + inner;
        format(item, inner, {}, out);
    }
    out += '\n' + indent + (value.isArray() ? ']' : '}');
}
} // namespace

Status checkJsonSize(const QByteArray &bytes)
{
    return checkCensus(bytes, takeCensus(bytes));
}

Result<QJsonObject> parseJson(const QByteArray &bytes)
{
    const JsonCensus census = takeCensus(bytes);
    if (const Status size = checkCensus(bytes, census); !size)
        return size.error();
    QJsonParseError fault;
    const QJsonDocument document = QJsonDocument::fromJson(bytes, &fault);
    if (fault.error != QJsonParseError::NoError) {
        const qsizetype line = bytes.left(fault.offset).count('\n') + 1;
        if (census.openBrackets > 0 && line >= bytes.trimmed().count('\n'))
            return Error{fill(Tr::tr("The file is cut short at line %1."), line)};
        return Error{fill(Tr::tr("The file is damaged at line %1: %2."), line, fault.errorString())};
    }
    // Qt keeps only the last of two equal keys, without a word.
    if (document.isObject() && countKeys(document.object()) != census.keys)
        return Error{Tr::tr("The file gives one key twice in the same object; remove one of them.")};
    return document.object();
}

Error newerFormat(int version, int newest)
{
    return {fill(Tr::tr("The file has format version %1, from a newer Hexmuster; this one reads up to "
                        "version %2. Update Hexmuster to open it."),
                 version, newest)};
}

QByteArray formatJson(const QJsonObject &object, const QStringList &order)
{
    QByteArray out;
    format(object, {}, order, out);
    return out + '\n';
}

void JsonValue::fail(const QString &reason, ErrorKind kind) const
{
    if (!failed())
        *mFault =
            Error{fill(Tr::tr("At %1: %2."), place().isEmpty() ? Tr::tr("the top level") : place(), reason), kind};
}

bool JsonValue::is(QJsonValue::Type type, const QString &expected) const
{
    if (!isMissing() && mValue.type() != type)
        fail(expected);
    return mValue.type() == type;
}

QString JsonValue::place() const
{
    if (mIndex)
        return mOuterPlace + '[' + asText(*mIndex) + ']';
    return mOuterPlace.isEmpty() ? mKey : mOuterPlace + '.' + mKey;
}

QString JsonValue::text(const QString &otherwise) const
{
    return mValue.isString() || is(QJsonValue::String, Tr::tr("expected text in quotes")) ? mValue.toString()
                                                                                          : otherwise;
}

int JsonValue::integer(int otherwise, int lowest, int highest) const
{
    const qint64 value = mValue.toInteger(qint64(lowest) - 1);
    if (value >= lowest && value <= highest)
        return int(value);
    if (!isMissing())
        fail(fill(Tr::tr("expected a whole number from %1 to %2"), lowest, highest));
    return otherwise;
}

double JsonValue::number(double otherwise, double lowest, double highest) const
{
    if (mValue.isDouble() && mValue.toDouble() >= lowest && mValue.toDouble() <= highest)
        return mValue.toDouble();
    if (!isMissing())
        fail(fill(Tr::tr("expected a number from %1 to %2"), QString::number(lowest), QString::number(highest)));
    return otherwise;
}

bool JsonValue::flag(bool otherwise) const
{
    return is(QJsonValue::Bool, Tr::tr("expected true or false")) ? mValue.toBool() : otherwise;
}

QStringList JsonValue::texts() const
{
    QStringList all;
    for (const JsonValue &item : items())
        all.append(item.text());
    return all;
}

QList<JsonValue> JsonValue::items(qsizetype most) const
{
    QList<JsonValue> all;
    if (!mValue.isArray() && !is(QJsonValue::Array, Tr::tr("expected a list in [ ]")))
        return all;
    const QJsonArray array = mValue.toArray();
    if (array.size() > most)
        fail(fill(Tr::tr("there are more than the limit of %1"), most), ErrorKind::PastLimit);
    const QString here = place();
    for (qsizetype i = 0; i < array.size() && !failed(); ++i) {
        JsonValue &item = all.emplaceBack(array.at(i), *mFault);
        item.mOuterPlace = here;
        item.mIndex = i;
    }
    return all;
}

QList<std::pair<QString, JsonValue>> JsonValue::members() const
{
    QList<std::pair<QString, JsonValue>> all;
    if (!mValue.isObject() && !is(QJsonValue::Object, Tr::tr("expected an object in { }")))
        return all;
    const QJsonObject object = mValue.toObject();
    const QString here = place();
    all.reserve(object.size());
    for (auto member = object.begin(); member != object.end(); ++member) {
        auto &[key, value] = all.emplaceBack(member.key(), JsonValue(member.value(), *mFault));
        value.mOuterPlace = here;
        value.mKey = key;
    }
    return all;
}

const JsonValue &JsonValue::only(const QStringList &keys) const
{
    for (const auto &member : members()) {
        if (!keys.contains(member.first))
            fail(fill(Tr::tr("the key %1 is unknown to this version of Hexmuster"), inQuotes(member.first)));
    }
    return *this;
}

JsonValue JsonValue::operator[](const QString &key) const
{
    JsonValue value(mValue[key], *mFault);
    value.mOuterPlace = place();
    value.mKey = key;
    return value;
}

const JsonValue &JsonValue::required() const
{
    if (isMissing())
        fail(Tr::tr("this key is missing"));
    return *this;
}

void putUnless(QJsonObject &object, const QString &key, const QJsonValue &value, const QJsonValue &standard)
{
    // Value against value: in Qt 6.12, every value that is not an array equals a bare empty QJsonArray.
    const bool isEmpty = QList<QJsonValue>{QString(), QJsonArray(), QJsonObject()}.contains(value);
    if (value != standard && !(standard.isNull() && isEmpty))
        object.insert(key, value);
}
} // namespace hexmuster

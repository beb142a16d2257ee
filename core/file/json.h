#pragma once
#include "base/names.h"
#include "base/result.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <functional>

namespace hexmuster {
/// Parses a JSON object, after checking that it is within the limits. The error names the line.
Result<QJsonObject> parseJson(const QByteArray &bytes);
/// Refuses what parseJson() would refuse for its size.
Status checkJsonSize(const QByteArray &bytes);

/// For a file whose version is past the newest that can be read.
Error newerFormat(int version, int newest);

/// Writes the keys of `order` first, and each record on a line of its own, so that a change shows well in git.
QByteArray formatJson(const QJsonObject &object, const QStringList &order);

/// One value of a document, with its place in it. Reading never fails: the first fault is noted, a
/// default is returned, and the caller asks for the fault once at the end.
class JsonValue {
public:
    JsonValue(QJsonValue value, std::optional<Error> &fault) : mValue(std::move(value)), mFault(&fault) {}

    const QJsonValue &raw() const { return mValue; }
    bool isMissing() const { return mValue.isUndefined(); }
    bool failed() const { return mFault->has_value(); }
    void fail(const QString &reason, ErrorKind kind = ErrorKind::BadInput) const;
    void fail(const Error &error) const
    {
        fail(error.message.endsWith('.') ? error.message.chopped(1) : error.message, error.kind);
    }

    // Each returns `otherwise` if the value is missing.
    QString text(const QString &otherwise = {}) const;
    int integer(int otherwise = 0, int lowest = -999'999, int highest = 999'999) const;
    double number(double otherwise, double lowest, double highest) const;
    bool flag(bool otherwise = false) const;
    QStringList texts() const;
    template <class Enum>
    Enum choice(Enum otherwise) const
    {
        const std::optional<Enum> value = isMissing() ? otherwise : fromName<Enum>(text());
        if (!value)
            fail(fill(Tr::tr("expected one of: %1"), namesOf<Enum>().join(", ")));
        return value.value_or(otherwise);
    }

    QList<JsonValue> items(qsizetype most = std::numeric_limits<qsizetype>::max()) const;
    /// The members of an object whose keys are the user's.
    QList<std::pair<QString, JsonValue>> members() const;
    /// Faults unless this is an object with none but these keys, so that nothing is silently dropped.
    const JsonValue &only(const QStringList &keys) const;
    JsonValue operator[](const QString &key) const;
    /// Faults if the value is missing.
    const JsonValue &required() const;

private:
    /// Such as units[3].hex. It is put together only when it is needed.
    QString place() const;
    bool is(QJsonValue::Type type, const QString &expected) const;

    QJsonValue mValue;
    QString mOuterPlace;
    QString mKey;
    std::optional<qsizetype> mIndex;
    std::optional<Error> *mFault;
};

/// Leaves the key out when the value is the default, or empty.
void putUnless(QJsonObject &object, const QString &key, const QJsonValue &value, const QJsonValue &standard = {});
} // namespace hexmuster

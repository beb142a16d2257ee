#pragma once
#include <QString>

#include <optional>
#include <utility>

namespace hexmuster {
enum class ErrorKind {
    BadInput,
    PastLimit,
    FileAccess,
    Cancelled,
    AgainstRules,  ///< The game does not allow it.
    BrokenTable,   ///< A rules table has to be mended first.
    UnclearHeader, ///< The user has to say which row of a spreadsheet it is.
};

/// Why something could not be done, in words for the user.
struct Error {
    QString message;
    ErrorKind kind = ErrorKind::BadInput;
};

inline Error againstRules(const QString &message)
{
    return {message, ErrorKind::AgainstRules};
}

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : mValue(std::move(value)) {}
    Result(Error error) : mError(std::move(error)) {}

    explicit operator bool() const { return mValue.has_value(); }
    T &operator*() { return *mValue; }
    const T &operator*() const { return *mValue; }
    T *operator->() { return &*mValue; }
    const T *operator->() const { return &*mValue; }
    const Error &error() const { return mError; }

private:
    std::optional<T> mValue;
    Error mError;
};

struct Done {};
/// The result of work that yields no value.
using Status = Result<Done>;
} // namespace hexmuster

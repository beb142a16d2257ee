#pragma once
#include <QString>

#include <optional>
#include <utility>

namespace hexmuster {
/// Why something could not be done, in words for the user.
struct Error {
    QString message;
};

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

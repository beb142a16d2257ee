#pragma once
#include <QString>

#include <utility>
#include <variant>

namespace hexmuster {
/// Why something could not be done, in words for the user.
struct Error {
    QString message;
};

/// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : mContent(std::move(value)) {}
    Result(Error error) : mContent(std::move(error)) {}

    explicit operator bool() const { return mContent.index() == 0; }
    T &operator*() { return std::get<0>(mContent); }
    const T &operator*() const { return std::get<0>(mContent); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    const Error &error() const { return std::get<1>(mContent); }

private:
    std::variant<T, Error> mContent;
};

struct Done {};
/// The result of work that yields no value.
using Status = Result<Done>;
} // namespace hexmuster

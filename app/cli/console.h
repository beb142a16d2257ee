#pragma once

#include <QtGlobal>

namespace hexmuster::cli {
/// While it lives, what is printed arrives as it is, in UTF-8. Only Windows has to be told so.
class Utf8Console {
public:
#ifdef Q_OS_WIN
    Utf8Console();
    ~Utf8Console();
    Q_DISABLE_COPY_MOVE(Utf8Console)

private:
    unsigned mUsualCodePage;
#endif
};
} // namespace hexmuster::cli

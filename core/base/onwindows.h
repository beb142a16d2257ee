#pragma once
#include <QByteArray>

namespace hexmuster {
/// With FreeType, text is set as on Linux, and so a counter or a page is the same on both.
inline constexpr const char *windowsPlatform = "windows:fontengine=freetype";

/// Call first. MinGW frees a thread's own variables before it runs their destructors. Qt has such a variable for
/// compiled regular expressions, so a thread that has used one may crash as it ends, or hang the program.
inline void avoidThreadFaultOfMinGw()
{
#ifdef __MINGW32__
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
}
} // namespace hexmuster

#include "cli/console.h"

#ifdef Q_OS_WIN
#include <cstdio>
#include <fcntl.h>
#include <io.h>
#define WIN32_LEAN_AND_MEAN
#define NOGDI
#define NOUSER
#include <qt_windows.h>

namespace hexmuster::cli {
Utf8Console::Utf8Console() : mUsualCodePage(GetConsoleOutputCP())
{
    SetConsoleOutputCP(CP_UTF8);
    // In text mode every line would gain a carriage return, also those of a CSV that have one.
    for (std::FILE *stream : {stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
}

// The console outlives the program.
Utf8Console::~Utf8Console()
{
    std::fflush(nullptr);
    SetConsoleOutputCP(mUsualCodePage);
}
} // namespace hexmuster::cli
#endif

#pragma once
#include <QObject>

#include <functional>
#include <memory>

namespace hexmuster::test {
#ifdef Q_OS_WIN
constexpr bool isWindows = true;
#else
constexpr bool isWindows = false;
#endif

bool registerTest(const char *file, const std::function<std::unique_ptr<QObject>()> &make);

/// Call before the application is made: no display, and the same random cases on every run.
void prepareEnvironment();
/// Runs the test that the first argument names; further arguments go to Qt Test.
int runNamedTest();
} // namespace hexmuster::test

/// Makes the class in tst_NAME.cpp the test NAME.
#define HEXMUSTER_TEST(Class)                                                                                     \
    const bool registered##Class =                                                                                \
        hexmuster::test::registerTest(__FILE__, [] { return std::unique_ptr<QObject>(new (Class)); });

#define SKIP_ON_WINDOWS(reason)                                                                                   \
    if constexpr (hexmuster::test::isWindows)                                                                     \
    QSKIP(reason)

# A toolchain file for Debian's MinGW. WINDOWS_PREFIX lists the folders that hold Qt and the libraries for it.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_FIND_ROOT_PATH ${WINDOWS_PREFIX} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
foreach(kind LIBRARY INCLUDE PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()

# Qt's moc and rcc must run on this machine, and be of the same version as the Qt for Windows.
set(QT_HOST_PATH /usr CACHE PATH "A Qt for this machine")
find_path(QT_HOST_PATH_CMAKE_DIR Qt6HostInfo NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    PATHS ${QT_HOST_PATH}/lib/cmake ${QT_HOST_PATH}/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake)

cmake_minimum_required(VERSION 3.22)
project(Hexmuster VERSION 1.1.0 LANGUAGES CXX
    DESCRIPTION "scenario editor and rules reference for hex-and-counter wargames")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
option(BUILD_TESTING "Build the tests" ON)
option(HEXMUSTER_STRICT "Make the warnings of GCC and Clang errors" OFF)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC)
    # Without the sloppiness, ccache skips every file that uses a precompiled header. By going by the compiler's list
    # of dependencies, it saves preprocessing each file a second time.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_DEPEND=1 ${CCACHE})
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Core5Compat Gui Svg Widgets PrintSupport Concurrent)
# When cross-compiling, the tools that run are the host's.
set(qt_tool_folders ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} ${QT_HOST_PATH}/${QT6_HOST_INFO_BINDIR})
find_package(PNG REQUIRED)
find_package(QuaZip-Qt6 REQUIRED)
find_library(QPDF qpdf REQUIRED)
find_path(QPDF_INCLUDE_DIR qpdf/QPDF.hh REQUIRED)
find_library(STEMMER stemmer REQUIRED)
find_path(STEMMER_INCLUDE_DIR libstemmer.h REQUIRED)
find_library(MD4C md4c REQUIRED)
find_path(MD4C_INCLUDE_DIR md4c.h REQUIRED)

# Adds every source below the given folders. Each folder, or each group such as base+hex, compiles as one unity file:
# Qt's headers and templates cost the same for ten files as for one, in the compiler and in clang-tidy alike.
function(hexmuster_add_folders target)
    foreach(group IN LISTS ARGN)
        string(MAKE_C_IDENTIFIER ${group} name)
        string(REPLACE + ";" folders ${group})
        foreach(folder IN LISTS folders)
            file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
            # A game's engine is a library apart from the rest of the game.
            list(FILTER sources EXCLUDE REGEX "/${folder}/[^/]+/engine/")
            set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${name})
            target_sources(${target} PRIVATE ${sources})
        endforeach()
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj)
    add_link_options(/STACK:8388608)
else()
    set(flags -Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${HEXMUSTER_STRICT}>:-Werror>
        $<$<CONFIG:Release>:-O1> $<$<CONFIG:Debug>:-g1>)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${flags}>")
endif()
if(MINGW)
    # A unity file has more sections than the usual format can count, and Linux gives each program this much stack.
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
    add_link_options(-Wl,--stack,8388608)
endif()
add_compile_definitions(QT_FORCE_ASSERTS)

# Optimising takes most of a build's time, so a release spends it where the programs do: most on the battles, and
# least on the window and the command line, which only pass work on.
set(optimises $<AND:$<CONFIG:Release>,$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>>)
# Nothing but libqpdf throws, and the code that would clean up after a throw is slow to compile.
set(no_exceptions $<$<COMPILE_LANG_AND_ID:CXX,GNU,Clang>:-fno-exceptions>)
# g++ otherwise stops to collect its garbage many times in each file. This lets it grow to 600 MB first.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:--param=ggc-min-heapsize=600000>)

add_subdirectory(core)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

# The engine is standard C++ alone: it is given neither Qt's headers nor its libraries. A playtest spends its time here.
add_library(hexmuster-engine STATIC)
hexmuster_add_folders(hexmuster-engine
    engine games/triumph_and_glory/engine games/dawn_of_battle/engine+games/custom/engine)
target_include_directories(hexmuster-engine PUBLIC .)
target_compile_options(hexmuster-engine PRIVATE ${no_exceptions} $<${optimises}:-O2>)
# The rules are many small questions, which g++ would otherwise stop inlining early in such large files.
target_compile_options(hexmuster-engine PRIVATE "$<$<CXX_COMPILER_ID:GNU>:--param=max-inline-insns-single=200;\
--param=max-inline-insns-auto=40;--param=early-inlining-insns=30;--param=inline-unit-growth=150>")

add_library(hexmuster-pdf STATIC)
hexmuster_add_folders(hexmuster-pdf pdf)
target_include_directories(hexmuster-pdf PUBLIC .)
target_include_directories(hexmuster-pdf SYSTEM PRIVATE ${QPDF_INCLUDE_DIR})
target_compile_definitions(hexmuster-pdf PRIVATE POINTERHOLDER_TRANSITION=4)
target_link_libraries(hexmuster-pdf PRIVATE Qt6::Core ${QPDF})
# As C++20, the headers of qpdf 11.3 do not compile with Clang.
set_target_properties(hexmuster-pdf PROPERTIES CXX_STANDARD 17)

add_library(hexmuster-core STATIC)
hexmuster_add_folders(hexmuster-core
    base+hex+table+model+undo ruleset+check+reference query+commands import file paint output+playtest compile+battle games)
target_link_libraries(hexmuster-core PUBLIC hexmuster-engine Qt6::Core Qt6::Gui Qt6::Svg PRIVATE hexmuster-pdf Qt6::Core5Compat PNG::PNG QuaZip::QuaZip ${STEMMER} ${MD4C})
target_include_directories(hexmuster-core SYSTEM PRIVATE ${STEMMER_INCLUDE_DIR} ${MD4C_INCLUDE_DIR})
# A header, so that a new version rebuilds only the files that name it.
file(CONFIGURE OUTPUT generated/version.h CONTENT "#pragma once\n#define HEXMUSTER_VERSION \"@PROJECT_VERSION@\"\n")
target_include_directories(hexmuster-core PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/generated)
target_precompile_headers(hexmuster-core PRIVATE
    <QCoreApplication> <QHash> <QMap> <QSet> <QPainter> <QPainterPath> <QRegularExpression>
    <QJsonArray> <QJsonObject> <algorithm> <functional> <optional> <variant> query/tablerows.h)
# With its assertions on, g++ 12 takes an empty QVarLengthArray for an uninitialised one.
target_compile_options(hexmuster-core PRIVATE ${no_exceptions} $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

set(resource_dir ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${resource_dir}/*)
qt_add_resources(hexmuster-core resources PREFIX / BASE ${resource_dir} FILES ${resources})

# The fonts are built into the programs, so that a counter is the same on every machine.
set(HEXMUSTER_FONT_DIR "" CACHE PATH "A folder with Roboto, Roboto Condensed and Caladea, if they are not found")
foreach(face Roboto-Regular Roboto-Bold Roboto-Italic RobotoCondensed-Regular RobotoCondensed-Bold
        Roboto-BoldItalic Caladea-Regular Caladea-Italic Caladea-Bold)
    find_file(FONT_${face} ${face}.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
        HINTS ${HEXMUSTER_FONT_DIR}
        PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts
            $ENV{WINDIR}/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts
        PATH_SUFFIXES truetype/roboto/unhinted truetype/roboto/unhinted/RobotoTTF google-roboto TTF
            truetype/crosextra google-crosextra-caladea-fonts)
    set_source_files_properties(${FONT_${face}} PROPERTIES QT_RESOURCE_ALIAS ${face}.ttf)
    list(APPEND fonts ${FONT_${face}})
endforeach()
qt_add_resources(hexmuster-core fonts PREFIX /fonts OPTIONS --no-compress FILES ${fonts})

find_program(LRELEASE NAMES lrelease lrelease-qt6 REQUIRED HINTS ${qt_tool_folders})
foreach(language en de fr)
    set(source ${PROJECT_SOURCE_DIR}/translations/hexmuster_${language}.ts)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/hexmuster_${language}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent ${source} -qm ${compiled} DEPENDS ${source} VERBATIM)
    list(APPEND translations ${compiled})
endforeach()
qt_add_resources(hexmuster-core translations
    PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} OPTIONS --no-compress FILES ${translations})

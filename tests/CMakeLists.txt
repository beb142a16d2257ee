find_package(Qt6 REQUIRED COMPONENTS Network Test Xml)
find_package(rapidcheck REQUIRED)

# Optimising the tests themselves would only lengthen the build.
set(unoptimised $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

add_library(test-support STATIC)
hexmuster_add_folders(test-support support)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC hexmuster-core Qt6::Test)
find_program(LUPDATE NAMES lupdate lupdate-qt6 REQUIRED HINTS ${qt_tool_folders})
target_compile_definitions(test-support PUBLIC HEXMUSTER_BUILD_DIR="${PROJECT_BINARY_DIR}" HEXMUSTER_CMAKE="${CMAKE_COMMAND}")
target_compile_definitions(test-support PRIVATE HEXMUSTER_LUPDATE="${LUPDATE}"
    HEXMUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" )
add_dependencies(test-support hexmuster-cli)

# Two programs hold all the tests, since linking is slow. ctest runs each tst_NAME.cpp on its own.
function(hexmuster_add_tests program folder)
    add_executable(${program} ${folder}/main.cpp)
    file(GLOB children LIST_DIRECTORIES true CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*)
    list(FILTER children EXCLUDE REGEX "\\.")
    set_source_files_properties(${folder}/main.cpp PROPERTIES UNITY_GROUP main)
    hexmuster_add_folders(${program} ${children})
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    target_link_libraries(${program} PRIVATE test-support ${ARGN})
    target_precompile_headers(${program} PRIVATE <QTest> <QJsonObject> <QPainter> <QTemporaryDir> support/scenarios.h)
    target_compile_options(${program} PRIVATE ${unoptimised})

    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(test IN LISTS tests)
        cmake_path(GET test STEM stem)
        string(REPLACE tst_ "" name ${stem})
        add_test(NAME ${folder}.${name} COMMAND ${program} ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

hexmuster_add_tests(core-tests core rapidcheck QuaZip::QuaZip Qt6::Network Qt6::Xml)
hexmuster_add_tests(app-tests app hexmuster-editor Qt6::Xml)
add_dependencies(app-tests hexmuster)

# ./dev test runs it with Qt's assertions on, and ./dev fuzz under the sanitizers.
add_executable(monkey EXCLUDE_FROM_ALL)
hexmuster_add_folders(monkey monkey)
set_target_properties(monkey PROPERTIES AUTOMOC ON)
target_link_libraries(monkey PRIVATE test-support hexmuster-editor)
target_compile_options(monkey PRIVATE ${unoptimised})

# Speed is measured here, never in the tests. ./dev bench builds and runs it.
add_executable(benchmarks EXCLUDE_FROM_ALL)
hexmuster_add_folders(benchmarks benchmarks)
target_link_libraries(benchmarks PRIVATE test-support hexmuster-editor)
# A slow baseline would flatter the ratios.
target_compile_options(benchmarks PRIVATE $<${optimises}:-O2>)

# ./dev arena and ./dev tune. The frozen players are compiled as the engine is, so that equal time is fair.
add_executable(arena EXCLUDE_FROM_ALL)
hexmuster_add_folders(arena arena arena/frozen)
target_link_libraries(arena PRIVATE test-support)
target_compile_options(arena PRIVATE ${no_exceptions} $<${optimises}:-O2>)

# The least that Qt can start, and a plugin that ends any program once its window is painted.
foreach(baseline barewindow baregui)
    add_executable(${baseline} EXCLUDE_FROM_ALL baselines/${baseline}.cpp)
endforeach()
add_library(quitwhenshown MODULE EXCLUDE_FROM_ALL baselines/quitwhenshown.cpp)
target_link_libraries(barewindow PRIVATE Qt6::Widgets)
target_link_libraries(baregui PRIVATE Qt6::Gui)
target_link_libraries(quitwhenshown PRIVATE Qt6::Gui)
set_target_properties(barewindow baregui quitwhenshown PROPERTIES UNITY_BUILD ON)
set_target_properties(quitwhenshown PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin/generic)
add_dependencies(benchmarks hexmuster barewindow baregui quitwhenshown)

# ./dev screenshots and ./dev translate.
add_executable(chores EXCLUDE_FROM_ALL app/window/user.cpp)
hexmuster_add_folders(chores chores)
target_link_libraries(chores PRIVATE test-support hexmuster-editor)

# ./dev fuzz builds and runs it.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_executable(fuzz EXCLUDE_FROM_ALL)
    hexmuster_add_folders(fuzz fuzz)
    target_link_libraries(fuzz PRIVATE hexmuster-core QuaZip::QuaZip -fsanitize=fuzzer)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test Xml)
find_package(rapidcheck REQUIRED)

add_library(test-support STATIC)
hexmuster_add_folders(test-support support)
target_include_directories(test-support PUBLIC .)
target_link_libraries(test-support PUBLIC hexmuster-core Qt6::Test)
target_compile_definitions(test-support PRIVATE
    HEXMUSTER_SOURCE_DIR="${PROJECT_SOURCE_DIR}" HEXMUSTER_CLI="$<TARGET_FILE:hexmuster-cli>")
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
    target_precompile_headers(${program} PRIVATE <QTest> <QJsonObject> <QPainter> <QTemporaryDir>)
    # Optimising the tests themselves would only lengthen the build.
    target_compile_options(${program} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)

    file(GLOB_RECURSE tests CONFIGURE_DEPENDS ${folder}/tst_*.cpp)
    foreach(test IN LISTS tests)
        cmake_path(GET test STEM stem)
        string(REPLACE tst_ "" name ${stem})
        add_test(NAME ${folder}.${name} COMMAND ${program} ${name})
        set_tests_properties(${folder}.${name} PROPERTIES TIMEOUT 300)
    endforeach()
endfunction()

hexmuster_add_tests(core-tests core rapidcheck QuaZip::QuaZip Qt6::Xml)
hexmuster_add_tests(app-tests app hexmuster-editor)

# Speed is measured here, never in the tests. ./dev bench builds and runs it.
add_executable(benchmarks EXCLUDE_FROM_ALL)
hexmuster_add_folders(benchmarks benchmarks)
target_link_libraries(benchmarks PRIVATE test-support hexmuster-editor)

# ./dev fuzz builds and runs it.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_executable(fuzz EXCLUDE_FROM_ALL)
    hexmuster_add_folders(fuzz fuzz)
    target_link_libraries(fuzz PRIVATE hexmuster-core -fsanitize=fuzzer)
endif()

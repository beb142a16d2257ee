add_executable(hexmuster-cli)
hexmuster_add_folders(hexmuster-cli cli)
target_include_directories(hexmuster-cli PRIVATE .)
target_link_libraries(hexmuster-cli PRIVATE hexmuster-core)
target_compile_options(hexmuster-cli PRIVATE ${no_exceptions} $<${optimises}:-Og>)

# A library, so that the tests can drive the real window.
add_library(hexmuster-editor STATIC)
hexmuster_add_folders(hexmuster-editor
    document+widgets+boardview+problems sheet+forces+tables+scenario map+counters+print rules+play+playtest+shell)
target_include_directories(hexmuster-editor PUBLIC .)
target_link_libraries(hexmuster-editor PUBLIC hexmuster-core Qt6::Widgets Qt6::PrintSupport Qt6::Concurrent)
set_target_properties(hexmuster-editor PROPERTIES AUTOMOC ON)
target_precompile_headers(hexmuster-editor PRIVATE
    <QAction> <QApplication> <QBoxLayout> <QComboBox> <QDialog> <QFormLayout> <QKeyEvent> <QLabel> <QLineEdit>
    <QListWidget> <QMenu> <QPainter> <QPushButton> <QSettings> <QStyledItemDelegate> <QTableView> <QToolBar>
    document/document.h widgets/controls.h)
target_compile_options(hexmuster-editor PRIVATE ${no_exceptions} $<${optimises}:-Og>)

file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.*  ${PROJECT_SOURCE_DIR}/docs/images/*)
qt_add_resources(hexmuster-editor manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

add_executable(hexmuster WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(hexmuster PRIVATE hexmuster-editor)
target_compile_options(hexmuster PRIVATE ${no_exceptions} $<${optimises}:-Og>)
# On Windows Qt renames main() by a definition, which the library's header was not compiled with.
if(NOT WIN32)
    target_precompile_headers(hexmuster REUSE_FROM hexmuster-editor)
endif()
# A unity file of one, since ./dev lint checks the unity files.
set_target_properties(hexmuster PROPERTIES UNITY_BUILD ON)

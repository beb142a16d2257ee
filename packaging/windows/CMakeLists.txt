foreach(program hexmuster hexmuster-cli)
    configure_file(program.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${program}.rc)
endforeach()

# ./dev package windows builds this.
if(MINGW)
    configure_file(notice.txt.in notice.txt @ONLY NEWLINE_STYLE CRLF)
    add_custom_target(windows-package VERBATIM USES_TERMINAL DEPENDS hexmuster hexmuster-cli
        COMMAND ${CMAKE_COMMAND}
            -DVERSION=${PROJECT_VERSION} -DSOURCE=${PROJECT_SOURCE_DIR} -DBUILD=${PROJECT_BINARY_DIR}
            "-DPREFIXES=$<JOIN:${WINDOWS_PREFIX};${QT6_INSTALL_PREFIX},$<SEMICOLON>>"
            -DPLUGINS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS}
            -DTRANSLATIONS=${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}
            -DCOMPILER=${CMAKE_CXX_COMPILER} -DOBJDUMP=${CMAKE_OBJDUMP} -DSTRIP=${CMAKE_STRIP}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/package.cmake)
endif()

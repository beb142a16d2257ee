include(GNUInstallDirs)

# All data is built into the programs, so they run from any prefix.
set_target_properties(hexmuster hexmuster-cli PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS hexmuster hexmuster-cli BUNDLE DESTINATION .)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexmuster)
install(FILES copyright DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/hexmuster)
if(WIN32)
    add_subdirectory(windows)
    return()
elseif(APPLE)
    set_target_properties(hexmuster PROPERTIES MACOSX_BUNDLE_SHORT_VERSION_STRING ${PROJECT_VERSION}
        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_SOURCE_DIR}/macos/Info.plist.in)
    return()
endif()

set(data ${CMAKE_INSTALL_DATADIR})
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/hexmuster.svg)
install(FILES hexmuster.desktop DESTINATION ${data}/applications)
install(FILES hexmuster.xml DESTINATION ${data}/mime/packages)
set(SCREENSHOTS_URL file:///usr/share/doc/hexmuster/images CACHE STRING "Where software centres find docs/images")
configure_file(metainfo.xml.in org.hexmuster.hexmuster.metainfo.xml @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/org.hexmuster.hexmuster.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/apps)
foreach(type hexmuster hexmuster-battle hexmuster-turn)
    install(FILES ${icon} DESTINATION ${data}/icons/hicolor/scalable/mimetypes RENAME application-x-${type}.svg)
endforeach()
install(FILES hexmuster-cli.bash DESTINATION ${data}/bash-completion/completions RENAME hexmuster-cli)

set(CPACK_PACKAGE_CONTACT "The Hexmuster project <maintainers@hexmuster.invalid>" CACHE STRING "The package's maintainer")
include(changelog.cmake)
write_debian_changelog(${PROJECT_SOURCE_DIR}/CHANGELOG.md ${CMAKE_CURRENT_BINARY_DIR}/changelog ${CPACK_PACKAGE_CONTACT})

function(install_compressed folder file destination)
    set(compressed ${CMAKE_CURRENT_BINARY_DIR}/${file}.gz)
    add_custom_command(OUTPUT ${compressed} DEPENDS ${folder}/${file} VERBATIM
        COMMAND gzip -9nc ${folder}/${file} > ${compressed})
    add_custom_target(compress-${file} ALL DEPENDS ${compressed})
    install(FILES ${compressed} DESTINATION ${destination})
endfunction()
install_compressed(${CMAKE_CURRENT_SOURCE_DIR} hexmuster.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${CMAKE_CURRENT_SOURCE_DIR} hexmuster-cli.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_compressed(${CMAKE_CURRENT_BINARY_DIR} changelog ${data}/doc/hexmuster)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME hexmuster)
set(CPACK_PACKAGE_DESCRIPTION "Designers edit tables, design two-sided counters and lay out hex scenarios,
which are checked against the rules and playtested by the computer. Players
look rules up mid-game. Both print counter sheets, maps and booklets, or
export to VASSAL and Tiled.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded while the programs run, so they cannot be computed.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS qt6-wayland)
include(CPack)

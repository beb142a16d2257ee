# Gathers all that the programs need into one folder, and makes a zip and an installer of it.
cmake_minimum_required(VERSION 3.22)
set(name Hexmuster-${VERSION})
set(stage ${BUILD}/stage/${name})
file(REMOVE_RECURSE ${BUILD}/stage)
file(REMOVE ${BUILD}/${name}-windows.zip ${BUILD}/${name}-setup.exe)

function(ship file folder)
    if(NOT EXISTS ${file})
        message(FATAL_ERROR "The package needs ${file}, which is missing.")
    endif()
    file(COPY ${file} DESTINATION ${stage}/${folder} NO_SOURCE_PERMISSIONS)
endfunction()

ship(${BUILD}/bin/hexmuster.exe .)
ship(${BUILD}/bin/hexmuster-cli.exe .)
foreach(plugin platforms/qwindows iconengines/qsvgicon imageformats/qsvg imageformats/qjpeg)
    cmake_path(GET plugin PARENT_PATH kind)
    ship(${PLUGINS}/${plugin}.dll plugins/${kind})
endforeach()
foreach(language de fr)
    ship(${TRANSLATIONS}/qtbase_${language}.qm translations)
endforeach()
# Otherwise Qt looks for both where it was built.
file(WRITE ${stage}/qt.conf "[Paths]\nPrefix=.\nPlugins=plugins\nTranslations=translations\n")

# CMake's own search puts the names in lower case, and so finds no Qt on a Linux disk.
function(ship_libraries_of binary)
    execute_process(COMMAND ${OBJDUMP} -p ${binary} OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCHALL "DLL Name: [^\r\n]+" imports "${headers}")
    list(TRANSFORM imports REPLACE "DLL Name: " "")
    foreach(library IN LISTS imports)
        if(EXISTS ${stage}/${library})
            continue()
        endif()
        execute_process(COMMAND ${COMPILER} -print-file-name=${library}
            OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
        cmake_path(GET runtime PARENT_PATH runtime_folder)
        cmake_path(GET COMPILER PARENT_PATH compiler_folder)
        unset(found)
        # The compiler's own come first: the programs may need a newer libstdc++ than Qt brings.
        find_file(found ${library} NO_CACHE NO_DEFAULT_PATH
            PATHS ${runtime_folder} ${compiler_folder} ${PREFIXES} PATH_SUFFIXES bin lib)
        if(found)
            ship(${found} .)
            ship_libraries_of(${found})
        elseif(library MATCHES "^(lib|Qt|zlib|qpdf)")
            message(FATAL_ERROR "${binary} needs ${library}, which is not in ${PREFIXES}.")
        endif()
    endforeach()
endfunction()
file(GLOB_RECURSE binaries ${stage}/*.exe ${stage}/*.dll)
foreach(binary IN LISTS binaries)
    ship_libraries_of(${binary})
endforeach()
file(GLOB_RECURSE binaries ${stage}/*.exe ${stage}/*.dll)
execute_process(COMMAND ${STRIP} --strip-unneeded ${binaries} COMMAND_ERROR_IS_FATAL ANY)

include(${CMAKE_CURRENT_LIST_DIR}/licences.cmake)
ship_licences(${stage})

execute_process(COMMAND ${CMAKE_COMMAND} -E tar cf ../${name}-windows.zip --format=zip ${name}
    WORKING_DIRECTORY ${BUILD}/stage COMMAND_ERROR_IS_FATAL ANY)

# The uninstaller names each file, so that it leaves whatever a user has saved among them.
file(GLOB_RECURSE shipped RELATIVE ${stage} LIST_DIRECTORIES true ${stage}/*)
list(REVERSE shipped)
foreach(entry IN LISTS shipped)
    string(REPLACE "/" "\\" native ${entry})
    if(IS_DIRECTORY ${stage}/${entry})
        string(APPEND removal "RMDir \"$INSTDIR\\${native}\"\n")
    else()
        string(APPEND removal "Delete \"$INSTDIR\\${native}\"\n")
    endif()
endforeach()
file(WRITE ${BUILD}/stage/removal.nsh "${removal}")
execute_process(COMMAND makensis -V2 -WX -NOCD -INPUTCHARSET UTF8 -DVERSION=${VERSION}
        -DICON=${CMAKE_CURRENT_LIST_DIR}/hexmuster.ico ${CMAKE_CURRENT_LIST_DIR}/installer.nsi
    WORKING_DIRECTORY ${BUILD}/stage COMMAND_ERROR_IS_FATAL ANY)
message("The installer is ${BUILD}/${name}-setup.exe\nThe portable zip is ${BUILD}/${name}-windows.zip")

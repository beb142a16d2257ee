# A library's terms are in a folder PREFIX/share/licenses/PROJECT, as MSYS2 keeps them. The folder's name starts with
# the library's, or with one of those below.
set(project_names
    "^qt6=qt" "^(stdc|gcc_s|ssp)=gcc" "^winpthread=winpthread|mingw" "^zlib=zlib|z-" "^stemmer=stemmer|snowball"
    "^intl=gettext" "^bz=bzip" "^icu=icu" "^brotli=brotli" "^(crypto|ssl)=openssl" "^hogweed=nettle" "^pcre=pcre")

function(licence_folders result)
    foreach(prefix IN LISTS PREFIXES)
        file(GLOB own LIST_DIRECTORIES true ${prefix}/share/licenses/*)
        list(APPEND folders ${own})
        # Qt's installer keeps its terms two folders up.
        if(EXISTS ${prefix}/../../Licenses)
            file(COPY ${prefix}/../../Licenses/ DESTINATION ${BUILD}/stage/terms/qt)
        endif()
    endforeach()
    # Those of Debian's compiler, of the runtime that is linked into each program, and of its zlib.
    foreach(package gcc-mingw-w64-base mingw-w64-common libz-mingw-w64)
        if(EXISTS /usr/share/doc/${package}/copyright)
            file(COPY /usr/share/doc/${package}/copyright DESTINATION ${BUILD}/stage/terms/${package})
        endif()
    endforeach()
    file(GLOB gathered LIST_DIRECTORIES true ${BUILD}/stage/terms/*)
    set(${result} ${folders} ${gathered} PARENT_SCOPE)
endfunction()

# Stops, and ships nothing, if the terms of any library are missing.
function(ship_licences stage)
    licence_folders(folders)
    file(GLOB libraries RELATIVE ${stage} ${stage}/*.dll)
    # These may be linked in, and then have no file of their own.
    foreach(library IN LISTS libraries ITEMS libstemmer libmd4c libqpdf libpng libquazip libwinpthread)
        string(TOLOWER ${library} stem)
        string(REGEX REPLACE "^lib" "" stem ${stem})
        string(REGEX MATCH "^[a-z]+([0-9][a-z]+)?" project ${stem})
        foreach(pair IN LISTS project_names)
            string(REPLACE "=" ";" pair ${pair})
            list(GET pair 0 pattern)
            if(stem MATCHES ${pattern})
                list(GET pair 1 project)
            endif()
        endforeach()
        set(own ${folders})
        list(FILTER own INCLUDE REGEX "/(lib)?(${project})[^/]*$")
        if(NOT own)
            string(REGEX REPLACE "[|].*" "" project ${project})
            list(GET PREFIXES 0 prefix)
            string(APPEND missing "  ${library}: ${prefix}/share/licenses/${project}/\n")
        endif()
        file(COPY ${own} DESTINATION ${stage}/licences NO_SOURCE_PERMISSIONS FOLLOW_SYMLINK_CHAIN)
    endforeach()
    if(missing)
        message(FATAL_ERROR "These cannot be shipped without their licences. Put each in the folder named:\n${missing}")
    endif()

    # The texts that other terms only refer to. Qt's source has them all.
    foreach(licence Apache-2.0 GPL-3.0 LGPL-3.0 LGPL-2.1)
        string(REPLACE 3.0 3 on_debian ${licence})
        unset(text)
        find_file(text NAMES ${licence}.txt ${licence}-only.txt ${on_debian} NO_CACHE NO_DEFAULT_PATH
            PATHS ${folders} /usr/share/common-licenses)
        if(NOT text)
            message(FATAL_ERROR "Put ${licence}.txt in a folder under share/licenses: the package must carry it.")
        endif()
        file(COPY_FILE ${text} ${stage}/licences/${licence}.txt)
    endforeach()
    file(COPY_FILE ${SOURCE}/packaging/copyright ${stage}/licences/Hexmuster.txt)
    file(COPY_FILE ${BUILD}/packaging/windows/notice.txt ${stage}/licences/README.txt)
endfunction()

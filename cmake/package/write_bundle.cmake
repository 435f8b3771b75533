# Run by the target that keel_add_bundle makes, with -DPROGRAM, BUNDLE, ASSETS, LICENSES, SYSTEM and ARCHITECTURE.
cmake_minimum_required(VERSION 3.25)

# The other machine's own: its C and C++ libraries, and what its graphics driver is built on.
set(left_out "^ld-" "^lib(c|m|dl|rt|pthread|resolv|mvec|stdc\\+\\+|gcc_s)\\.so"
    "^lib(vulkan|drm|GL|GLX|EGL|OpenGL|X11|X11-xcb|xcb|wayland-client)\\.so")
# SDL links to these whether or not they are used, and drivers may share them. Where the other machine has its own,
# that must win, so they go in a folder that is searched after the system's.
set(spare "^lib(X|xcb-|xkbcommon|wayland-|decor-|gbm|asound|pulse|jack|pipewire|dbus-|systemd|udev|cap\\.|glib-2"
    "pcre2-|z\\.|zstd|lzma|bz2|expat|ffi|tinfo|bsd\\.|md\\.)")
list(JOIN spare "|" spare)

# Unlike file(COPY), this follows links, which would lead nowhere on another machine.
function(copy_folder from to)
    execute_process(COMMAND "${CMAKE_COMMAND}" -E copy_directory "${from}" "${to}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# The editor keeps unsaved work beside a level, and that is not for players.
function(remove_recovery_files folder)
    string(REGEX REPLACE "[[*?]" "[\\0]" literal_folder "${folder}")
    file(GLOB_RECURSE names RELATIVE "${folder}" "${literal_folder}/*.recovery")
    foreach(name IN LISTS names)
        file(REMOVE "${folder}/${name}")
    endforeach()
endfunction()

function(copy_libraries libraries)
    file(MAKE_DIRECTORY "${BUNDLE}/lib/spare")
    foreach(library IN LISTS libraries)
        get_filename_component(name "${library}" NAME)
        set(copy "${BUNDLE}/lib/${name}")
        if(name MATCHES "${spare}")
            set(copy "${BUNDLE}/lib/spare/${name}")
        endif()
        file(COPY_FILE "${library}" "${copy}")
        # A library's own search path would switch the program's off.
        file(RPATH_REMOVE FILE "${copy}")
    endforeach()
endfunction()

function(copy_library_licenses libraries)
    foreach(library IN LISTS libraries)
        file(REAL_PATH "${library}" file)
        get_filename_component(name "${file}" NAME)
        list(APPEND patterns "*/${name}")
    endforeach()
    execute_process(COMMAND dpkg-query --search ${patterns} OUTPUT_VARIABLE owners ERROR_QUIET)
    foreach(pattern IN LISTS patterns)
        string(REGEX REPLACE "^\\*/" "" name "${pattern}")
        string(REGEX REPLACE "[.+]" "[\\0]" escaped "${name}")
        set(package "")
        if(owners MATCHES "(^|\n)([^:\n]+):[^\n]*/${escaped}\n")
            set(package ${CMAKE_MATCH_2})
        endif()
        if(EXISTS "/usr/share/doc/${package}/copyright")
            file(COPY_FILE "/usr/share/doc/${package}/copyright" "${BUNDLE}/licenses/${package}.txt")
        else()
            list(APPEND unknown "${name}")
        endif()
    endforeach()
    if(unknown)
        list(JOIN unknown ", " unknown)
        message(WARNING "No Debian package gives the licences of these. Add them to the bundle yourself: ${unknown}")
    endif()
endfunction()

file(REMOVE_RECURSE "${BUNDLE}")
file(COPY "${PROGRAM}" DESTINATION "${BUNDLE}")
copy_folder("${LICENSES}" "${BUNDLE}/licenses")
foreach(folder IN LISTS ASSETS)
    get_filename_component(name "${folder}" NAME)
    copy_folder("${folder}" "${BUNDLE}/${name}")
    remove_recovery_files("${BUNDLE}/${name}")
endforeach()

if(SYSTEM STREQUAL "Linux")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES "${PROGRAM}" PRE_EXCLUDE_REGEXES ${left_out}
        RESOLVED_DEPENDENCIES_VAR libraries)
    copy_libraries("${libraries}")
    copy_library_licenses("${libraries}")
    get_filename_component(name "${PROGRAM}" NAME)
    file(RPATH_SET FILE "${BUNDLE}/${name}"
        NEW_RPATH "$ORIGIN/lib:/usr/lib/${ARCHITECTURE}:/lib/${ARCHITECTURE}:/usr/lib64:$ORIGIN/lib/spare")
else()
    message(WARNING "Shared libraries are bundled only on Linux. Add those that ${PROGRAM} needs yourself.")
endif()
message(STATUS "The bundle is ${BUNDLE}")

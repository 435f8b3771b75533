# keel_add_bundle(TARGET)
# Makes the target `bundle` write bundle/PROGRAM in the build tree: the program, its assets, libraries and licences.
function(keel_add_bundle target)
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        # The bundle's search path is written over this one, so it must fit. Unlike a RUNPATH, an RPATH also
        # serves the libraries' own needs.
        string(REPEAT "-" 200 room)
        set_property(TARGET ${target} APPEND PROPERTY BUILD_RPATH "$ORIGIN/room-for-the-bundle${room}")
        target_link_options(${target} PRIVATE LINKER:--disable-new-dtags)
    endif()

    get_property(licenses GLOBAL PROPERTY KEEL_LICENSES)
    add_custom_target(keel-bundle-${target}
        COMMAND "${CMAKE_COMMAND}"
            "-DPROGRAM=$<TARGET_FILE:${target}>"
            "-DBUNDLE=${CMAKE_BINARY_DIR}/bundle/$<TARGET_FILE_BASE_NAME:${target}>"
            "-DASSETS=$<TARGET_PROPERTY:${target},KEEL_ASSETS>"
            "-DLICENSES=${licenses}"
            "-DSYSTEM=${CMAKE_SYSTEM_NAME}"
            "-DARCHITECTURE=${CMAKE_LIBRARY_ARCHITECTURE}"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_bundle.cmake"
        COMMENT "Bundling ${target}"
        VERBATIM)
    add_dependencies(keel-bundle-${target} ${target})
    if(NOT TARGET bundle)
        add_custom_target(bundle)
    endif()
    add_dependencies(bundle keel-bundle-${target})
endfunction()

# keel_add_assets(TARGET FOLDER)
# Puts FOLDER, under its own name, beside the program: in the build tree as a link, and in its bundle as a copy.
function(keel_add_assets target folder)
    get_filename_component(folder "${folder}" ABSOLUTE)
    get_filename_component(name "${folder}" NAME)
    if(NOT IS_DIRECTORY "${folder}")
        message(FATAL_ERROR "keel_add_assets: ${folder} is not a folder")
    endif()

    get_target_property(program_folder ${target} RUNTIME_OUTPUT_DIRECTORY)
    if(NOT program_folder)
        get_target_property(program_folder ${target} BINARY_DIR)
    endif()
    string(MD5 place "${program_folder}/${name}")
    string(SUBSTRING ${place} 0 8 place)
    set(linker keel-assets-${place})
    if(NOT TARGET ${linker})
        # Named in the command itself, the program's folder would make a cycle under the policies before CMake 3.19.
        set(note "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${linker}-$<CONFIG>.txt")
        file(GENERATE OUTPUT "${note}" CONTENT "$<TARGET_FILE_DIR:${target}>/${name}")
        add_custom_target(${linker}
            COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DNOTE=${note}"
                -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/link_assets.cmake"
            COMMENT "Placing ${name} beside ${target}"
            VERBATIM)
        set_target_properties(${linker} PROPERTIES KEEL_ASSETS "${folder}")
    endif()
    get_target_property(linked ${linker} KEEL_ASSETS)
    if(NOT linked STREQUAL folder)
        message(FATAL_ERROR "keel_add_assets: ${folder} and ${linked} would both be ${program_folder}/${name}. "
            "Rename one, or give the programs different output folders.")
    endif()
    add_dependencies(${target} ${linker})
    set_property(TARGET ${target} APPEND PROPERTY KEEL_ASSETS "${folder}")
endfunction()

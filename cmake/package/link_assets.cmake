# Run with -DFOLDER=assets -DLINK=build/assets -P. Where links are not allowed, it copies the files that have changed.
cmake_minimum_required(VERSION 3.25)

file(REAL_PATH "${FOLDER}" wanted)
file(REAL_PATH "${LINK}" present)
if(present STREQUAL wanted)
    return()
endif()

get_filename_component(program_folder "${LINK}" DIRECTORY)
file(MAKE_DIRECTORY "${program_folder}")
if(IS_SYMLINK "${LINK}" OR NOT EXISTS "${LINK}")
    file(CREATE_LINK "${FOLDER}" "${LINK}" SYMBOLIC RESULT failure)
    if(NOT failure)
        return()
    endif()
endif()
file(COPY "${FOLDER}/" DESTINATION "${LINK}")

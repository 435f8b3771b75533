# Run with -DFOLDER=assets -DNOTE=file -P. Links to the folder from the path that the note holds.
# Where links are not allowed, it copies the files that have changed.
cmake_minimum_required(VERSION 3.25)

file(READ "${NOTE}" link)
if(EXISTS "${link}")
    file(REAL_PATH "${FOLDER}" wanted)
    file(REAL_PATH "${link}" present)
    if(present STREQUAL wanted)
        return()
    endif()
endif()

get_filename_component(program_folder "${link}" DIRECTORY)
file(MAKE_DIRECTORY "${program_folder}")
if(IS_SYMLINK "${link}" OR NOT EXISTS "${link}")
    file(CREATE_LINK "${FOLDER}" "${link}" SYMBOLIC RESULT failure)
    if(NOT failure)
        return()
    endif()
endif()
file(COPY "${FOLDER}/" DESTINATION "${link}")

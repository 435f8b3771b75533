# `cpack --config build/CPackConfig.cmake` makes the install into a .deb, in the build tree.

# The [build] section of packages.txt, as a game that is built on Keel needs it.
function(keel_debian_dependencies result)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS packages.txt)
    file(STRINGS packages.txt lines REGEX "^[^#]")
    foreach(line IN LISTS lines)
        if(line MATCHES "^\\[(.*)\\]")
            set(section ${CMAKE_MATCH_1})
        elseif(section STREQUAL "build" AND line MATCHES "^[^ \t]+")
            list(APPEND packages ${CMAKE_MATCH_0})
        endif()
    endforeach()
    # These are compiled into the libraries.
    list(REMOVE_ITEM packages fonts-nanum libcli11-dev nlohmann-json3-dev)
    # CMake's default generator needs make, and any Vulkan driver will do.
    list(TRANSFORM packages REPLACE "^ninja-build$" "make")
    list(TRANSFORM packages REPLACE "^mesa-vulkan-drivers$" "mesa-vulkan-drivers | vulkan-icd")
    list(REMOVE_DUPLICATES packages)
    list(JOIN packages ", " packages)
    set(${result} "${packages}" PARENT_SCOPE)
endfunction()

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The Keel authors" CACHE STRING "The .deb's maintainer, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "3D and 2D game engine that is a C++20 library")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The libraries, headers and CMake package, the keel command with its level editor,
the manual, and the game Broadside.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
# Adds the shared libraries that the programs load, with their versions.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
keel_debian_dependencies(CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)

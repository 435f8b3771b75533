# The helpers that every CMakeLists.txt in the project builds its targets with.

function(keel_set_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    if(MSVC)
        # A unity unit has more sections than a plain object file holds.
        target_compile_options(${target} PRIVATE /W4 /utf-8 /bigobj /Zc:__cplusplus /Zc:preprocessor)
    else()
        # Without contraction, a kernel rounds the same way at every vector width and wherever it is inlined.
        # Options structs are meant to be filled in part, so missing initialisers are no fault.
        target_compile_options(${target} PRIVATE -ffp-contract=off -fno-math-errno
            -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
    endif()
    # Or windows.h, which some libraries include, makes macros of min and max.
    target_compile_definitions(${target} PUBLIC $<$<PLATFORM_ID:Windows>:NOMINMAX>)
    # Clang reports the standard library's own use of get_temporary_buffer, in every stable_sort.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
    # The kernels keep vectors in structs, which those of unknown length cannot be. Such processors use NEON.
    target_compile_definitions(${target} PRIVATE "HWY_DISABLED_TARGETS=(HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${KEEL_WARNINGS_AS_ERRORS})
endfunction()

function(keel_add_library target alias)
    add_library(${target} STATIC)
    add_library(${alias} ALIAS ${target})
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
        PRIVATE ${PROJECT_SOURCE_DIR}/src)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP POSITION_INDEPENDENT_CODE ON)
    if(NOT PROJECT_IS_TOP_LEVEL)
        # Another project's warnings are not about our headers.
        set_target_properties(${target} PROPERTIES SYSTEM ON)
    endif()
    # With no build type CMake does not optimise at all, and the engine would be many times slower.
    if(NOT MSVC AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
        target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O2;-DNDEBUG>")
    endif()
    # GCC stops inlining once a unit has grown by a share, and in a unity unit that left GLM's operators as calls.
    # Position-independent code would also keep it from inlining one public function into another.
    target_compile_options(${target} PRIVATE
        $<$<CXX_COMPILER_ID:GNU>:--param=inline-unit-growth=200 -fno-semantic-interposition>)
    keel_set_compile_options(${target})
endfunction()

function(keel_add_subdirectories parent)
    file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
        get_filename_component(directory ${list} DIRECTORY)
        add_subdirectory(${directory})
    endforeach()
endfunction()

# Adds the calling folder's sources to `target`. In a unity build each module is one unit, but for files named
# *_kernel.cpp (Highway includes them once per instruction set) and *_library.cpp (a header-only library's body).
function(keel_add_module target)
    get_filename_component(module ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    target_sources(${target} PRIVATE ${sources})
    list(FILTER sources EXCLUDE REGEX "_(kernel|library)\\.cpp$")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${module})
endfunction()

# Builds the calling folder's sources into bin/NAME, linked to the remaining arguments.
function(keel_add_program name)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    add_executable(${name} ${sources})
    target_link_libraries(${name} PRIVATE ${ARGN})
    keel_set_compile_options(${name})
endfunction()

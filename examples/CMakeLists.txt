# Each NAME.cpp, and each folder, is built as bin/example-NAME.
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(example-${name} ${source})
    target_link_libraries(example-${name} PRIVATE keel::keel)
    keel_set_compile_options(example-${name})
endforeach()
target_compile_definitions(example-shader PRIVATE KEEL_EXAMPLES_SOURCE_DIR="${CMAKE_CURRENT_SOURCE_DIR}")

keel_add_subdirectories(.)

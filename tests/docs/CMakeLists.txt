# Compiles every C++ snippet in the manual, and checks that the README's program is the hello example.
file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/extract_snippets.cmake)
add_custom_command(OUTPUT snippets.cpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=snippets.cpp -P ${script}
    DEPENDS ${script} ${pages} ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/examples/hello.cpp
    VERBATIM)

add_library(doc-snippets OBJECT snippets.cpp)
target_link_libraries(doc-snippets PRIVATE keel::keel)
target_include_directories(doc-snippets PRIVATE .)
set_target_properties(doc-snippets PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
if(NOT MSVC)
    # They are never run, and snippets drop results on purpose.
    target_compile_options(doc-snippets PRIVATE -O0 -fno-sanitize=all -Wno-unused-result)
endif()

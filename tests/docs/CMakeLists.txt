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

add_test(NAME Docs.LinksLeadSomewhere
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/check_links.cmake)

# Builds and plays the tutorial's program as it stands after each step.
set(script ${CMAKE_CURRENT_SOURCE_DIR}/assemble_tutorial.cmake)
add_custom_command(OUTPUT tutorial_steps.hpp
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=tutorial_steps.hpp -P ${script}
    DEPENDS ${script} ${PROJECT_SOURCE_DIR}/docs/tutorial.md
    VERBATIM)
add_custom_target(tutorial-steps DEPENDS tutorial_steps.hpp)
keel_add_tests(keel::keel)
add_dependencies(test-docs tutorial-steps)
target_include_directories(test-docs PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
if(NOT MSVC)
    target_compile_options(test-docs PRIVATE -O0)
endif()

if(TARGET example-hello)
    keel_add_tests(keel::sim)
    add_dependencies(test-examples
        example-hello example-ship example-camera2d example-triangle example-lock-on example-shooter2d
        example-brush example-shader example-sculpt example-city example-lights example-character example-editor)
    target_compile_definitions(test-examples PRIVATE KEEL_EXAMPLES_DIR="$<TARGET_FILE_DIR:example-hello>")
endif()

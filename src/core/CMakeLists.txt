keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE fmt::fmt TBB::tbb hwy::hwy)

# TBB's templates hand tasks between threads through its uninstrumented library, which would look like races.
# Suppressing those reports would hide every loop body's too, since all have TBB on their stack.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=thread")
    set_source_files_properties(parallel.cpp TARGET_DIRECTORY keel_sim PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
    target_compile_definitions(keel_sim PUBLIC KEEL_THREAD_SANITIZER)
endif()

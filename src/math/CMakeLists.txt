keel_add_module(keel_sim)
target_link_libraries(keel_sim PUBLIC glm::glm)

find_package(fmt REQUIRED GLOBAL)
find_package(TBB REQUIRED GLOBAL)
find_package(hwy REQUIRED GLOBAL)

keel_add_module(keel_sim)
target_link_libraries(keel_sim PRIVATE fmt::fmt TBB::tbb hwy::hwy)

keel_add_program(keel-cli keel::keel CLI11::CLI11 fmt::fmt)
target_compile_definitions(keel-cli PRIVATE KEEL_VERSION="${PROJECT_VERSION}")
set_target_properties(keel-cli PROPERTIES OUTPUT_NAME keel)

# The files that `keel new` writes, as a table for new.cpp.
foreach(name CMakeLists.txt main.cpp README.md gitignore assets/level.json)
    file(READ starter/${name} text)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS starter/${name})
    string(REGEX REPLACE "^gitignore$" ".gitignore" name ${name})
    string(APPEND entries "    StarterFile{\"${name}\", R\"starter(${text})starter\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/starter_files.inc CONTENT "constexpr std::array starter_files{\n@entries@};\n" @ONLY)
target_include_directories(keel-cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

find_package(PkgConfig REQUIRED)
pkg_check_modules(KEEL_VORBIS_ENCODER REQUIRED IMPORTED_TARGET vorbisenc vorbis ogg)

keel_add_tests(keel::keel PkgConfig::KEEL_VORBIS_ENCODER)

# Run with -DFONT=file -DOUTPUT=file.cpp -P. Writes the font as 64-bit words, which any compiler takes, and
# several times faster than it takes single bytes.

file(SIZE ${FONT} size)
file(WRITE ${OUTPUT}.part "#include \"assets/default_font.hpp\"\n#include <bit>\n"
    "static_assert(std::endian::native == std::endian::little);\nstatic const uint64_t words[] = {\n")
string(REPEAT "(..)" 8 word)
set(line_bytes 4096)
foreach(offset RANGE 0 ${size} ${line_bytes})
    file(READ ${FONT} digits OFFSET ${offset} LIMIT ${line_bytes} HEX)
    string(LENGTH "${digits}" length)
    math(EXPR missing "(16 - ${length} % 16) % 16")
    string(REPEAT "0" ${missing} padding)
    string(REGEX REPLACE ${word} "0x\\8\\7\\6\\5\\4\\3\\2\\1," line "${digits}${padding}")
    file(APPEND ${OUTPUT}.part "${line}\n")
endforeach()
file(APPEND ${OUTPUT}.part "};\nstd::span<const uint8_t> keel::default_font_bytes() {\n"
    "    return {reinterpret_cast<const uint8_t*>(words), ${size}};\n}\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})

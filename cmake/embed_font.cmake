# Run with -DFONT=file -DOUTPUT=file.c -P. Writes the font as string literals, which compile many times faster than
# numbers. Compilers limit a literal's length, so there are many; in C, one that fills its row drops its final zero.

file(SIZE ${FONT} size)
set(row_bytes 4000)
file(WRITE ${OUTPUT}.part "#include <stddef.h>\nconst size_t keel_default_font_size = ${size};\n"
    "static const unsigned char rows[][${row_bytes}] = {\n")
string(REPEAT "(..)" 8 eight_bytes)
foreach(offset RANGE 0 ${size} ${row_bytes})
    file(READ ${FONT} digits OFFSET ${offset} LIMIT ${row_bytes} HEX)
    string(LENGTH "${digits}" length)
    math(EXPR missing "(16 - ${length} % 16) % 16")
    string(REPEAT "0" ${missing} padding)
    string(REGEX REPLACE ${eight_bytes} [[\\x\1\\x\2\\x\3\\x\4\\x\5\\x\6\\x\7\\x\8]] row "${digits}${padding}")
    file(APPEND ${OUTPUT}.part "\"${row}\",\n")
endforeach()
file(APPEND ${OUTPUT}.part "};\nconst unsigned char* const keel_default_font = (const unsigned char*)&rows;\n")
file(RENAME ${OUTPUT}.part ${OUTPUT})

# Compiles the default font into `target`, so that a game needs no font file.
function(keel_embed_default_font target)
    find_file(KEEL_DEFAULT_FONT NanumGothicBold.ttf
        PATHS /usr/share/fonts /usr/local/share/fonts /Library/Fonts $ENV{HOME}/Library/Fonts $ENV{WINDIR}/Fonts
        PATH_SUFFIXES truetype/nanum nanum naver-nanum TTF
        DOC "The TrueType or OpenType file to embed as the default font")
    if(NOT EXISTS "${KEEL_DEFAULT_FONT}")
        message(FATAL_ERROR "The default font is missing (${KEEL_DEFAULT_FONT}). "
            "Install fonts-nanum, or set KEEL_DEFAULT_FONT to the full path of a .ttf or .otf file.")
    endif()

    set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/embed_font.cmake)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/default_font_bytes.c)
    add_custom_command(OUTPUT ${source}
        COMMAND ${CMAKE_COMMAND} -DFONT=${KEEL_DEFAULT_FONT} -DOUTPUT=${source} -P ${script}
        DEPENDS ${KEEL_DEFAULT_FONT} ${script}
        COMMENT "Embedding ${KEEL_DEFAULT_FONT}"
        VERBATIM)

    # A target of its own, so that no other source waits for it, and no linter reads it.
    add_library(keel_default_font OBJECT ${source})
    set_target_properties(keel_default_font PROPERTIES
        POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:keel_default_font>)
endfunction()

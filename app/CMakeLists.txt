tilewright_part(tilewright PROGRAM FOLDER app TIER widgets USES window analysis)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS TILEWRIGHT_VERSION="${PROJECT_VERSION}")
if(HAVE_MOLD)
    # Most of a small command's time goes into looking up symbols, library by library. These hold most of them.
    target_link_options(tilewright PRIVATE $<TARGET_LINKER_FILE:Qt6::Core> -lc -lstdc++ $<TARGET_LINKER_FILE:Qt6::Gui>
                        $<TARGET_LINKER_FILE:Qt6::Widgets> -lm)
endif()

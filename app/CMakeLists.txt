tilewright_part(tilewright PROGRAM FOLDER app TIER widgets USES window analysis)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS TILEWRIGHT_VERSION="${PROJECT_VERSION}")

# Users run `tilewright`. It has the commands, and starts the other program for the editor.
tilewright_part(tilewright PROGRAM FOLDER app/commands TIER gui USES edit net)
tilewright_part(editor PROGRAM FOLDER app/editor TIER widgets USES window)
set_target_properties(editor PROPERTIES OUTPUT_NAME tilewright-editor)
add_dependencies(tilewright editor)

set(editor_name tilewright-editor${CMAKE_EXECUTABLE_SUFFIX})
file(RELATIVE_PATH editor_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/tilewright)
set_property(SOURCE commands/main.cpp editor/main.cpp PROPERTY COMPILE_DEFINITIONS
    TILEWRIGHT_VERSION="${PROJECT_VERSION}" EDITOR_BESIDE="${editor_name}" EDITOR_INSTALLED="${editor_folder}/${editor_name}")
if(HAVE_MOLD)
    # Most of a small command's time goes into looking up symbols, library by library. These hold most of them.
    target_link_options(tilewright PRIVATE $<TARGET_LINKER_FILE:Qt6::Core> LINKER:-lc -lstdc++
                        $<TARGET_LINKER_FILE:Qt6::Gui> $<TARGET_LINKER_FILE:Qt6::Network>)
endif()

# A part is a folder that builds as one target. It sees one of three tiers of libraries, and may include only
# itself and the parts that it USES, directly or not.

function(tilewright_tier name)
    cmake_parse_arguments(ARG "" "" "LINKS;HEADERS" ${ARGN})
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/tier_${name}.cpp CONTENT "")
    add_library(tier_${name} STATIC ${PROJECT_BINARY_DIR}/tier_${name}.cpp)
    target_link_libraries(tier_${name} PUBLIC ${ARG_LINKS})
    target_include_directories(tier_${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_precompile_headers(tier_${name} PRIVATE ${ARG_HEADERS})
endfunction()

set(standard_headers <algorithm> <array> <functional> <map> <memory> <optional> <ranges> <span> <string>
    <unordered_map> <variant> <vector>)
set(gui_headers <QCoreApplication> <QDir> <QHash> <QImage> <QPainter> <QPainterPath> <QSet>)
tilewright_tier(plain HEADERS ${standard_headers})
tilewright_tier(gui LINKS Qt6::Gui HEADERS ${standard_headers} ${gui_headers})
tilewright_tier(widgets LINKS Qt6::Widgets HEADERS ${standard_headers} ${gui_headers} <QAbstractItemView> <QAction>
    <QApplication> <QBoxLayout> <QGraphicsView> <QKeyEvent> <QLabel> <QStyledItemDelegate> <QTimer> <QToolButton>)

# tilewright_part(NAME FOLDER path TIER plain|gui|widgets [PROGRAM] [USES parts...] [LINKS libraries...])
function(tilewright_part name)
    cmake_parse_arguments(ARG "PROGRAM" "FOLDER;TIER" "USES;LINKS" ${ARGN})
    set(folder ${PROJECT_SOURCE_DIR}/${ARG_FOLDER})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(ARG_PROGRAM)
        add_executable(${name} ${sources})
    else()
        add_library(${name} STATIC ${sources})
    endif()
    target_link_libraries(${name} PUBLIC tier_${ARG_TIER} ${ARG_USES} ${ARG_LINKS})
    target_precompile_headers(${name} REUSE_FROM tier_${ARG_TIER})
    if(NOT ARG_TIER STREQUAL "plain")
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
    endif()

    set(visible ${ARG_FOLDER})
    foreach(used IN LISTS ARG_USES)
        get_target_property(theirs ${used} VISIBLE_FOLDERS)
        list(APPEND visible ${theirs})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${name} PROPERTIES VISIBLE_FOLDERS "${visible}")
    list(JOIN visible "," visible)
    set(check ${PROJECT_SOURCE_DIR}/.cmake/check_includes.cmake)
    add_custom_command(OUTPUT ${name}.includes DEPENDS ${sources} ${check} VERBATIM
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DVISIBLE=${visible} -DSTAMP=${name}.includes -P ${check}
        COMMENT "Checking what ${ARG_FOLDER} includes")
    target_sources(${name} PRIVATE ${name}.includes)
    # Without this, moc does not hear of a file that was added while no other changed.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${name}_autogen/timestamp)
endfunction()

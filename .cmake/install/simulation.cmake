# The component "simulation": the parts that use no Qt, as one library in the CMake package Tilewright.
include(CMakePackageConfigHelpers)

set(headers ${CMAKE_INSTALL_INCLUDEDIR}/tilewright)
add_library(simulation STATIC)
get_target_property(game_parts games GAME_PARTS)
foreach(part IN ITEMS sim present games ${game_parts} generate pack)
    target_sources(simulation PRIVATE $<TARGET_OBJECTS:${part}>)
endforeach()
# The archive's header is left out, so that a game needs no cereal.
install(DIRECTORY model/sim model/present model/games model/generate model/pack COMPONENT simulation
        DESTINATION ${headers}/model FILES_MATCHING PATTERN *.h PATTERN archive.h EXCLUDE)
set_target_properties(simulation PROPERTIES OUTPUT_NAME tilewright-simulation LINKER_LANGUAGE CXX)
target_compile_features(simulation INTERFACE cxx_std_20)
add_dependencies(tilewright simulation) # So that building the program is enough to install.

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Tilewright)
install(TARGETS simulation EXPORT TilewrightTargets COMPONENT simulation INCLUDES DESTINATION ${headers})
install(EXPORT TilewrightTargets NAMESPACE Tilewright:: COMPONENT simulation DESTINATION ${package})
configure_package_config_file(${CMAKE_CURRENT_LIST_DIR}/TilewrightConfig.cmake.in install/TilewrightConfig.cmake
                              INSTALL_DESTINATION ${package} PATH_VARS CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(install/TilewrightConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${PROJECT_BINARY_DIR}/install/TilewrightConfig.cmake
              ${PROJECT_BINARY_DIR}/install/TilewrightConfigVersion.cmake COMPONENT simulation DESTINATION ${package})

# `cpack` in the build folder makes one Debian package of each component.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Tilewright authors <authors@tilewright.invalid>")
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_documents.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "") # The first line of each description is its summary.

set(CPACK_DEBIAN_PROGRAM_PACKAGE_NAME tilewright)
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PROGRAM_DESCRIPTION "\
level editor that can play what it edits
Tilewright paints tiles, and edits noise seeds, unlock tables and waves for
five games. It plays a level in place, says whether it can be won, and exports
it. It also edits and converts Tiled maps.")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_SHLIBDEPS ON)
# Plugins, which shlibdeps cannot see: platforms, and tile sheets in WebP and TIFF. Debian 12 keeps the plugins
# for X11, no display, JPEG and SVG in libqt6gui6 and libqt6svg6, which it does see.
set(CPACK_DEBIAN_PROGRAM_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-image-formats-plugins")
set(CPACK_DEBIAN_PROGRAM_PACKAGE_RECOMMENDS
    "fonts-inter, qt6-wayland, qt6-translations-l10n, fonts-noto-cjk | fonts-wqy-microhei")

set(CPACK_DEBIAN_SIMULATION_PACKAGE_NAME libtilewright-dev)
set(CPACK_DEBIAN_SIMULATION_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_SIMULATION_DESCRIPTION "\
simulation of the Tilewright level editor, for games to link
This package holds the rules of Tilewright's five games as a static C++20
library, with headers and a CMake package. It does not use Qt.")
set(CPACK_DEBIAN_SIMULATION_PACKAGE_DEPENDS libpcg-cpp-dev)
set(CPACK_DEBIAN_SIMULATION_PACKAGE_RECOMMENDS "tilewright (= ${PROJECT_VERSION})")
include(CPack)

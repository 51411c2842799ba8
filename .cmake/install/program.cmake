# The component "program": the editor, its manual, and what a desktop needs to know of it.
set_target_properties(tilewright editor PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON) # For a Qt that is not the system's.
install(TARGETS tilewright COMPONENT program)
install(TARGETS editor COMPONENT program DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/tilewright)
install(FILES README.md CHANGELOG.md COMPONENT program DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs COMPONENT program DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY resources/schema COMPONENT program DESTINATION ${CMAKE_INSTALL_DOCDIR}/resources)

if(UNIX AND NOT APPLE)
    install(FILES resources/desktop/tilewright.desktop COMPONENT program DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES resources/desktop/tilewright.xml COMPONENT program DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES resources/icons/tilewright.svg COMPONENT program DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
    set(page ${PROJECT_BINARY_DIR}/tilewright.1)
    install(CODE "set(PROGRAM [[$<TARGET_FILE:tilewright>]])\nset(PAGE [[${page}]])\nset(VERSION ${PROJECT_VERSION})"
            COMPONENT program)
    install(SCRIPT ${CMAKE_CURRENT_LIST_DIR}/write_manual_page.cmake COMPONENT program)
    install(FILES ${page} COMPONENT program DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endif()

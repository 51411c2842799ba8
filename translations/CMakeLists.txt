# Each CODE.ts is compiled, and built into the program at :/translations/CODE.qm.
file(GLOB sources CONFIGURE_DEPENDS *.ts)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM code)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/${code}.qm)
    add_custom_command(OUTPUT ${output} DEPENDS ${source} VERBATIM
        COMMAND ${LRELEASE} -silent -nounfinished ${source} -qm ${output})
    list(APPEND compiled ${output})
endforeach()
add_library(translations STATIC ${sources})
set_target_properties(translations PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(translations PRIVATE Qt6::Core)
# Uncompressed, they are read in place, and a command starts as fast in any language.
qt_add_resources(translations translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled}
                 OPTIONS --no-compress)

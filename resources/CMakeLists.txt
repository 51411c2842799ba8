# Everything in the folders below is built into the program, at :/FOLDER/...
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.json *.svg *.qss *.tsx)
add_library(resources STATIC ${files})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(resources PRIVATE Qt6::Core)
qt_add_resources(resources tilewright PREFIX / FILES ${files})

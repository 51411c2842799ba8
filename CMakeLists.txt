cmake_minimum_required(VERSION 3.22)
project(Tilewright VERSION 0.1.0 LANGUAGES CXX)

option(TILEWRIGHT_WERROR "Treat compiler warnings as errors" $ENV{TILEWRIGHT_WERROR})
option(BUILD_TESTING "Build the tests and benchmarks" ON)

include(GNUInstallDirs)
include(.cmake/toolchain.cmake)
include(.cmake/libraries.cmake)
include(.cmake/parts.cmake)
include(.cmake/games.cmake)

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(model)
add_subdirectory(views)
add_subdirectory(app)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/tilewright) # In lower case, unlike the project.
include(.cmake/install/program.cmake)
include(.cmake/install/simulation.cmake)
include(.cmake/install/debian.cmake)

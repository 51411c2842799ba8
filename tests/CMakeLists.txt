get_target_property(game_parts games GAME_PARTS)
tilewright_part(test_support FOLDER tests/support TIER widgets USES window ${game_parts} LINKS Qt6::Test)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_PATH="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tilewright${CMAKE_EXECUTABLE_SUFFIX}")

# There are few programs, since linking is slow. Each runs all its suites, or the one named as first argument.
function(tilewright_tests program)
    add_executable(${program} ${ARGN})
    target_link_libraries(${program} PRIVATE test_support)
    target_precompile_headers(${program} REUSE_FROM tier_widgets)
    set_target_properties(${program} PROPERTIES AUTOMOC ON)
    add_dependencies(${program} tilewright)
    string(REPLACE _tests "" name ${program})
    add_test(NAME ${name} COMMAND ${program})
    # Without this, moc does not hear of a file that was added while no other changed.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${program}_autogen/timestamp)
endfunction()

file(GLOB_RECURSE formats_sources CONFIGURE_DEPENDS model/formats/*.cpp model/exports/*.cpp app/*.cpp docs/*.cpp)
file(GLOB_RECURSE model_sources CONFIGURE_DEPENDS model/*.cpp)
file(GLOB_RECURSE views_sources CONFIGURE_DEPENDS views/*.cpp)
list(REMOVE_ITEM model_sources ${formats_sources})
tilewright_tests(model_tests ${model_sources})
tilewright_tests(formats_tests ${formats_sources})
tilewright_tests(views_tests ${views_sources})

# A sixth game. Its list of games, being an object of the program itself, takes the place of the library's.
get_target_property(built_in_games games GAME_FOLDERS)
tilewright_games(six_games ${built_in_games} tests/sixth_game/beacon)
tilewright_tests(sixth_game_tests sixth_game/sixth_game_test.cpp $<TARGET_OBJECTS:six_games>)
target_link_libraries(sixth_game_tests PRIVATE game_beacon)
file(GLOB_RECURSE beacon_files RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} sixth_game/*.json sixth_game/*.svg)
qt_add_resources(sixth_game_tests beacon PREFIX /games BASE sixth_game FILES ${beacon_files})

add_test(NAME refused_include COMMAND ${CMAKE_COMMAND} -DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/refused_include
         "-DVISIBLE=$<JOIN:$<TARGET_PROPERTY:editor,VISIBLE_FOLDERS>,$<COMMA>>"
         -DCHECK=${PROJECT_SOURCE_DIR}/.cmake/check_includes.cmake
         -P ${CMAKE_CURRENT_SOURCE_DIR}/sixth_game/refused_include.cmake)

# The rules once more, as a debug build has them, must reach the same hashes. Being objects of the program itself, they
# take the place of those in the libraries.
file(GLOB rules CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/model/sim/*.cpp ${PROJECT_SOURCE_DIR}/model/games/*/*.cpp)
add_library(debug_rules OBJECT ${rules})
target_include_directories(debug_rules PRIVATE $<TARGET_PROPERTY:sim,INTERFACE_INCLUDE_DIRECTORIES>)
target_compile_options(debug_rules PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0;-ftrapv>)
target_compile_definitions(debug_rules PRIVATE _GLIBCXX_ASSERTIONS)
set_target_properties(debug_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
add_executable(debug_rules_tests model/play/repeatability_test.cpp $<TARGET_OBJECTS:debug_rules>)
target_link_libraries(debug_rules_tests PRIVATE test_support)
target_precompile_headers(debug_rules_tests REUSE_FROM tier_widgets)
set_target_properties(debug_rules_tests PROPERTIES AUTOMOC ON EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME debug_rules COMMAND debug_rules_tests)

# .ci/package builds the example against the installed package. This only keeps it under the warnings and clang-tidy.
add_library(game_loop_example OBJECT ${PROJECT_SOURCE_DIR}/docs/examples/game-loop/main.cpp)
target_link_libraries(game_loop_example PRIVATE pack)

# Benchmarks print figures and judge nothing, so they are not among the tests.
tilewright_part(bench PROGRAM FOLDER tests/bench TIER widgets USES test_support)
if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
    tilewright_part(read_fuzzer PROGRAM FOLDER tests/fuzz TIER gui USES formats)
    target_link_options(read_fuzzer PRIVATE -fsanitize=fuzzer)
endif()

# Few programs, since linking is slow: each runs every suite in its folder, or the one named as first argument.
tilewright_part(test_support FOLDER tests/support TIER widgets USES level LINKS Qt6::Test)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_PATH="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/tilewright${CMAKE_EXECUTABLE_SUFFIX}")

tilewright_part(model_tests PROGRAM FOLDER tests/model TIER widgets USES test_support level)
add_test(NAME model COMMAND model_tests)

tilewright_part(formats_tests PROGRAM FOLDER tests/formats TIER widgets USES test_support formats)
add_test(NAME formats COMMAND formats_tests)

# Writes the manual page PAGE from what PROGRAM says with --help, so that the two cannot differ.

function(help_of result)
    execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C.UTF-8 LANGUAGE=en ${PROGRAM} ${ARGN} --help
                    OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(section_of command result)
    help_of(text ${command})
    string(REPLACE "\\" "\\e" text "${text}")
    string(REGEX REPLACE "\n   +" " " text "${text}") # Joins the lines of a wrapped description.
    string(REGEX REPLACE "^Usage: tilewright ([^\n]*)" ".SS \\1" text "${text}")
    string(REPLACE "\n\nOptions:" "" text "${text}")
    string(REGEX REPLACE "\n  (-[-a-z, ]+) <([^>]+)> +" "\n.TP\n\\\\fB\\1\\\\fR \\\\fI\\2\\\\fR\n" text "${text}")
    string(REGEX REPLACE "\n  (-[-a-z, ]*[a-z])  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

help_of(overview)
string(REGEX MATCHALL "\n  [a-z]+" names "${overview}")
set(COMMANDS "")
foreach(name IN LISTS names)
    string(STRIP "${name}" name)
    section_of(${name} section)
    string(APPEND COMMANDS "${section}")
endforeach()
string(STRIP "${COMMANDS}" COMMANDS)
configure_file(${CMAKE_CURRENT_LIST_DIR}/../../resources/desktop/tilewright.1.in ${PAGE} @ONLY)

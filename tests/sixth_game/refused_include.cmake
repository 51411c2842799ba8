# Gives the build's check a shared file that includes a game, in both spellings, with all that shared parts may see.
foreach(spelling "\"model/games/dig/game.h\"" "<model/games/dig/game.h>")
    file(WRITE ${SCRATCH}/shared.cpp "#include ${spelling}\n")
    execute_process(COMMAND ${CMAKE_COMMAND} -DFOLDER=${SCRATCH} -DVISIBLE=${VISIBLE} -DSTAMP=${SCRATCH}/passed -P ${CHECK}
                    RESULT_VARIABLE status ERROR_VARIABLE message)
    if(status EQUAL 0 OR NOT message MATCHES "model/games/dig/game.h")
        message(FATAL_ERROR "The build lets shared code include ${spelling}")
    endif()
endforeach()

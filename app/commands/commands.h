#pragma once

#include "app/commands/command.h"

// Each command is defined in the file of its name.
namespace tw::cli {

Command checkCommand();
Command convertCommand();
Command diffCommand();
Command formatsCommand();
Command newCommand();
Command playCommand();
Command renderCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {convertCommand(), renderCommand(), newCommand(),    playCommand(),
            checkCommand(),   diffCommand(),   formatsCommand()};
}

} // namespace tw::cli

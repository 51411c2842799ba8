#pragma once

#include "app/commands/command.h"

// Each command is defined in the file of its name.
namespace tw::cli {

Command checkCommand();
Command convertCommand();
Command diffCommand();
Command editCommand();
Command formatsCommand();
Command newCommand();
Command packCommand();
Command playCommand();
Command playtestCommand();
Command renderCommand();
Command seedsCommand();
Command solveCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {convertCommand(), editCommand(),     renderCommand(), newCommand(),  playCommand(), checkCommand(),
            solveCommand(),   playtestCommand(), seedsCommand(),  packCommand(), diffCommand(), formatsCommand()};
}

} // namespace tw::cli

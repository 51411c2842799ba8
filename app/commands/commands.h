#pragma once

#include "app/commands/command.h"

// Each command is defined in the file of its name.
namespace tw::cli {

Command playCommand();

/// In the order of the help.
inline std::vector<Command> allCommands() {
    return {playCommand()};
}

} // namespace tw::cli

#pragma once

// The dialogs that list every command of the window.
namespace tw {

class MainWindow;

/// Finds a command by a few letters of its name, and runs it.
void askForCommand(MainWindow& window);
/// Gives commands other keys.
void askForKeys(MainWindow& window);

} // namespace tw

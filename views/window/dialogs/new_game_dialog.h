#pragma once

namespace tw {

class MainWindow;

/// Writes a starter game into a folder, and opens its first level.
void askForNewGame(MainWindow& window);

} // namespace tw

#pragma once

#include <memory>

namespace tw {

class MainWindow;
struct GameDefinition;

/// Asks what to make, starting at `game` if given, and opens it in a tab.
void askForNewLevel(MainWindow& window, const std::shared_ptr<const GameDefinition>& game = {});

} // namespace tw

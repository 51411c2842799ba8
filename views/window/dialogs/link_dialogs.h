#pragma once

// Starting a game on two machines.
namespace tw {

class EditorTab;
class MainWindow;

void askToHost(EditorTab& tab);
/// The host's level opens in a tab of its own.
void askToJoin(MainWindow& window);

} // namespace tw
